; SQR, a digit at a time, so that it is correctly rounded and exact for a perfect square.
;
; With y the root so far and u a unit of its newest digit, the remainder is (x - y^2) / 2u. Raising y by u takes
; y + u/2 from it. Both are held as 16 digits with the point after the first: y + u/2 in `operand`, and the remainder
; in VALUE as a nines' complement, so that taking away is adding.

HALF_OF_TEN     equ     5

; SQR(x).
; Errors:   TM, FC
fn_sqr:
        call    to_double
        test_float_sign
        rz
        jm      error_fc

        ; Halve the exponent. It waits on the stack, and so does the carry that tells whether it was even.
        call    unpack_value
        mov     a,c
        adi     EXPONENT_BIAS - 1
        rar                             ; the root's first digit will be one that overflowed
        mov     c,a
        push    b
        push    psw

        ; The first remainder is x / 2, made as five times x, a place lower.
        call    swap_operands
        call    clear_value
        mvi     b,HALF_OF_TEN
.five:  call    add_operand
        dcr     b
        jnz     .five
        lxi     d,VALUE + DOUBLE_PAIRS
        mvi     b,DOUBLE
        call    complement_digits
        mvi     a,NINES
        sta     guard
        pop     psw
        cc      shift_remainder         ; an even exponent

        ; The root starts as 0.
        lxi     h,operand
        mvi     b,DOUBLE
        call    zero_bytes
        mvi     l,low (operand + 1)

        ; HL = the pair that holds the half unit. Find the low digit before it, then its own high digit.
.pair:  mvi     m,FIVE_ZERO
        dcr     l
        mvi     b,1
        call    root_digit
        inr     l
        mov     a,l
        cpi     low operand_spill
        jz      .done
        mvi     m,HALF_OF_TEN
        mvi     b,ONE_ZERO
        call    root_digit
        mov     a,m
        ani     HIGH_DIGIT
        mov     m,a
        inr     l
        jmp     .pair
.done:  call    operand_to_value
        call    clear_guard
        jmp     pop_and_finish

; Find a digit of the root, whose unit is B in the pair at HL, and get the remainder ready for the next.
; Clobbers: A, BC, DE
root_digit:
        mvi     c,9

        ; Compare the remainder with the operand, from the left. C counts the tries that are left.
.try:   push    h
        lxi     d,operand
        mvi     l,low VALUE
.compare:
        ldax    d
        add     m
        daa
        jc      .found
        cpi     NINES
        jnz     .fits
        inr     e
        inr     l
        mov     a,l
        cpi     low guard
        jnz     .compare

        ; The operand fits: take it away, and raise the digit.
.fits:  call    add_operand
        pop     h
        mov     a,m
        add     b
        mov     m,a
        dcr     c
        jnz     .try
        push    h
.found: call    shift_remainder
        pop     h
        ret

; Shift all eight bytes of VALUE a digit to the left.
; Clobbers: A, BC, DE, HL
shift_remainder:
        lxi     h,VALUE
        lxi     d,VALUE + 1
        mvi     b,DOUBLE
        mov     a,m
        jmp     shift_digits

; Add all eight bytes of `operand` to those of VALUE.
; Clobbers: A, DE, HL
add_operand:
        lxi     d,operand + DOUBLE_PAIRS
        lxi     h,VALUE + DOUBLE_PAIRS
        ora     a
        jmp     add_chain
