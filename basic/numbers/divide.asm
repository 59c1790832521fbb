; Division, a pair of digits at a time. The quotient takes the place of the dividend as that is used up.

; VALUE = operand / VALUE.
; Clobbers: all
; Errors:   /0, OV
float_divide:
        call    swap_operands
        fallthrough

; VALUE = VALUE / operand.
; Clobbers: all
; Errors:   /0, OV
divide_by_operand:
        lda     pacing
        ora     a
        jnz     divide_at_period_pace
.at_once:
        lda     operand
        ora     a
        jz      error_div0

        ; The quotient's sign and exponent wait on the stack.
        call    unpack_factors
        cma
        stc
        adc     c
        mov     c,a
        push    b

        ; B = the divisor's width, with its first byte cleared to be a pair of digits.
        call    measure_operand
        lxi     d,operand
        xra     a
        stax    d
        mov     a,b
        cpi     2                       ; one pair, and the byte for a carry
        jz      divide_by_pair

        ; Make the complements of 64, 32 ... 1 times the divisor.
        add     e
        mov     e,a
        dcr     e
        call    complement_digits
        call    double_operand
        mov     e,l
        inr     e                       ; the first pair of the greatest multiple
        mvi     l,low VALUE

        ; For each pair of the quotient: HL = the remainder. If its first two pairs are 0, so is this pair.
.pair:  mov     a,m
        inr     l
        ora     m
        jz      .next
        dcr     l
        push    d
        xra     a

        ; For each bit of the pair: compare the remainder with the multiple at DE, from the left.
.bit:   sta     quotient_pair
        push    h
        mov     a,e
        add     b
        mov     c,a                     ; the next multiple
.compare:
        ldax    d
        add     m
        daa
        jc      .fits
        cpi     NINES
        jnz     .note
        inr     l
        inr     e
        mov     a,e
        cmp     c
        jnz     .compare

        ; The multiple fits: subtract it.
.fits:  pop     h
        push    h
        mov     e,c
        dcr     e
        mov     a,l
        add     b
        mov     l,a
        dcr     l
        stc
        call    add_digits
        xra     a

        ; No carry if it fitted. Double the pair so far, in decimal, and add that bit.
.note:  cmc
        pop     h
        mov     e,c
        lda     quotient_pair
        adc     a
        daa
        mov     c,a
        mvi     a,low operand
        cmp     e
        mov     a,c
        jnc     .bit

        ; The pair takes the place of the remainder's first, which is now 0.
        pop     d
        mov     m,a
        inr     l
.next:  call    check_quotient
        jnz     .pair
        jmp     pop_and_finish

; Out:      Z once the quotient, which ends before HL, has 15 digits
; Clobbers: A
check_quotient:
        lda     VALUE
        cpi     1
        mvi     a,low guard
        aci     0
        cmp     l
        ret

; The rest of divide_by_operand for a divisor of one pair of digits, whose remainder fits the registers.
; It is taken away ten at a time until that is too much, and then given back one at a time.
divide_by_pair:
        lda     operand + 1
        mov     b,a
        ani     LOW_DIGIT
        jz      divide_by_digit
        mvi     a,NINES
        mov     h,a
        sub     b
        mov     l,a
        call    shift_short
        ldhi    NINES & LOW_DIGIT       ; the complement of ten times the divisor
        lxi     h,VALUE

        ; For each pair of the quotient: HL = the remainder and the next pair of the dividend.
.pair:  mov     a,m
        inr     l
        ora     m
        jz      .next
        push    h
        mov     a,m
        dcr     l
        mov     h,m
        mov     l,a
        mvi     c,-1
        stc

        ; Take away ten times the divisor until HL is negative, and count that in the high digit of C.
.ten:   inr     c
        mov     a,l
        adc     e
        daa
        mov     l,a
        mov     a,h
        adc     d
        daa
        mov     h,a
        jc      .ten
        mov     a,c
        swap_digits
        adi     10
        mov     c,a

        ; Give back the divisor, B, until HL is not negative, and count C down.
.carry: mov     a,l
.one:   dcr     c
        add     b
        daa
        jnc     .one
        mov     l,a
        mov     a,h
        adi     1
        daa
        mov     h,a
        jnc     .carry

        ; Store the pair, C, and after it the remainder.
        mov     a,l
        pop     h
        mov     m,a
        dcr     l
        mov     m,c
        inr     l
.next:  call    check_quotient
        jnz     .pair
        jmp     pop_and_finish

; The rest of divide_by_pair when the divisor is just the high digit of B: short division, a digit at a time.
divide_by_digit:
        pop     h
        inr     l                       ; the digit is counted in units
        push    h
        mov     c,a                     ; the remainder
        mov     a,b
        swap_digits
        mov     d,a
        mvi     a,NINES + 1
        sub     d
        mov     e,a                     ; the divisor's tens' complement
        lxi     h,VALUE + 1

        ; The high digit: A = the remainder and that digit. Count in C how often the divisor, D, goes into it.
.pair:  mov     a,m
        ora     c
        jz      .next
        mov     a,m
        ani     HIGH_DIGIT
        ora     c
        swap_digits
        mvi     c,-1
.high:  inr     c
        add     e
        daa
        jc      .high
        add     d
        daa

        ; The low digit likewise, counted on in C below the high one.
        swap_digits
        xra     m
        ani     HIGH_DIGIT
        xra     m
        mov     b,a
        mov     a,c
        swap_digits
        mov     c,a
        dcr     c
        mov     a,b
.low:   inr     c
        add     e
        daa
        jc      .low
        add     d
        daa
        mov     m,c
        mov     c,a
.next:  inr     l
        mov     a,l
        cpi     low (guard + 1)
        jnz     .pair
        jmp     pop_and_finish
