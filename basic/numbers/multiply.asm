; Multiplication. Each pair of VALUE's digits, as a binary number, picks the multiples of the operand to add.

; VALUE = operand * VALUE. The product grows in place, from VALUE's last pair to its first.
; Clobbers: all
; Errors:   OV
float_multiply:
        call    unpack_factors
        add     c
        mov     c,a
        push    b
        call    measure_operand
        xra     a
        sta     operand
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
