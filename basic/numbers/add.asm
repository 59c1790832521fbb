; Addition and subtraction. Numbers of up to four digits, which most are, take a short way through the registers.

SHIFT_PLACE     equ     2

; Add the four digits in DE to those in HL.
add_short       macro
                mov     a,l
                add     e
                daa
                mov     l,a
                mov     a,h
                adc     d
                daa
                mov     h,a
                endm

; Shift the digits in A and HL one place to the left.
shift_short_left macro
                dad     h
                ral
                dad     h
                ral
                dad     h
                ral
                dad     h
                ral
                endm

; Out:      Z if VALUE and the operand both have four digits at most.
;           If so, B and DE = the first byte and the digits of VALUE, C and HL = those of the operand; A = L.
; Clobbers: A, BC, DE, HL
fetch_short:
        lhld    VALUE + 2
        mov     e,l
        mov     a,h
        lhld    operand + 2
        mov     c,l
        ora     h
        rnz
        lhld    VALUE + 4
        ora     h
        ora     l
        lhld    VALUE + 6
        ora     h
        ora     l
        lhld    operand + 4
        ora     h
        ora     l
        lhld    operand + 6
        ora     h
        ora     l
        lhld    VALUE
        mov     b,l
        mov     d,h
        mov     a,c
        lhld    operand
        mov     c,l
        mov     l,a
        ret

; VALUE = operand - VALUE.
; Clobbers: all
; Errors:   OV
float_subtract:
        call    negate_float
        fallthrough

; VALUE = operand + VALUE.
; Clobbers: all
; Errors:   OV
float_add:
        pace    FLOAT_ADD_COST
        call    fetch_short
        jnz     add_long

        ; Put the greater magnitude in C and HL, and the smaller in B and DE.
        mov     a,l
        sub     e
        mov     a,h
        sbb     d
        mov     a,c
        sbb     b
        xra     b
        xra     c                       ; the borrow from below the signs
        jp      .ordered
        xchg
        mov     a,b
        mov     b,c
        mov     c,a

        ; If the smaller is zero, the greater is the sum.
.ordered:
        mov     a,c
        sub     b                       ; bit 7 if the signs differ, over the distance of the exponents
        inr     b
        dcr     b
        jz      store_short

        ; Line the smaller up, in HL, with the greater, in DE.
        mov     b,a
        xchg
        add     a                       ; SHIFT_PLACE for each place that the smaller must move
        jz      .aligned
        sui     SHIFT_PLACE
        jz      .digit
        inr     l                       ; two places or more: no digit may fall off the end
        dcr     l
        jnz     add_long
        mov     l,h
        mvi     h,0
        sui     SHIFT_PLACE
        jz      .shifted
        sui     SHIFT_PLACE
        jnz     add_long
.digit: shift_short_left
        inr     l
        dcr     l
        jnz     add_long
        mov     l,h
        mov     h,a
.shifted:
        mov     a,b
        add     a

        ; With carry the signs differ. Without, add: the sum may have a fifth digit.
.aligned:
        jc      .subtract
        add_short
        jnc     store_short
        mvi     d,1
        jmp     store_five_digits

        ; Add the tens' complement of HL to DE.
.subtract:
        mvi     a,NINES + 1
        sub     l
        add     e
        daa
        mov     l,a
        mvi     a,NINES
        aci     0
        sub     h
        add     d
        daa
        mov     h,a
        fallthrough

; Make VALUE from the first byte C and the four digits in HL, which may begin with zeros.
; In:       the last five bytes of VALUE are 0
; Clobbers: A, C, HL
normalize_short:
        mov     a,h
        cpi     ONE_ZERO
        jnc     store_short
        ora     l
        jz      zero_value
        dad     h
        dad     h
        dad     h
        dad     h
        dcr     c
        mov     a,c
        add     a
        jnz     normalize_short
        jmp     zero_value

; As normalize_short, when the first digit is not 0.
store_short:
        mov     a,l
        sta     VALUE + 2
        mov     l,c
        shld    VALUE
        ret

; As store_short, when the digit D has overflowed from HL.
; Clobbers: A, BC, HL
; Errors:   OV
store_five_digits:
        mov     b,c
        mov     a,c
        ani     EXPONENT_BITS
        inr     a
        mov     c,a
        mov     a,d
        fallthrough

; As store_six_digits, when the first of them is 0.
shift_and_store:
        call    shift_short
        fallthrough

; Make VALUE from the six digits in A and HL, with its sign and exponent in BC as if it were unpacked.
; In:       the last four bytes of VALUE are 0
; Clobbers: A, HL
; Errors:   OV
store_six_digits:
        sta     VALUE + 1
        mov     a,h
        mov     h,l
        mov     l,a
        shld    VALUE + 2
        jmp     pack_value

; As shift_short_left, for where bytes count more than time.
shift_short:
        shift_short_left
        ret

; As float_add, for any operands. The sum is exact in VALUE and its guard digits before it is rounded.
add_long:
        ; Put the greater magnitude in VALUE.
        lxi     d,operand
        lxi     h,VALUE
        mov     a,m
        add     a
        mov     b,a
        ldax    d
        add     a
        cmp     b
        cz      compare_digits
        cnc     swap_operands

        ; VALUE is the sum if the operand is zero or far smaller.
        lxi     h,operand
        xra     a
        sta     operand_spill
        cmp     m
        rz
        lda     VALUE
        sub     m
        mov     c,a                     ; bit 7 if the signs differ, over the distance of the exponents
        ani     EXPONENT_BITS & ~(DOUBLE_DIGITS + 1)
        rnz                             ; too small to change even the last digit

        ; Across an odd distance, shift the operand a digit so that its pairs line up. B = its width.
        call    measure_operand
        lxi     h,operand + 1
        mov     d,h
        mov     e,l
        push    b
        mov     a,c
        rrc
        mvi     a,0
        cc      shift_digits
        pop     b

        ; DE = the operand's last pair; HL = the pair of VALUE, or of its guard, that this meets.
        mvi     a,low operand
        add     b
        mov     e,a
        mov     a,c
        ani     EXPONENT_BITS
        call    locate_digit
        dcr     a
        add     b
        mov     l,a

        ; Like signs: add, and carry on into the pairs above.
        mov     a,c
        add     a
        jc      .subtract
        call    unpack_value
        call    add_digits
        cc      carry_into_pair
        jmp     finish_value

        ; Unlike signs: add the complement, and borrow from the pairs above.
.subtract:
        call    complement_digits
        call    add_digits
        jc      .done
.borrow:
        mov     a,m
        adi     NINES
        daa
        mov     m,a
        dcr     l
        jnc     .borrow
.done:  call    unpack_value
        jmp     finish_value
