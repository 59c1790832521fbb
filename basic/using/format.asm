; PRINT USING: going through the format and the values.

BACKSLASH       equ     5Ch
EXPONENT_CARETS equ     4

; What a numeric field has.
FIELD_SIGN_LAST equ     01h
FIELD_PLUS      equ     02h
FIELD_STARS     equ     04h
FIELD_DOLLAR    equ     08h
FIELD_COMMAS    equ     10h
FIELD_POINT     equ     20h
FIELD_FILLED    equ     40h                     ; in using_field only
FIELD_EXPONENT  equ     80h

using_text      var     2                       ; the statement, at the separator before the next value
using_end       var     2                       ; the 00h after the copy of the format
using_field     var     1                       ; FIELD_FILLED and the last field's bits, or 0 before the first

; USING format;value[;value...][;], which ends a PRINT. The format is copied on to the stack, because working out a
; value or writing to a file may move its string.
; Errors:   SN, MO, TM, FC, OM
print_using:
        call    eval_string
        shld    using_text
        expect  ';'
        jz      error_mo
        xra     a
        sta     using_field

        ; Push a 00h, and then the B bytes of the format at DE, from the last.
        lxi     h,-1
        dad     sp
        shld    using_end
        mov     l,b
        mov     h,a
        dad     d
        inr     b
.copy:  push    psw
        inx     sp
        call    need_stack
        dcx     h
        mov     a,m
        dcr     b
        jnz     .copy

        ; At HL in the copy comes its end, a string field, a numeric field or a character of text.
.format:
        lxi     h,0
        dad     sp
.next:  xchg
        lhld    using_end
        xchg
        compare_hl_de
        jz      .format_end
        push    h
        call    parse_string_field
        jz      .string
        pop     h
        push    h
        call    parse_number_field
        jz      .number
        pop     h
        mov     c,m
        inx     h
        mov     a,c
        cpi     '+'
        jnz     .text
        lda     using_field                     ; as on the factory ROM, a stray + shows only after a field with one
        ani     FIELD_PLUS
        jnz     .text
        lda     using_end                       ; and at the very end
        cmp     l
        jnz     .next
.text:  mov     a,c
        put_char
        jmp     .next

        ; If values remain, the format starts again. One without a field would never take them.
.format_end:
        call    find_using_value
        lda     using_field
        ora     a
        jnz     .format
        jmp     error_fc

        ; HL, after the field, waits on the stack. B, C and D describe the field.
.number:
        xthl
        push    b
        push    d
        call    eval_using_value
        call    to_double
        pop     d
        pop     b
        call    put_number_field
        pop     h
        jmp     .next

        ; Likewise, with C = the width. Print the B characters at DE, and then blanks, while L counts the width down.
.string:
        xthl
        push    b
        mvi     d,0
        call    eval_using_value
        call    take_string
        pop     h
        inr     b
.character:
        dcr     b
        ldax    d
        inx     d
        jnz     .put
        inr     b
        mvi     a,' '
.put:   put_char
        dcr     l
        jnz     .character
        pop     h
        jmp     .next

; Work out the next value, or end the statement if there is none.
; In:       D = the field's bits
; Clobbers: all
eval_using_value:
        mov     a,d
        ori     FIELD_FILLED
        sta     using_field
        call    find_using_value
        call    eval
        shld    using_text
        ret

; Out:      HL = the next value, A = its first byte. If there is none, the statement ends, from any depth of stack.
; Clobbers: DE
; Errors:   SN
find_using_value:
        lhld    using_text
        call    this_char
        lxi     d,print_end_line
        jz      .end
        cpi     ','
        jz      .separator
        expect  ';'
        dcx     h
.separator:
        next_char
        rnz
        lxi     d,output_to_screen

        ; Drop the copy of the format and all below it, and go on at DE with HL in the statement.
.end:   mov     b,h
        mov     c,l
        lhld    using_end
        inx     h
        sphl
        mov     h,b
        mov     l,c
        push    d
        ret

; Out:      Z if HL is at a string field: then C = its width, and HL is after it
; Clobbers: A, C, HL
parse_string_field:
        mvi     c,1
        mov     a,m
        inx     h
        cpi     '!'
        rz
        cpi     BACKSLASH
        rnz
.space: inr     c
        mov     a,m
        inx     h
        cpi     ' '
        jz      .space
        cpi     BACKSLASH
        ret

; Out:      Z if HL is at a numeric field: then B = its positions before the point, C = its decimals,
;           D = its FIELD_ bits, and HL is after it
; Clobbers: all
parse_number_field:
        ; After a + if any, a field begins with #, .#, $$, ** or **$. E = the second character.
        lxi     b,0
        mov     d,b
        mov     a,m
        cpi     '+'
        mvi     a,FIELD_PLUS
        cz      take_position
        mov     a,m
        cpi     '#'
        jz      .digits
        inx     h
        mov     e,m
        dcx     h
        cpi     '.'
        jnz     .pair
        mov     a,e
        cpi     '#'
        rnz
        jmp     .digits
.pair:  cmp     e
        rnz
        cpi     '$'
        jz      .dollars
        cpi     '*'
        rnz
        mvi     a,FIELD_STARS
        call    take_position
        call    take_position
        mov     a,m
        cpi     '$'
        jnz     .digits
        jmp     .dollar
.dollars:
        inr     b
        inx     h
.dollar:
        mvi     a,FIELD_DOLLAR
.take:  call    take_position

        ; Positions, which are # and commas, then the point and the decimals.
.digits:
        mov     a,m
        sui     '#'
        jz      .take
        cpi     ',' - '#'
        mvi     a,FIELD_COMMAS
        jz      .take
        mov     a,m
        cpi     '.'
        jnz     .carets
        mvi     a,FIELD_POINT
        call    note_field_part
        mvi     a,'#'
        call    count_run
        mov     c,e

        ; Four carets ask for an exponent.
.carets:
        push    h
        mvi     a,'^'
        call    count_run
        pop     h
        mov     a,e
        cpi     EXPONENT_CARETS
        jc      .sign
        inx     h
        inx     h
        inx     h
        mvi     a,FIELD_EXPONENT
        call    note_field_part

        ; A sign may come last, unless one came first.
.sign:  mov     a,d
        ani     FIELD_PLUS
        jnz     .done
        mov     a,m
        cpi     '-'
        mvi     a,FIELD_SIGN_LAST
        jz      .last
        mov     a,m
        cpi     '+'
        mvi     a,FIELD_SIGN_LAST | FIELD_PLUS
.last:  cz      note_field_part
.done:  xra     a
        ret

; Step HL over a character of a field, and add the bits A to D. take_position counts it in B.
; Out:      A = D
take_position:
        inr     b
        fallthrough
note_field_part:
        inx     h
        ora     d
        mov     d,a
        ret

; Step HL over the characters that equal A.
; Out:      E = how many
count_run:
        mvi     e,0
.next:  cmp     m
        rnz
        inx     h
        inr     e
        jmp     .next
