; Formulas: runs of floating operations at a byte a step, in which the functions are written.
; A step is an operation on VALUE and one of the cells or constants below.

STEP_FETCH      equ     1
STEP_KEEP       equ     2
STEP_PLUS       equ     3
STEP_MINUS      equ     4
STEP_TIMES      equ     5
STEP_OVER       equ     6
STEP_UNDER      equ     7
STEP_OPERATIONS equ     07h

; Three cells of RAM, then the constants, by their offsets.
CELL_X          equ     0
CELL_Y          equ     CELL_X + DOUBLE
CELL_Z          equ     CELL_Y + DOUBLE
FIRST_CONSTANT  equ     CELL_Z + DOUBLE

formula_constant macro  name
name            equ     FIRST_CONSTANT + .here - formula_constants
.here:
                endm

formula_constants:
        formula_constant ONE
        decimal 1
        formula_constant HALF
        decimal .5
        formula_constant WORD_RANGE
        decimal 65536
        formula_constant LN_2
        decimal .69314718055994         ; cut, not rounded, so that LOG(8)/LOG(2) is 3
        formula_constant LN_10
        decimal 2.302585092994
        formula_constant LN_2_HEAD
        decimal .6931471805599          ; to as many places as LN_10
        formula_constant LN_REST
        decimal 4.6E-14                 ; what each of those two lacks
        formula_constant LOG10_E
        decimal .4343                   ; enough to choose a power of ten
        formula_constant LESS_LN_10_HEAD
        decimal -2.302585               ; -ln 10 in two parts, the first short
        formula_constant LESS_LN_10_TAIL
        decimal -9.2994045684018E-8
        formula_constant QUARTER_PI
        decimal .78539816339745
        formula_constant TWO_OVER_PI
        decimal .63661977236758
        formula_constant LESS_HALF_PI_HEAD
        decimal -1.570796               ; -pi / 2 likewise
        formula_constant LESS_HALF_PI_TAIL
        decimal -3.2679489661923E-7

; VALUE = x
fetch           macro   x
                db      x + STEP_FETCH
                endm

; x = VALUE
keep            macro   x
                db      x + STEP_KEEP
                endm

; VALUE = VALUE + x
plus            macro   x
                db      x + STEP_PLUS
                endm

; VALUE = VALUE - x
minus           macro   x
                db      x + STEP_MINUS
                endm

; VALUE = VALUE * x
times           macro   x
                db      x + STEP_TIMES
                endm

; VALUE = x / VALUE
under           macro   x
                db      x + STEP_UNDER
                endm

; The end of a formula.
done            macro
                db      0
                endm

; By operation, from STEP_FETCH.
step_routines:
        dw      load_value, store_value, float_add, subtract_operand, float_multiply, divide_by_operand, float_divide

; Work through the steps that follow the call, up to `done`.
; Clobbers: A, DE
; Errors:   OV, /0
formula:
        xthl
        push    b
.step:  mov     a,m
        inx     h
        ora     a
        jz      .done
        push    h
        call    formula_step
        pop     h
        jmp     .step
.done:  pop     b
        xthl
        ret

; Take the step A.
; Clobbers: all
formula_step:
        ; Push the operation's routine, to be returned to. C = the operation.
        mov     b,a
        ani     STEP_OPERATIONS
        mov     c,a
        add     a
        lxi     h,step_routines - 2
        call    add_a_to_hl
        xchg
        lhlx
        push    h

        ; HL = the cell or the constant. Arithmetic takes it as the operand.
        mov     a,b
        sub     c
        lxi     h,formula_cells
        cpi     FIRST_CONSTANT
        jc      .found
        lxi     h,formula_constants - FIRST_CONSTANT
.found: call    add_a_to_hl
        mov     a,c
        cpi     STEP_PLUS
        rc
        jmp     load_operand

; Take the step C, B times, perhaps none.
; Clobbers: all
repeat_step:
        dcr     b
        rm
        push    b
        mov     a,c
        call    formula_step
        pop     b
        jmp     repeat_step

; VALUE = VALUE - operand.
; Clobbers: all
subtract_operand:
        call    float_subtract
        jmp     negate_float
