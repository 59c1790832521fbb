; Conversion between binary integers and floating values.

; CDBL(x): make the current value floating.
; Clobbers: all
; Errors:   TM
fn_cdbl:
        fallthrough
to_double:
        lda     VALUE_TYPE
        cpi     STRING
        jz      error_tm
        rnc
        lhld    VALUE_WORD
        fallthrough

; HL, signed, becomes the floating current value.
; Clobbers: all
int_to_value:
        pace    INTEGER_TO_FLOAT_COST
        mov     a,h
        ani     SIGN_BIT
        jz      unsigned_to_value
        call    negate_hl
        mvi     c,SIGN_BIT | UNITS_EXPONENT
        jmp     magnitude_to_value

; HL, unsigned, becomes the floating current value.
; Clobbers: all
unsigned_to_value:
        mvi     c,UNITS_EXPONENT
        fallthrough

; As unsigned_to_value, with C = the first byte that 1 would have, which gives the sign.
magnitude_to_value:
        mvi     a,DOUBLE
        sta     VALUE_TYPE
        xchg
        lxi     h,0
        shld    VALUE + 2
        shld    VALUE + 4
        shld    VALUE + 6

        ; The magnitude is in DE. Below 100 it needs just the first two bytes of VALUE, made in L and H.
        xra     a
        ora     d
        jnz     .large
        ora     e
        jz      .store
        cpi     10
        jnc     .tens
        swap_digits
        mov     l,c
        mov     h,a
.store: shld    VALUE
        ret
.tens:  cpi     100
        jnc     .large
        call    binary_to_pair
        mov     l,c
        inr     l
        jmp     .store

        ; Count the ten thousands in B, until HL goes negative.
.large: xchg
        xra     a
        mov     b,a
        mov     a,h
        cpi     high 1000
        mov     a,b
        jc      .hundreds
        lxi     d,-10000
.myriad:
        inr     b
        dad     d
        jc      .myriad
        dcr     b

        ; Count the thousands down from ten in the high digit of A, until HL is positive again.
        lxi     d,1000
        mvi     a,10 * ONE_ZERO
.thousand:
        sui     ONE_ZERO
        dad     d
        jnc     .thousand

        ; Count the hundreds in its low digit. What they leave is the last pair.
.hundreds:
        lxi     d,-100
        dcr     a
.hundred:
        inr     a
        dad     d
        jc      .hundred
        mov     d,a
        mov     a,l
        sub     e
        call    binary_to_pair

        ; HL = the last four digits, C = the first byte that 1000 would have, D = the fifth digit.
        mov     l,h
        mov     h,d
        inr     c
        inr     c
        inr     c
        mov     d,b
        dcr     b
        jp      store_five_digits
        jmp     normalize_short

; Out:      A = H = the number in A, which is below 100, as a pair of digits
; Clobbers: L
binary_to_pair:
        mvi     h,-1
.ten:   inr     h
        sui     10
        jnc     .ten
        mov     l,a
        mov     a,h
        swap_digits
        add     l
        adi     10
        mov     h,a
        ret

; DE and HL, signed, with DE high, become the floating current value.
; Clobbers: all
long_to_value:
        push    h
        xchg
        call    int_to_value
        call    formula
        times   WORD_RANGE
        keep    CELL_X
        done
        pop     h
        call    unsigned_to_value
        call    formula
        plus    CELL_X
        done
        ret

; CINT(x): x cut to an integer.
; Errors:   TM, OV
fn_cint:
        call    to_int
        jmp     return_int

; Out:      HL = the current value as an address, from -32768 to 65535. As on the factory ROM, one above 32767 is
;           cut as the negative number that it stands for, so upward: games PEEK the screen at fractional places.
; Clobbers: all
; Errors:   TM, OV
to_address:
        call    value_sign
        jm      to_int
        test_type
        jm      to_int
        call    whole_magnitude
        jc      error_ov
        mov     a,h
        ora     a
        rp

        ; From 32768 up, any fraction adds 1.
        xchg
        lda     VALUE + 3                       ; the fraction begins with the sixth digit
        ani     LOW_DIGIT
        lhld    VALUE + 4
        ora     h
        ora     l
        lhld    VALUE + 6
        ora     h
        ora     l
        xchg
        rz
        inx     h
        ret

; Out:      HL = the current value, cut
; Clobbers: all
; Errors:   TM, OV
to_int:
        lhld    VALUE_WORD
        lda     VALUE_TYPE
        cpi     STRING
        rc
        jz      error_tm
        pace    FLOAT_TO_INTEGER_COST
        call    float_to_int
        rnc
        jmp     error_ov

; Out:      HL = VALUE, cut; carry if that is no integer
; Clobbers: A, BC, DE
float_to_int:
        call    whole_magnitude
        rc
        lda     VALUE
        add     a
        mov     a,h
        jnc     .check
        ora     l
        rz
        call    negate_hl
        cma
.check: ral
        ret

; Out:      HL = the magnitude of VALUE, cut; carry if that is above 65535
; Clobbers: A, BC, DE
whole_magnitude:
        ; A = the number of whole digits, less one.
        lxi     h,VALUE
        mov     a,m
        ani     EXPONENT_BITS
        sui     UNITS_EXPONENT
        inx     h
        jz      .one
        jc      .none

        ; The first two are a pair. Append the others while B counts them; a sixth is too many.
        mov     b,a
        call    pair_to_binary
        mov     l,a
        mvi     h,0
        dcr     b
        rz
        lda     VALUE + 2
        call    .high
        rz
        lda     VALUE + 2
        call    append_digit
        rz
        lda     VALUE + 3
        call    .high
        rz
        stc
        ret

        ; Below 10, the result is the first digit or 0.
.none:  xra     a
        skip1
.one:   mov     a,m
        swap_digits
        ani     LOW_DIGIT
        mov     l,a
        mvi     h,0
        ret
.high:  swap_digits
        fallthrough

; Append the low digit of A to HL, which is below 13108, and count B down.
; Out:      carry above 65535; otherwise Z if B is now 0
; Clobbers: A, DE
append_digit:
        mov     d,h
        mov     e,l
        dad     h
        dad     h
        dad     d
        dad     h
        rc
        ani     LOW_DIGIT
        mov     e,a
        mvi     d,0
        dad     d
        dcr     b
        ret
