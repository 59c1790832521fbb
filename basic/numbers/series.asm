; What the functions share. Each brings its argument into a small range, where a short series is enough.

; Compare the magnitude of VALUE, by its first two digits, with the number x for which DE = leading(x).
; Out:      carry if it is less
; Clobbers: A, HL
magnitude_below:
        lhld    VALUE
        mov     a,l
        ani     EXPONENT_BITS
        mov     l,h
        mov     h,a
        compare_hl_de
        ret

; VALUE = (VALUE - c) / (VALUE + c), for the whole number c from 1 to 9 that is the high digit of B.
; Clobbers: A, DE, cells X and Y
ratio_about:
        call    formula
        keep    CELL_X
        fetch   ONE
        keep    CELL_Y
        done
        mov     a,b
        sta     formula_cells + CELL_Y + 1
        call    formula
        fetch   CELL_X
        minus   CELL_Y
        keep    CELL_X
        plus    CELL_Y
        plus    CELL_Y
        under   CELL_X
        done
        ret

; VALUE = t + t * the series at HL, for t = VALUE.
; Out:      cell X = t
; Clobbers: all, cell Y
odd_series:
        call    even_series
        call    formula
        times   CELL_X
        plus    CELL_X
        done
        ret

; VALUE = the series at HL, for t = VALUE, by Horner's rule. The small terms are worked to few digits, for speed.
; Out:      cell X = t
; Clobbers: all, cell Y
even_series:
        pace    SERIES_COST
        call    formula
        keep    CELL_X
        times   CELL_X
        keep    CELL_Y
        done
        call    zero_value

        ; Add the coefficient at HL, of A digits, to the sum in VALUE, and cut the sum to as many.
.term:  mov     a,m
        ora     a
        rz
        inx     h
        push    h
        push    psw
        push    h
        call    value_to_operand
        pop     h
        call    load_value
        pop     psw
        push    psw
        call    cut_digits
        call    float_add
        pop     b
        mov     a,b
        call    cut_digits

        ; Step HL over the coefficient, and multiply the sum by t^2.
        pop     h
        mov     a,b
        rrc
        inr     a
        call    add_a_to_hl
        push    h
        lxi     h,formula_cells + CELL_Y
        call    load_operand
        call    float_multiply
        pop     h
        jmp     .term

; Round VALUE to the nearest whole number, and keep that in cell Y too.
; Clobbers: all
nearest_whole:
        call    formula
        plus    HALF
        done
        call    fn_int
        lxi     h,formula_cells + CELL_Y
        jmp     store_value
