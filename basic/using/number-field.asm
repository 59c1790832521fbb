; PRINT USING: printing a number in its field.

FIELD_LIMIT     equ     24
GROUP_DIGITS    equ     3

; These are needed only once the value is known, when no function is at work.
field_decimals  equ     formula_cells
field_positions equ     field_decimals + 1
field_sign      equ     field_positions + 1
field_parts     equ     field_sign + 1
field_exponent  equ     field_parts + 1

; Print VALUE in a numeric field.
; In:       B, C and D as from parse_number_field
; Clobbers: all
; Errors:   FC for a field that is too wide
put_number_field:
        ; The positions, the point and the decimals must be within the limit.
        mov     a,d
        ani     FIELD_POINT
        adi     -1
        mov     a,b
        adc     c
        cpi     FIELD_LIMIT + 1
        jnc     error_fc

        ; Keep the field's shape, and the character for the sign.
        mov     h,b
        mov     l,c
        shld    field_decimals
        mov     h,d
        mvi     l,'-'
        lda     VALUE
        add     a
        jc      .signed
        mvi     l,'+'
        mov     a,d
        ani     FIELD_PLUS
        jnz     .signed
        mvi     l,' '
.signed:
        shld    field_sign

        ; Without an exponent, a number from 1E14 up fits no field: it is a % and its usual text.
        mov     a,d
        ora     a
        jm      .scaled
        lda     VALUE
        ani     EXPONENT_BITS
        sui     EXPONENT_BIAS
        cpi     DOUBLE_DIGITS + 1
        jm      .plain
        mvi     a,'%'
        put_char
        call    number_text
        jmp     put_text

        ; With one, all positions hold digits but for one that a leading sign takes.
.scaled:
        ani     FIELD_SIGN_LAST
        add     b
        dcr     a
        mov     e,a                     ; the whole digits
        call    round_for_field
        mvi     a,0
        jz      .exponent
        mov     a,c
        sub     e
        mov     c,e
.exponent:
        sta     field_exponent
        jmp     write_field
.plain: call    round_for_field
        fallthrough

; The rest of put_number_field.
; In:       C = how many digits of VALUE come before the point, which may be negative
write_field:
        ; Gather the text after DE: first the sign, unless it comes last, and the dollar.
        lxi     d,number_buffer - 1
        lhld    field_sign
        mov     a,h
        ani     FIELD_SIGN_LAST
        jnz     .dollar
        mov     a,l
        cpi     ' '
        cnz     write_character
.dollar:
        mov     a,h
        ani     FIELD_DOLLAR
        mvi     a,'$'
        cnz     write_character

        ; Then the whole digits. If there are none, a 0, unless there are decimals and no room is left.
        mov     a,c
        dcr     a
        jp      .whole
        call    field_room
        dcr     a
        jp      .zero
        mov     a,l
        ora     a
        jnz     .pad
.zero:  mvi     a,'0'
        call    write_character
        jmp     .pad
.whole: call    write_whole_digits

        ; Print what goes before the text: B blanks or stars, or a % if it is too long.
.pad:   call    field_room
        mov     b,a
        mvi     a,'%'
        jp      .fill
        put_char
.fill:  lda     field_parts
        mov     h,a
        ani     FIELD_STARS
        mvi     a,' '
        jz      .count
        mvi     a,'*'
        skip1
.put:   put_char
.count: dcr     b
        jp      .put

        ; Add the decimals, the exponent and a last sign to the text, and print it. L = the decimals, H = the parts.
        mov     b,l
        push    h
        mov     a,h
        ani     FIELD_POINT
        cnz     write_fraction
        pop     b
        mov     a,b
        ora     a
        lda     field_exponent
        cm      write_exponent
        mov     a,b
        ani     FIELD_SIGN_LAST
        lda     field_sign
        cnz     write_character
        call    end_text
        jmp     put_text

; Out:      A = the positions that the text up to DE leaves of the field, with the flags to match; L = its decimals
; Clobbers: H
field_room:
        lhld    field_decimals
        mvi     a,low (number_buffer - 1)
        add     h
        sub     e
        ret

; Write the first C digits of VALUE after DE, in groups if the field has commas and no exponent.
; Out:      DE = the last character
; Clobbers: A, B, HL
write_whole_digits:
        mov     b,c
        lda     field_parts
        ani     FIELD_COMMAS | FIELD_EXPONENT
        cpi     FIELD_COMMAS
        jnz     .rest
        mov     a,c
        sui     GROUP_DIGITS
        jz      .rest
        jc      .rest
        mov     c,a
        call    write_whole_digits
        mvi     a,','
        call    write_character
        mvi     b,GROUP_DIGITS
        skip2_losing_hl
.rest:  mvi     c,0
        jmp     write_digits

; Round VALUE to A digits and the field's decimals. It is left unpacked, so that no exponent is too great.
; Out:      C = the digits before its point; Z if it was zero
; Clobbers: A, B, D, HL
round_for_field:
        add     c
        call    round_unpacked
        lxi     h,VALUE
        mov     a,m
        ora     a
        jz      .placed
        inx     h
        mvi     m,ONE_ZERO
.placed:
        add     c
        sui     EXPONENT_BIAS
        mov     c,a
        cpi     -EXPONENT_BIAS
        ret
