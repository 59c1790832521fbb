; Products, quotients and remainders of integers.

; Take the magnitudes of DE and HL.
; Out:      B bit 7 = the sign that DE had; C bit 7 = the sign of their product; DE and HL exchanged
; Clobbers: A
both_magnitudes:
        mov     b,d
        mov     a,d
        xra     h
        mov     c,a
        call    magnitude
        xchg
        fallthrough

; HL = its magnitude, unsigned.
; Clobbers: A
magnitude:
        mov     a,h
        ora     a
        rp
        fallthrough

; HL = -HL.
; Clobbers: A
negate_hl:
        xra     a
        sub     l
        mov     l,a
        sbb     a
        sub     h
        mov     h,a
        ret

; DE * HL becomes the current value: an integer if it fits, else floating.
; Clobbers: all
int_multiply:
        push    d
        push    h
        call    both_magnitudes
        compare_hl_de
        jc      .ordered
        xchg

        ; HL is the smaller magnitude. If it is above 255, the product cannot fit.
.ordered:
        mov     a,h
        ora     a
        jnz     .floating
        ora     l
        mov     l,h
        jmp     .test

        ; For each bit of it, in A from the lowest, add DE to HL if it is set, and double DE.
.double:
        xchg
        dad     h
        xchg
        jc      .floating
.test:  rar
        jnc     .next
        dad     d
        jc      .floating
.next:  ora     a
        jnz     .double
        pop     d
        pop     d
        jmp     signed_result

        ; The product needs more than 16 bits: multiply the operands on the stack as floating values.
.floating:
        pop     h
        call    int_to_value
        call    value_to_operand
        pop     h
        call    int_to_value
        jmp     float_multiply

; DE MOD HL becomes the current value.
; Clobbers: all
; Errors:   /0
int_modulo:
        call    divide_magnitudes
        xchg
        mov     c,b
        jmp     signed_result

; DE \ HL becomes the current value.
; Clobbers: all
; Errors:   /0
int_divide:
        call    divide_magnitudes
        fallthrough

; The magnitude HL with the sign in bit 7 of C becomes the current value: an integer if it fits, else floating.
; Clobbers: all
signed_result:
        mov     a,c
        ani     SIGN_BIT
        inr     h
        dcr     h
        jm      .floating
        ora     a
        cm      negate_hl
        jmp     return_int
.floating:
        ori     UNITS_EXPONENT
        mov     c,a
        jmp     magnitude_to_value

; Divide the magnitude of DE by that of HL.
; Out:      HL = the quotient, DE = the remainder; B and C as from both_magnitudes
; Clobbers: A
; Errors:   /0
divide_magnitudes:
        call    both_magnitudes
        mov     a,d
        ora     a
        jnz     .large
        ora     e
        jz      error_div0

        ; A divisor of one byte, E: long division of A and HL, for D bits. The quotient comes into HL from below.
        mov     a,h
        cmp     e
        mvi     d,8
        mov     h,l
        mvi     l,0
        jc      .bit                    ; the quotient has no high byte
        mov     l,h
        mov     h,a
        mvi     d,16
        xra     a
.bit:   dad     h
        ral
        jc      .fits
        cmp     e
        jc      .next
.fits:  sub     e
        inr     l
.next:  dcr     d
        jnz     .bit
        mov     e,a
        ret

        ; A divisor above 255 goes 128 times at most: count in A how often it can be taken away.
.large: push    d
        xchg
        call    negate_hl
        xchg
        mvi     a,-1
.count: inr     a
        dad     d
        jc      .count
        pop     d
        dad     d
        xchg
        mov     l,a
        mvi     h,0
        ret
