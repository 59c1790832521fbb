; Parts of strings: LEFT$, RIGHT$, MID$ as a function and as a statement, and INSTR.

LONGEST_STRING  equ     255

; Read `(string` at HL.
; Out:      DE = its descriptor, not used up
; Clobbers: A, BC
first_string_argument:
        expect  '('
        call    eval
        jmp     string_descriptor

; Read `(string,n)` at HL.
; Out:      BC = the descriptor; E = n; D = 0
; Clobbers: A
string_and_count:
        call    first_string_argument
        push    d
        call    comma_byte
        pop     b
        expect  ')'
        ret

; Read `,position[,n])` at HL.
; Out:      D = position - 1; E = n, or LONGEST_STRING
; Clobbers: A, BC
position_and_count:
        expect  ','
        call    eval_nonzero_byte
        push    d
        mvi     e,LONGEST_STRING
        cpi     ','
        cz      next_byte
        pop     b
        mov     d,c
        dcr     d
        expect  ')'
        ret

; LEFT$(s,n)
; Errors:   SN, TM, OV, FC, OS
fn_left:
        call    string_and_count
        jmp     substring

; RIGHT$(s,n)
; Errors:   SN, TM, OV, FC, OS
fn_right:
        call    string_and_count
        ldax    b
        sub     e
        jc      substring
        mov     d,a
        jmp     substring

; MID$(s,position[,n])
; Errors:   SN, TM, OV, FC, OS
fn_mid:
        call    first_string_argument
        push    d
        call    position_and_count
        pop     b
        jmp     substring

; As substring, for all of the string whose descriptor is at DE.
duplicate_string:
        mov     b,d
        mov     c,e
        lxi     d,LONGEST_STRING
        fallthrough

; Make a copy of part of a string, which is used up, the current value.
; In:       BC = the descriptor; D = the bytes to leave out; E = the most to take
; Clobbers: A, BC, DE
; Errors:   OS, ST
substring:
        ; A = the length: what is left after D bytes, but at most E.
        push    h
        ldax    b
        sub     d
        jnc     .left
        xra     a
.left:  cmp     e
        jc      .length
        mov     a,e

        ; Take the space first, since that may move the source.
.length:
        mov     l,d
        call    allocate_text
        push    d
        push    psw
        mov     d,b
        mov     e,c
        call    release_string
        mvi     h,0
        dad     d
        pop     psw
        pop     d
        call    push_temporary
        jmp     copy_text_and_pop

; MID$(v$,position[,n])=s, with HL after its token
; Errors:   SN, TM, OV, FC, OS
stmt_mid:
        ; Push the variable's descriptor. Text that lies in the program is first copied to string space.
        expect  '('
        call    find_string_target
        push    d
        push    h
        call    text_is_constant
        jnc     .own
        push    d
        call    duplicate_string
        pop     d
        mvi     a,STRING
        call    store_target

        ; DE = the bytes of s and A = their number; B = position - 1, C = n, HL = the descriptor.
.own:   pop     h
        call    position_and_count
        push    d
        expect  TK_EQUAL
        call    eval_string
        shld    saved_text
        mov     a,b
        pop     b
        pop     h
        inr     c
        dcr     c
        jz      restore_text                    ; no characters may start anywhere

        ; C = the least of n, the length of s and what is left of the variable.
        cmp     c
        jnc     .most
        mov     c,a
.most:  mov     a,m
        sub     b
        jc      error_fc
        jz      error_fc
        cmp     c
        jnc     .count
        mov     c,a

        ; Copy, from the left.
.count: inx     h
        mov     a,m
        inx     h
        mov     h,m
        mov     l,a
        mov     a,b
        call    add_a_to_hl
        xchg
        mov     a,c
        call    copy_text
        jmp     restore_text

; As find_target, for a string.
; Errors:   also TM
find_string_target:
        call    find_target
        cpi     STRING
        rz
        jmp     error_tm

; INSTR([position,]s,t)
; Errors:   SN, TM, OV, FC
fn_instr:
        ; E = the position, which is 1 if the first argument is a string.
        expect  '('
        call    eval
        test_type
        mvi     e,1
        jz      .from
        push    h
        call    to_byte
        pop     h
        ora     a
        jz      error_fc
        push    d
        expect  ','
        call    eval
        pop     d

        ; Push it and the descriptor of s, and work out t.
.from:  push    d
        call    string_descriptor
        push    d
        expect  ','
        call    eval
        expect  ')'

        ; Use up both strings, and search.
        shld    saved_text
        call    take_string
        mov     c,b
        xchg
        pop     d
        call    release_string
        xthl
        call    find_text
        pop     h
        call    return_byte
        jmp     restore_text

; Search a string for another.
; In:       DE = the text, of B bytes; L = the position to start at, from 1; C = the length of what is sought,
;           whose address is on the stack, under the return address
; Out:      A = its position, or 0
; Clobbers: all
find_text:
        ; HL = the place to start at, DE = what is sought. The text's length stays pushed.
        mov     a,b
        sub     l
        jc      .absent
        push    b
        mov     b,a
        inr     b                               ; the bytes left
        mvi     h,0
        dad     d
        dcx     h
        push    h
        ldsi    6                               ; past two pushes and the return address
        lhlx
        xchg
        pop     h

        ; An empty string is found at once. For any other, look for its first byte.
        mov     a,c
        ora     a
        jz      .found
        ldax    d
.first: cmp     m
        jz      .try
.next:  inx     h
        dcr     b
        jnz     .first
.none:  pop     b
.absent:
        xra     a
        ret

        ; Compare the whole of it, if it still fits.
.try:   mov     a,b
        cmp     c
        jc      .none
        call    same_bytes
        ldax    d
        jnz     .next
.found: pop     psw
        sub     b
        inr     a
        ret

; Z if the C bytes at DE and at HL are the same.
; Clobbers: A
same_bytes:
        push    h
        push    d
        push    b
.next:  ldax    d
        cmp     m
        jnz     pop_bc_de_hl_ret
        inx     d
        inx     h
        dcr     c
        jnz     .next
        jmp     pop_bc_de_hl_ret
