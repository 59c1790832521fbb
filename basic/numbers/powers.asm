; Logarithms and powers.

LOG_JUST_BELOW_1 equ    70h                     ; the digits of .70
LOG_FIRST_BOUND equ     14h                     ; those of 1.4, which is between 1 and 2

; LOG(x). Let x = m * 10^n, with m from .7 to 10, and let c be the nearest to m of 1, 2, 4 and 8.
; Then ln x = 2 artanh((m - c) / (m + c)) + ln c + n ln 10.
; Errors:   TM, FC
fn_log:
        call    to_double
        test_float_sign
        dcr     a
        jnz     error_fc

        ; VALUE = m, with its first two digits in H; C = n.
        lhld    VALUE
        lxi     b,ONE_ZERO << 8                 ; B = c
        mov     d,c                             ; the doublings in c
        mov     a,l
        sui     EXPONENT_BIAS
        jnz     .scale
        mov     a,h
        cpi     LOG_JUST_BELOW_1
        jnc     .ratio
        xra     a
.scale: dcr     a
        mov     c,a                             ; n
        mvi     a,UNITS_EXPONENT
        sta     VALUE
        mvi     e,LOG_FIRST_BOUND

        ; Double c, and the bound in E, until m is below the bound.
.centre:
        mov     a,h
        cmp     e
        jc      .ratio
        inr     d
        mov     a,b
        add     a
        mov     b,a
        mov     a,e
        add     a
        daa
        mov     e,a
        jnc     .centre

        ; VALUE = ln(m / c). Then add ln 2 for each doubling, and n ln 10 unless n is 0.
.ratio: push    b
        push    d
        call    ratio_about
        lxi     h,log_series
        call    odd_series
        call    value_to_operand
        call    float_add
        pop     b
        pop     h
        mov     a,l
        ora     a
        mvi     c,STEP_PLUS + LN_2
        jz      repeat_step
        fallthrough

; The end of fn_log: add B ln 2 + L ln 10 to VALUE. What the two constants lack is added first, so that the sum is
; rounded once and INT(LOG(2^n)/LOG(2)) finds any bit of a word. A power of ten gets a plain multiple, so that
; LOG(10^n)/LOG(10) is n.
add_whole_logarithms:
        lda     VALUE
        ora     b
        jz      .whole
        call    formula
        keep    CELL_X
        done
        mov     a,l
        add     b
        call    signed_byte_to_value
        call    formula
        times   LN_REST
        plus    CELL_X
        done
.whole: call    formula
        keep    CELL_X
        done
        mov     a,l
        call    signed_byte_to_value
        mvi     c,STEP_PLUS + LN_2_HEAD
        call    formula
        times   LN_10
        done
        call    repeat_step
        mvi     a,STEP_PLUS + CELL_X
        jmp     formula_step

; A, signed, becomes the floating current value.
; Clobbers: A
signed_byte_to_value:
        call    keep_registers
        call    return_sign
        jmp     to_double

EXP_FAR_OUT     equ     leading(200)

; EXP(x). Let x = n ln 10 + r, for the nearest n. With R = r coth(r / 2), e^r = 1 + 2r / (R - r).
; Errors:   TM, OV
fn_exp:
        call    to_double
        lxi     d,EXP_FAR_OUT
        call    magnitude_below
        jc      .near
        test_float_sign
        jp      error_ov
        jmp     zero_value

        ; n goes to cell Y, and as an integer to the stack.
.near:  call    formula
        keep    CELL_X
        times   LOG10_E
        done
        call    nearest_whole
        call    float_to_int
        push    h

        ; VALUE = r. The head of ln 10 is short, so that its product with n is exact.
        call    formula
        times   LESS_LN_10_HEAD
        plus    CELL_X
        keep    CELL_X
        fetch   CELL_Y
        times   LESS_LN_10_TAIL
        plus    CELL_X
        done

        ; The series gives R - 2. From that, VALUE = e^r.
        lxi     h,exp_series
        call    even_series
        call    formula
        minus   CELL_X
        plus    ONE
        plus    ONE
        under   CELL_X
        keep    CELL_X
        plus    CELL_X
        plus    ONE
        done

        ; Add n to its exponent.
        call    unpack_value
        pop     h
        dad     b
        mov     c,l
        jmp     pack_value

; VALUE = operand ^ VALUE.
; Clobbers: all
; Errors:   FC, OV, /0
float_power:
        ; Cell Z = the power, y, whose sign waits on the stack. A power or a base of 0 needs no work.
        lxi     h,formula_cells + CELL_Z
        call    store_value
        test_float_sign
        mvi     a,STEP_FETCH + ONE
        jz      formula_step
        push    psw
        call    operand_to_value
        test_float_sign
        jnz     .base
        pop     psw
        rp
        jmp     error_div0

        ; Cell X = the base, x. See whether y is an integer.
.base:  call    formula
        keep    CELL_X
        fetch   CELL_Z
        done
        call    cut_fraction
        call    compare_power
        jnz     .fraction
        call    float_to_int
        jc      .fraction

        ; It is: multiply, and for a negative y take the reciprocal.
        call    magnitude
        call    whole_power
        pop     psw
        rp
        test_float_sign
        jz      error_ov
        mvi     a,STEP_UNDER + ONE
        jmp     formula_step

        ; It is not: SQR(x) if y is a half, else EXP(y * LOG(x)).
.fraction:
        pop     psw
        mvi     a,STEP_FETCH + HALF
        call    formula_step
        call    compare_power
        lxi     h,formula_cells + CELL_X
        call    load_value
        jz      fn_sqr
        call    fn_log
        mvi     a,STEP_TIMES + CELL_Z
        call    formula_step
        jmp     fn_exp

; Out:      Z if VALUE equals cell Z
; Clobbers: A, B, DE, HL
compare_power:
        lxi     d,formula_cells + CELL_Z
        jmp     float_compare

; VALUE = cell X ^ HL, which is not 0, by squaring for each bit from the highest.
; Clobbers: all, cell Y
; Errors:   OV
whole_power:
        mvi     b,16
.first: dcr     b
        dad     h
        jnc     .first
        call    formula
        fetch   CELL_X
        done
.bit:   dcr     b
        rm
        call    formula
        keep    CELL_Y
        times   CELL_Y
        done
        dad     h
        jnc     .bit
        call    formula
        times   CELL_X
        done
        jmp     .bit
