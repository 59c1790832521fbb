; Formulas: runs of floating operations at a byte a step, in which the functions are written.
; A step is an operation on VALUE and one of the cells or constants below.

STEP_OPERATIONS equ     07h

; Three cells of RAM, then the constants, by their offsets.
CELL_X          equ     0
CELL_Y          equ     CELL_X + DOUBLE
CELL_Z          equ     CELL_Y + DOUBLE
FIRST_CONSTANT  equ     CELL_Z + DOUBLE

formula_constants:
.one:           db      41h,10h,00h,00h,00h,00h,00h,00h
.word_range:    db      45h,65h,53h,60h,00h,00h,00h,00h

ONE             equ     FIRST_CONSTANT + formula_constants.one - formula_constants
WORD_RANGE      equ     FIRST_CONSTANT + formula_constants.word_range - formula_constants

; VALUE = x
fetch           macro   x
                db      x + 1
                endm

; x = VALUE
keep            macro   x
                db      x + 2
                endm

plus            macro   x
                db      x + 3
                endm

minus           macro   x
                db      x + 4
                endm

times           macro   x
                db      x + 5
                endm

over            macro   x
                db      x + 6
                endm

; VALUE = x / VALUE
under           macro   x
                db      x + 7
                endm

done            macro
                db      0
                endm

FIRST_WITH_OPERAND equ  3

step_routines:
        dw      load_value, store_value, float_add, subtract_operand, float_multiply, divide_by_operand, float_divide

; Work through the steps that follow the call, up to `done`.
; Clobbers: all
; Errors:   OV, /0
formula:
        pop     h
        mov     a,m
        inx     h
        push    h
        ani     STEP_OPERATIONS
        rz
        lxi     b,formula
        push    b
        mov     c,a
        dcx     h
        xra     m
        mov     b,a
        lxi     h,step_routines - 2
        mov     a,c
        add     a
        mov     e,a
        mvi     d,0
        dad     d
        xchg
        lhlx
        xchg
        push    d
        mov     a,b
        lxi     h,formula_cells
        cpi     FIRST_CONSTANT
        jc      .found
        lxi     h,formula_constants - FIRST_CONSTANT
.found: call    add_a_to_hl
        mov     a,c
        cpi     FIRST_WITH_OPERAND
        rc
        jmp     load_operand

; VALUE = VALUE - operand.
; Clobbers: all
subtract_operand:
        call    float_subtract
        jmp     negate_float
