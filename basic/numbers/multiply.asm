; Multiplication.

; VALUE = operand * VALUE. Up to four digits by up to two are multiplied in the registers.
; Clobbers: all
; Errors:   OV
float_multiply:
        call    unpack_factors
        add     c
        mov     c,a
        push    b
        call    fetch_short
        jnz     multiply_long
        ora     a
        jz      .short
        xchg
        mov     a,l
        ora     a
        jnz     multiply_long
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
        lda     operand + 2
        ora     a
        jnz     .measure
        inr     a
        sta     VALUE                   ; for count_pairs
        call    swap_operands           ; the operand looks short, and a short multiplier is quick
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
        mov     a,l
        add     b
        mov     l,a
        dcr     l
        mvi     a,low (operand - 1)
        add     b
        mov     e,a
        mov     a,c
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
.bits:  stc                             ; marks the end of the bits
        adc     a
.first: add     a
        jnc     .first
        mov     c,a
        dcr     l
.add:   mvi     a,low (operand - 1)
        add     b
        mov     e,a
        mov     d,h
        mov     a,l
        add     b
        mov     l,a
        call    add_digits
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
