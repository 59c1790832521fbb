; Names, simple variables and DEF. A variable is its type, two bytes of name and its value.

VARIABLE_HEADER equ     3

name_type       var     1                       ; of the name last read

; The type of a name without a suffix, by its first letter.
letter_types    var     LETTERS
        assert  high letter_types == high (letter_types + LETTERS - 1)

; Where variables were last found, by a hash of their names, or 0. An entry is checked before it is used.
; It counts from VARIABLES - 1, so it stays right when a file moves them.
variable_cache  var     CACHE_SIZE
        assert  high variable_cache == high (variable_cache + CACHE_SIZE - 1)

; Read the name at HL.
; Out:      B, C = its first character, and its second or 0; name_type; HL and A = the first non-blank after it
; Clobbers: DE
; Errors:   SN
read_name:
        call    letter_index
        fallthrough

; As read_name, when HL is known to be at a letter.
read_checked_name:
        mov     b,m
        mvi     c,0
.next:  inx     h
        mov     a,m
        cpi     'Z' + 1
        jnc     .plain
        cpi     '0'
        jnc     .letter_or_digit
        cpi     '%' + 1
        jc      .suffix

        ; No suffix: the first letter gives the type.
.plain: mvi     a,low (letter_types - 'A')
        add     b
        mov     e,a
        mvi     d,high letter_types
        ldax    d
        sta     name_type
        mov     a,m
        ret

        ; Only the first character after B is kept.
.letter_or_digit:
        sui     ':'
        cpi     'A' - ':'
        jc      .plain
        inr     c
        dcr     c
        jnz     .next
        mov     c,m
        jmp     .next

        ; Blanks are passed over even within a name. Otherwise the byte may be one of ! # $ %.
.control:
        ora     a
        cnz     is_tab_or_line_feed
        jc      .next
        jmp     .plain
.suffix:
        cpi     ' '
        jc      .control
        jz      .next
        cpi     '!'
        mvi     e,SINGLE
        jz      .typed
        sui     '#'
        jc      .plain
        mvi     e,DOUBLE
        jz      .typed
        cma
        adi     STRING + 2                      ; $ gives STRING, and % one less
        mov     e,a
.typed: mov     a,e
        sta     name_type
        next_char
        ret

; DE = the entry of variable_cache for the name BC of name_type.
; Clobbers: A
variable_cache_entry macro
                lda     name_type
                add     c
                add     a
                add     a
                add     c
                add     b
                add     a
                ani     CACHE_SIZE - 2
                adi     low variable_cache
                mov     e,a
                mvi     d,high variable_cache
                endm

; Find the simple variable named BC of name_type.
; Out:      DE = the address of its value, or carry if there is none; A = name_type
locate_simple:
        ; Try the cache. Its entry is right if the name and the type are found where it points.
        push    h
        variable_cache_entry
        lhlx
        mov     a,h
        ora     l
        jz      .search
        xchg
        lhld    VARIABLES
        dad     d
        mov     a,m
        cmp     b
        jnz     .search
        ldhi    1
        ldax    d
        cmp     c
        jnz     .search
        dcx     h
        lda     name_type
        cmp     m
        jnz     .search
        inx     d
        pop     h
        ret

        ; Go through the variables, up to ARRAYS. DE = a type, which is also the size of the value.
.search:
        lhld    VARIABLES
        mvi     d,0
        jmp     .entry
.skip:  inx     h
        inx     h
        dad     d
.entry: lda     ARRAYS
        cmp     l
        jz      .perhaps_last
.look:  mov     e,m
        inx     h
        mov     a,m
        cmp     b
        jnz     .skip
        call    matches_rest_of_name
        jnz     .skip

        ; Found, with HL at its first letter. The period pace does without the cache.
        pace    VARIABLE_COST
        lda     pacing
        ora     a
        cz      cache_variable
        ldhi    2
        xra     a
        jmp     .done
.perhaps_last:
        lda     ARRAYS + 1
        cmp     h
        jnz     .look
        stc
.done:  lda     name_type
        pop     h
        ret

; Note that the first letter of the variable named BC of name_type is at HL.
; Clobbers: A, DE
cache_variable:
        push    h
        call    variable_offset
        variable_cache_entry
        shlx
        pop     h
        ret

; Z and no carry if the variable or array whose first letter is at HL has the second character C and name_type.
; Clobbers: A
matches_rest_of_name:
        inx     h
        mov     a,m
        dcx     h
        cmp     c
        rnz
        dcx     h
        lda     name_type
        cmp     m
        inx     h
        ret

; Read a name as read_name does.
; Out:      also Z if subscripts follow
read_name_or_array:
        call    read_name
        cpi     '('
        rz
        cpi     '['
        ret

; Find the variable or element at HL, making it if need be.
; Out:      DE = the address of its value; A = its type; HL = the first non-blank after it
; Clobbers: BC
; Errors:   SN, OM and those of subscripts
find_target:
        mov     a,m
        sui     'A'
        cpi     LETTERS
        jnc     error_sn
        call    read_checked_name
        cpi     '('
        jz      find_element
        cpi     '['
        jz      find_element
        fallthrough

; As find_target, for the simple variable whose name has been read.
find_simple_target:
        call    locate_simple
        rnc
        call    create_simple
        lda     name_type
        ret

; Add the simple variable named BC of name_type, with the value 0, and move the arrays up.
; Out:      DE = the address of its value
; Clobbers: A, BC
; Errors:   OM
create_simple:
        ; BC = the variable's size. HL = the new end of the arrays.
        push    h
        push    b
        lda     name_type
        adi     VARIABLE_HEADER
        mov     c,a
        mvi     b,0
        call    need_memory

        ; Move the arrays up, from their last byte down.
        push    h
        lhld    ARRAYS

        ; The variable goes where they began.
        xchg
        lhld    FREE_MEMORY
        call    subtract_de
        mov     b,h
        mov     c,l
        dad     d
        xthl
        shld    FREE_MEMORY
        pop     d
        xchg
        dcx     h
        dcx     d
        call    copy_down
        xchg
        inx     h
        shld    ARRAYS
        xchg
        inx     h
        pop     b
        call    write_name
        push    h
        mov     b,a
        call    zero_bytes
        jmp     pop_de_hl_ret

; Write name_type and the name BC at HL.
; Out:      HL after them; A = name_type
write_name:
        lda     name_type
        mov     m,a
        inx     h
        mov     m,b
        inx     h
        mov     m,c
        inx     h
        ret

; DEFINT, DEFSNG, DEFDBL and DEFSTR, each with letter[-letter][,...]. Only INT is a token.
; Errors:   SN
stmt_def:
        ; E = the type.
        mvi     e,INTEGER
        cpi     TK_INT
        jz      .next_range
        cpi     'D'
        jnz     .s
        next_char
        expect  'B'
        expect  'L'
        mvi     e,DOUBLE
        jmp     .range
.s:     expect  'S'
        cpi     'T'
        jz      .str
        expect  'N'
        expect  'G'
        mvi     e,SINGLE
        jmp     .range
.str:   next_char
        mvi     e,STRING
        cpi     'R'
        jnz     error_sn

        ; C = the first letter of a range and B = its last, counted from 0.
.next_range:
        next_char
.range: call    letter_index
        mov     c,a
        mov     b,a
        next_char
        cpi     TK_MINUS
        jnz     .set
        next_char
        call    letter_index
        mov     b,a
        next_char

        ; Give the type to each of them.
.set:   mov     a,b
        sub     c
        jc      error_sn
        mov     b,a
        inr     b
        push    h
        lxi     h,letter_types
        mov     a,c
        call    add_a_to_hl
        mov     a,e
        call    fill_bytes
        pop     h
        mov     a,m
        cpi     ','
        jz      .next_range
        ret
