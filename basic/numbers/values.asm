; Moving, comparing and negating values.

load_word       macro   target
                lhlx
                shld    target
                inx     d
                endm

store_word      macro   source
                lhld    source
                shlx
                inx     d
                endm

swap_word       macro   offset
                lhld    VALUE + offset
                xchg
                lhld    operand + offset
                shld    VALUE + offset
                xchg
                shld    operand + offset
                endm

; The left operand becomes the current value.
; Clobbers: A, DE, HL
operand_to_value:
        lxi     h,operand
        fallthrough

; The eight bytes at HL become the current value.
; Out:      HL on the last of them
; Clobbers: A, DE
load_value:
        mvi     a,DOUBLE
        sta     VALUE_TYPE
        xchg
        load_word VALUE
        inx     d
        load_word VALUE + 2
        inx     d
        load_word VALUE + 4
        inx     d
        load_word VALUE + 6
        xchg
        ret

; Copy the eight bytes at HL to `operand`.
; Out:      HL on the last of them
; Clobbers: DE
load_operand:
        xchg
        load_word operand
        inx     d
        load_word operand + 2
        inx     d
        load_word operand + 4
        inx     d
        load_word operand + 6
        xchg
        ret

; Copy VALUE to `operand`.
; Clobbers: DE, HL
value_to_operand:
        lxi     h,operand
        fallthrough

; Copy VALUE to the eight bytes at HL.
; Out:      HL on the last of them
; Clobbers: DE
store_value:
        xchg
        store_word VALUE
        inx     d
        store_word VALUE + 2
        inx     d
        store_word VALUE + 4
        inx     d
        store_word VALUE + 6
        xchg
        ret

; Exchange VALUE and `operand`.
; Clobbers: DE, HL
swap_operands:
        swap_word 0
        swap_word 2
        swap_word 4
        swap_word 6
        ret

; Compare the floating value at DE with VALUE.
; Out:      A = -1, 0 or 1 as it is below, equal to or above VALUE, with the sign and zero flags to match
; Clobbers: B, DE, HL
float_compare:
        lxi     h,VALUE
        ldax    d
        cmp     m
        jz      .alike
        rar                             ; the order of the first bytes, reversed if either is negative
        mov     b,a
        ldax    d
        ora     m
        jmp     .order
.alike: ora     a
        rz
        call    compare_digits
        sbb     a
        inr     b
        dcr     b
        rz
        mov     b,a
        lda     VALUE
.order: xra     b
        fallthrough

; Out:      A = -1 if its bit 7 was set, else 1, with the sign and zero flags to match
sign_of_bit_7:
        ral
        sbb     a
        ori     1
        ret

; Compare the digits of the values at DE and HL.
; Out:      carry if those at DE are less; B = 0 if they are equal
; Clobbers: A, DE, HL
compare_digits:
        mvi     b,DOUBLE_PAIRS
.pair:  inx     d
        inx     h
        ldax    d
        cmp     m
        rnz
        dcr     b
        jnz     .pair
        ret

; Out:      A = -1, 0 or 1 for the current value, with the sign and zero flags to match
; Errors:   TM
value_sign:
        lda     VALUE_TYPE
        cpi     STRING
        jz      error_tm
        jc      .whole
        lda     VALUE
        ora     a
        rz
        jmp     sign_of_bit_7
.whole: push    h
        lhld    VALUE_WORD
        mov     a,h
        ora     l
        mov     a,h
        pop     h
        rz
        jmp     sign_of_bit_7

; SGN(x): the integer -1, 0 or 1.
; Errors:   TM
fn_sgn:
        call    value_sign
        jmp     return_sign

; ABS(x).
; Errors:   TM
fn_abs:
        call    value_sign
        rp
        fallthrough

; Negate the current value.
; Clobbers: all
; Errors:   TM
negate_value:
        test_type
        jz      error_tm
        jp      negate_float
        lhld    VALUE_WORD
        mov     a,h
        cma
        mov     c,a
        call    magnitude
        jmp     signed_result

; Negate VALUE.
; Clobbers: A
negate_float:
        lda     VALUE
        ora     a
        rz
        xri     SIGN_BIT
        sta     VALUE
        ret

; Make VALUE zero.
; Out:      A = 0, Z
zero_value:
        xra     a
        sta     VALUE
        ret
