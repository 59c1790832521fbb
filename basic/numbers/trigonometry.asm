; SIN, COS, TAN and ATN.

ANGLE_TOO_GREAT equ     leading(1E13)           ; its last digit is worth a radian

; COS(x): the sine a quarter turn on.
; Errors:   TM
fn_cos:
        call    reduce_angle
        inr     a
        jmp     quadrant_sine

; SIN(x).
; Errors:   TM
fn_sin:
        call    reduce_angle
        fallthrough

; VALUE = sin(A pi / 2 + VALUE), for VALUE within pi / 4 of 0. With a carry it is 0.
; Out:      cell X = what VALUE was
; Clobbers: all, cell Y
quadrant_sine:
        jc      zero_value
        rrc
        push    psw
        lxi     h,sine_series
        jc      .cosine
        call    odd_series
        jmp     .sign
.cosine:
        lxi     h,cosine_series
        call    even_series
        mvi     a,STEP_PLUS + ONE
        call    formula_step
.sign:  pop     psw
        rrc
        rnc
        jmp     negate_float

; TAN(x): SIN(x) / COS(x).
; Errors:   TM, OV
fn_tan:
        call    reduce_angle
        push    psw
        inr     a
        call    quadrant_sine
        test_float_sign
        jz      error_ov
        call    formula
        keep    CELL_Z
        fetch   CELL_X
        done
        pop     psw
        call    quadrant_sine
        mvi     a,STEP_OVER + CELL_Z
        jmp     formula_step

; Take from the current value the nearest multiple of pi / 2.
; Out:      VALUE = the rest, and the low two bits of A = the multiple; or carry for an angle too great to tell
; Clobbers: all, cells X and Y
; Errors:   TM
reduce_angle:
        call    to_double
        lxi     d,ANGLE_TOO_GREAT
        call    magnitude_below
        cmc
        rc

        ; Cell X = the angle; VALUE and cell Y = the multiple.
        call    formula
        keep    CELL_X
        times   TWO_OVER_PI
        done
        call    nearest_whole

        ; L = the multiple modulo 4, from its last two digits and its sign.
        lda     VALUE
        mov     c,a
        sui     UNITS_EXPONENT + 1
        ani     EXPONENT_BITS
        mov     b,a
        call    digit_at                        ; the tens, which count 2 modulo 4
        add     a
        mov     e,a
        mov     a,b
        inr     a
        ani     EXPONENT_BITS
        call    digit_at
        add     e
        mov     l,a
        mov     a,c
        ora     a
        cm      negate_hl

        ; Take it away. The head of pi / 2 is short, so that its product is exact.
        call    formula
        times   LESS_HALF_PI_HEAD
        plus    CELL_X
        keep    CELL_X
        fetch   CELL_Y
        times   LESS_HALF_PI_TAIL
        plus    CELL_X
        done
        mov     a,l
        ora     a
        ret

ARCTANGENT_MIDDLE equ   leading(.42)
ARCTANGENT_STEEP equ    leading(2.4)

; ATN(x). From .42 it is pi / 4 + ATN((x - 1) / (x + 1)), and from 2.4 it is pi / 2 + ATN(-1 / x).
; Errors:   TM
fn_atn:
        call    to_double
        test_float_sign
        jp      .positive
        call    negate_float
        call    .positive
        jmp     negate_float
.positive:
        lxi     b,ONE_ZERO << 8                 ; C counts quarters of pi
        lxi     d,ARCTANGENT_MIDDLE
        call    magnitude_below
        jc      .series
        inr     c
        lxi     d,ARCTANGENT_STEEP
        call    magnitude_below
        jc      .middle
        inr     c
        call    formula
        under   ONE
        done
        call    negate_float
.middle:
        cc      ratio_about

        ; VALUE is now within .42 of 0. Add C quarters of pi to its arctangent.
.series:
        mov     b,c
        mvi     c,STEP_PLUS + QUARTER_PI
        push    b
        lxi     h,arctangent_series
        call    odd_series
        pop     b
        jmp     repeat_step
