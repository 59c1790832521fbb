; The names of variables, and the types that they stand for.

name_type       var     1                       ; of the name last read

; The type of a name without a suffix, by its first letter.
letter_types    var     LETTERS
        assert  high letter_types == high (letter_types + LETTERS - 1)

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

; Read a name as read_name does.
; Out:      also Z if subscripts follow
read_name_or_array:
        call    read_name
        cpi     '('
        rz
        cpi     '['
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
