; Multiplication.

; VALUE = operand * VALUE. Up to four digits by up to two are multiplied in the registers.
; Clobbers: all
; Errors:   OV
float_multiply:
        pace    FLOAT_MULTIPLY_COST
        ; The product's sign and exponent wait on the stack.
        call    unpack_factors
        add     c
        mov     c,a
        push    b

        ; Put the factor of two digits in H, and the other in DE.
        call    fetch_short
        jnz     multiply_long
        ora     a
        jz      .short
        xchg
        mov     a,l
        ora     a
        jnz     multiply_long

        ; C and HL = DE times the high digit, times ten, plus DE times the low digit.
.short: mov     a,h
        push    psw
        swap_digits
        mov     h,l
        mov     c,l
        call    add_times
        mov     a,c
        call    shift_short
        mov     c,a
        pop     psw
        call    add_times

        ; The product has six digits, or five.
        mov     a,c
        pop     b
        cpi     ONE_ZERO
        jnc     store_six_digits
        dcr     c
        jmp     shift_and_store

; Add the four digits in DE to the six in C and HL, as often as the low digit of A says.
; Clobbers: A, B
add_times:
        ani     LOW_DIGIT
        rz
        mov     b,a
.add:   add_short
        mov     a,c
        aci     0
        daa
        mov     c,a
        dcr     b
        jnz     .add
        ret

; The rest of float_multiply, for any operands. Each pair of VALUE's digits, as a binary number, picks the multiples
; of the operand to add. The product grows in place, from VALUE's last pair to its first.
; In:       the result's sign and exponent on the stack
multiply_long:
        pace    LONG_MULTIPLY_COST
        lda     operand + 2
        ora     a
        jnz     .measure
        inr     a
        sta     VALUE                   ; for count_pairs
        call    swap_operands           ; the operand looks short, and a short multiplier is quick

        ; B = the operand's width. Both first bytes are cleared, to be pairs of digits.
.measure:
        call    measure_operand
        xra     a
        sta     operand
        sta     VALUE
        lhld    VALUE + 2
        ora     h
        ora     l
        lhld    VALUE + 4
        ora     h
        ora     l
        lhld    VALUE + 6
        ora     h
        ora     l
        jz      multiply_by_pair
        call    double_operand
        mvi     l,low guard

        ; Go back to the next pair of VALUE that is not 0, and take it out, into C.
.pair:  mvi     a,low VALUE
.skip:  dcr     l
        cmp     l
        jz      pop_and_finish
        inr     m
        dcr     m
        jz      .skip
        call    pair_to_binary
        mvi     m,0
        push    h
        mov     c,a

        ; HL = the last pair that its product reaches; DE = the last pair of the operand.
        mov     a,l
        add     b
        mov     l,a
        dcr     l
        mvi     a,low (operand - 1)
        add     b
        mov     e,a
        mov     a,c

        ; For each bit of C from the lowest, add the multiple at DE if it is set. Either way DE goes to the next.
.bit:   rar
        mov     c,a
        jc      .add
        mov     a,e
        sub     b
        mov     e,a
        mov     a,c
        jmp     .bit
.add:   ora     a
        call    add_digits
        mov     a,l
        add     b
        mov     l,a
        mov     a,c
        ora     a
        jnz     .bit
        pop     h
        jmp     .pair

; The rest of multiply_long when VALUE has one pair of digits: for each of its bits from the highest, double the
; product, and add the operand if the bit is set. One digit alone, with fewer bits, is counted in units.
multiply_by_pair:
        ; Take the multiplier out of VALUE, into A.
        lxi     h,VALUE + 1
        mov     a,m
        ani     LOW_DIGIT
        jz      .digit
        call    pair_to_binary
        mvi     m,0
        jmp     .bits
.digit: xthl
        dcr     l
        xthl
        mov     a,m
        swap_digits
        mvi     m,0
        dcr     l

        ; C = its bits after the highest that is set. The product is the B pairs after HL.
.bits:  stc                             ; marks the end of the bits
        adc     a
.first: add     a
        jnc     .first
        mov     c,a
        dcr     l

        ; Add the operand to the product.
.add:   mvi     a,low (operand - 1)
        add     b
        mov     e,a
        mov     d,h
        mov     a,l
        add     b
        mov     l,a
        call    add_digits

        ; Unless only the mark is left, add the product to itself, and take the next bit.
.double:
        mov     a,c
        add     a
        jz      pop_and_finish
        mov     a,l
        add     b
        mov     l,a
        mov     e,a
        call    add_digits
        mov     a,c
        add     a
        mov     c,a
        jc      .add
        jmp     .double
