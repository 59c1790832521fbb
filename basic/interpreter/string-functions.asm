; Joining, comparing, converting and making whole strings.

; The string whose descriptor is at DE, and then the current value, become the current value.
; Clobbers: all
; Errors:   TM, LS, OS
concatenate:
        push    d
        xchg
        call    string_descriptor
        ldax    d
        add     m
        jc      error_ls
        xchg
        call    make_text_room
        pop     d
        push    psw
        push    d
        call    .prepend
        pop     h
        call    .prepend
        pop     psw
        jmp     push_temporary

; Space fills downward, so the two copies lie as one.
.prepend:
        mov     a,m
        call    allocate_text
        push    d
        xchg
        call    release_string
        xchg
        call    copy_text
        pop     d
        ret

; A = -1, 0 or 1 as the string whose descriptor is at DE is below, equal to or above the current value.
; Clobbers: all
; Errors:   TM
order_strings:
        ; DE and B = the left string's bytes and length, HL and C = the right one's.
        push    d
        call    take_string
        mov     c,b
        xchg
        pop     d
        call    release_string
        inr     b
        inr     c
.next:  dcr     b
        jz      .left_ended
        dcr     c
        jz      .ordered                        ; the carry is clear here
        ldax    d
        cmp     m
        inx     d
        inx     h
        jz      .next
.ordered:
        sbb     a
        ori     1
        ret
.left_ended:
        mov     a,c
        dcr     a
        rz
        mvi     a,-1
        ret

; LEN(s)
; Errors:   TM
fn_len:
        call    take_string
        jmp     return_byte

; ASC(s)
; Errors:   TM, FC
fn_asc:
        call    take_first_byte
        jmp     return_byte

; Use up the current value, a string. A = its first byte.
; Clobbers: B, DE
; Errors:   TM, FC
take_first_byte:
        call    take_string
        jz      error_fc
        ldax    d
        ret

; STR$(x)
; Errors:   TM, OS
fn_str:
        call    number_text
        xchg
        jmp     string_from

; VAL(s). The number reader needs a 00h after the text, so it reads a copy in free memory.
; Errors:   TM, OV, OM
fn_val:
        call    take_string
        push    d
        mov     c,b
        mvi     b,0
        lxi     d,EXPRESSION_MARGIN
        call    need_memory_and_margin
        mov     m,b
        lhld    FREE_MEMORY
        xchg
        pop     h
        push    d
        call    copy_up
        pop     h
        call    this_char
        jmp     read_number

; CHR$(n)
; Errors:   TM, OV, FC, OS
fn_chr:
        call    to_byte
        mov     c,a
        mvi     a,1
        jmp     repeat_byte

; STRING$(n,code) and STRING$(n,s)
; Errors:   SN, TM, OV, FC, OS
fn_string:
        expect  '('
        call    eval_byte
        push    d
        expect  ','
        call    eval
        expect  ')'
        push    h
        test_type
        jz      .string
        call    to_byte
        jmp     .byte
.string:
        call    take_first_byte
.byte:  mov     c,a
        pop     h
        pop     d
        mov     a,e
        jmp     repeat_byte

; SPACE$(n)
; Errors:   TM, OV, FC, OS
fn_space:
        call    to_byte
        mvi     c,' '
        fallthrough

; Make a string of A bytes C the current value.
; Clobbers: A, B, DE
repeat_byte:
        call    new_string
        ora     a
        rz
        mov     b,a
        mov     a,c
        xchg
        call    fill_bytes
        xchg
        ret
