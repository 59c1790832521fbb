; Writing a number as text.

LEAST_PLAIN     equ     -1                      ; the exponent of .01

; Print HL as an unsigned number, without blanks.
; Clobbers: all, and the current value
; Pinned:   39D4h
put_number:
        call    unsigned_to_value
        call    number_text
        inx     h
        jmp     put_text

; The text of the current value, as STR$ gives it.
; Out:      HL = the text, ended by 00h, which lasts until the next arithmetic; B = its length.
;           The current value is floating.
; Clobbers: A, C, DE
; Errors:   TM
number_text:
        call    to_double

        ; The sign, and for zero its one digit.
        lxi     d,number_buffer
        lda     VALUE
        add     a
        mvi     a,' '
        jnc     .sign
        mvi     a,'-'
.sign:  stax    d
        mvi     a,'0'
        jz      .last

        ; B = the digits up to the last that is not 0.
        lxi     h,guard
        call    count_pairs
        mov     a,m
        ani     LOW_DIGIT
        cpi     1
        sbb     a
        add     b
        add     b
        mov     b,a

        ; C = the digits before the point. From .01 to below 1E14 the form is plain.
        lda     VALUE
        ani     EXPONENT_BITS
        sui     EXPONENT_BIAS
        mov     c,a
        sui     LEAST_PLAIN
        cpi     DOUBLE_DIGITS + 1 - LEAST_PLAIN
        jnc     .scaled
        call    write_plain
        jmp     end_text

        ; Otherwise one digit comes before the point, and an exponent last.
.scaled:
        push    b
        mvi     c,1
        call    write_plain
        pop     b
        mov     a,c
        dcr     a
        call    write_exponent
        skip2_losing_bc
.last:  inx     d
        stax    d
        fallthrough

; End the text in number_buffer, whose last character is at DE.
; Out:      HL = the text, B = its length
; Clobbers: A, DE
end_text:
        xra     a
        inx     d
        stax    d
        lxi     h,number_buffer
        mov     a,e
        sub     l
        mov     b,a
        ret

; Write the first B digits of VALUE after DE, with C of them, from -1 up, before the point.
; Out:      DE = the last character
; Clobbers: A, BC, HL
write_plain:
        mov     a,c
        push    b
        mov     b,c
        mvi     c,0
        ora     a
        jp      .whole
        mov     c,b
        mvi     b,0
.whole: call    write_digits
        pop     psw
        sub     c
        rz
        rm
        mov     b,a
        fallthrough

; As write_digits, after a point.
write_fraction:
        mvi     a,'.'
        inx     d
        stax    d
        fallthrough

; Write B digits of VALUE, perhaps none, after DE, from digit C on. Before the first and after the last come zeros.
; Out:      DE = the last character; C = the next digit
; Clobbers: A, B, HL
write_digits:
        dcr     b
        rm
        mov     a,c
        inr     c
        call    digit_at
        call    write_digit
        jmp     write_digits

; Write E, a sign and two digits after DE for the signed exponent A.
; Out:      DE = the last character
; Clobbers: A, HL
write_exponent:
        xchg
        inx     h
        mvi     m,'E'
        inx     h
        mvi     m,'+'
        ora     a
        jp      .digits
        mvi     m,'-'
        cma
        inr     a
.digits:
        xchg
        call    binary_to_pair
        swap_digits
        call    write_digit
        mov     a,h
        fallthrough

; Write the low digit of A after DE.
; Out:      DE = the character
; Clobbers: A
write_digit:
        ani     LOW_DIGIT
        ori     '0'
        fallthrough

; Write A after DE.
; Out:      DE = the character
write_character:
        inx     d
        stax    d
        ret
