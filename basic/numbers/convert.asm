; Conversion between binary integers and floating values.

; Make the current value floating.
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
        lxi     d,1000
        mvi     a,10 * ONE_ZERO
.thousand:
        sui     ONE_ZERO
        dad     d
        jnc     .thousand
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
        mov     l,h
        mov     h,d
        inr     c
        inr     c
        inr     c
        mov     a,b
        ora     a
        jnz     store_five_digits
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

fn_cint:
        call    to_int
        jmp     return_int

; Out:      HL = the current value, cut: from -32768 to 65535
; Clobbers: all
; Errors:   TM, OV
to_address:
        test_type
        jm      to_int
        jz      error_tm
        test_float_sign
        jp      whole_magnitude
        fallthrough

; Out:      HL = the current value, cut
; Clobbers: all
; Errors:   TM, OV
to_int:
        lhld    VALUE_WORD
        lda     VALUE_TYPE
        cpi     STRING
        rc
        jz      error_tm
        call    whole_magnitude
        lda     VALUE
        ora     a
        jm      .negative
        ora     h
        rp
        jmp     error_ov
.negative:
        call    negate_hl
        mov     a,h
        ora     a
        rm
        ora     l
        rz
        jmp     error_ov

; Out:      HL = the magnitude of VALUE, cut
; Clobbers: all
; Errors:   OV above 65535
whole_magnitude:
        lxi     h,VALUE
        mov     a,m
        ani     EXPONENT_BITS
        sui     UNITS_EXPONENT
        inx     h
        jz      .one
        jc      .none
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
        jmp     error_ov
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
; Out:      Z if B is now 0
; Clobbers: A, DE
; Errors:   OV above 65535
append_digit:
        mov     d,h
        mov     e,l
        dad     h
        dad     h
        dad     d
        dad     h
        jc      error_ov
        ani     LOW_DIGIT
        mov     e,a
        mvi     d,0
        dad     d
        jc      error_ov
        dcr     b
        ret
