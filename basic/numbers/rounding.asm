; Normalizing and rounding results, and dropping digits.
;
; While a result is worked out VALUE is *unpacked*: its sign is bit 7 of B, its biased exponent is C, from -64 to
; 191, and its first byte takes the digit that overflows.

LEAST_NEGATIVE  equ     -64

; Out:      VALUE unpacked; Z if it is zero; no carry
; Clobbers: A
unpack_value:
        lda     VALUE
        mov     b,a
        xra     a
        sta     VALUE
        mov     a,b
        ani     EXPONENT_BITS
        mov     c,a
        ret

; Unpack VALUE for a product or a quotient. If either operand is zero, VALUE is zero and the caller is left.
; Out:      B = the sign of the result; A = the operand's exponent, without its bias
; Clobbers: DE, HL
unpack_factors:
        pop     h
        call    unpack_value
        rz
        lda     operand
        ora     a
        rz
        mov     d,a
        xra     b
        mov     b,a
        mov     a,d
        ani     EXPONENT_BITS
        sui     EXPONENT_BIAS
        pchl

; Make a value of the unpacked VALUE and its guard digits, rounding a half away from zero.
; pop_and_finish takes BC from the stack first.
; Clobbers: all
; Errors:   OV
pop_and_finish:
        pop     b
        fallthrough
finish_value:
        lxi     h,VALUE
        mov     a,m
        ora     a
        jnz     .overflowed
        inr     m                       ; for count_pairs

        ; Shift left while the first digit is 0.
.lead:  lda     VALUE + 1
        cpi     ONE_ZERO
        jnc     round_by_guard
        dcr     c
        push    b
        mvi     l,low (guard + 1)
        call    count_pairs
        jz      .zero
        lxi     d,VALUE + 2
        mvi     l,low (VALUE + 1)
        mov     a,m
        call    shift_digits
        pop     b
        jmp     .lead
.zero:  pop     b
        jmp     zero_value

        ; Shift right, to bring in the digit that overflowed.
.overflowed:
        inr     c
        push    b
        mvi     l,low (guard + 1)
        call    count_pairs
        inr     b
        lxi     d,VALUE
        ldax    d
        inr     e
        mov     l,e
        call    shift_digits
        pop     b
        fallthrough

; As finish_value, when the first digit is in its place.
round_by_guard:
        lxi     h,guard
        mov     a,m
        cpi     FIVE_ZERO
        jc      pack_value
        xra     a
        mov     m,a
        sta     VALUE
        dcr     l
        call    carry_into_pair
        jmp     finish_value

; Put the sign and the exponent back into the unpacked VALUE.
; Clobbers: A
; Errors:   OV
pack_value:
        mov     a,b
        ani     SIGN_BIT
        ora     c
        sta     VALUE
        mov     a,c
        dcr     a
        cpi     EXPONENT_BITS
        rc
        cpi     low (LEAST_NEGATIVE - 1)
        jc      error_ov
        jmp     zero_value

; CSNG(x): x rounded to six digits.
; Errors:   TM, OV
fn_csng:
        call    to_double
        fallthrough

; Round VALUE to six digits, and clear the rest.
; Clobbers: all
; Errors:   OV
round_single:
        lda     VALUE + SINGLE
        cpi     FIVE_ZERO
        jc      clear_last_four
        mvi     a,SINGLE_DIGITS
        call    round_unpacked
        jmp     finish_value

; Round VALUE to A digits, perhaps none, a half away from zero. A negative A changes no digit.
; Out:      VALUE unpacked, with its guard digits 0
; Clobbers: A, D, HL
round_unpacked:
        mov     d,a
        call    clear_guard
        call    unpack_value
        rz
        mov     a,d
        cpi     DOUBLE_DIGITS
        rnc
        call    locate_digit
        mvi     a,FIVE_ZERO
        jnc     .add
        swap_digits
.add:   call    add_to_pair
        mov     a,d
        jmp     cut_digits

; INT(x): the greatest whole number that is not above x.
; Errors:   TM
fn_int:
        test_type
        rm
        jz      error_tm
        lda     VALUE
        ora     a
        jp      cut_fraction

        ; Cutting raises a negative number that has a fraction: take 1 from that.
        call    value_to_operand
        call    cut_fraction
        lxi     d,operand
        call    float_compare
        rz
        call    formula
        minus   ONE
        done
        ret

; FIX(x): x cut toward zero.
; Errors:   TM
fn_fix:
        test_type
        rm
        jz      error_tm
        fallthrough

; Cut VALUE toward zero.
; Clobbers: A, HL
cut_fraction:
        lda     VALUE
        ani     EXPONENT_BITS
        sui     UNITS_EXPONENT
        jc      zero_value
        inr     a
        fallthrough

; Clear the digits of VALUE after the first A.
; Clobbers: A, HL
cut_digits:
        cpi     DOUBLE_DIGITS
        rnc
        call    locate_digit
        sbb     a
        ani     HIGH_DIGIT
        ana     m
        mov     m,a
        mvi     a,low (VALUE + DOUBLE_PAIRS)
.pair:  cmp     l
        rz
        inr     l
        mvi     m,0
        jmp     .pair

; Clear VALUE, or its last four bytes.
; Out:      HL = 0
clear_value:
        lxi     h,0
        shld    VALUE
        shld    VALUE + 2
        fallthrough
clear_last_four:
        lxi     h,0
        shld    VALUE + 4
        shld    VALUE + 6
        ret
