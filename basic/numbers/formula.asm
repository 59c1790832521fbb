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
        db      41h,10h,00h,00h,00h,00h,00h,00h
        formula_constant HALF
        db      40h,50h,00h,00h,00h,00h,00h,00h
        formula_constant WORD_RANGE
        db      45h,65h,53h,60h,00h,00h,00h,00h
        formula_constant LN_2
        db      40h,69h,31h,47h,18h,05h,59h,94h    ; cut, not rounded, so that LOG(8)/LOG(2) is 3
        formula_constant LN_10
        db      41h,23h,02h,58h,50h,92h,99h,40h
        formula_constant LN_2_HEAD
        db      40h,69h,31h,47h,18h,05h,59h,90h    ; to as many places as LN_10
        formula_constant LN_REST
        db      33h,46h,00h,00h,00h,00h,00h,00h    ; what each of those two lacks
        formula_constant LOG10_E
        db      40h,43h,43h,00h,00h,00h,00h,00h    ; enough to choose a power of ten
        formula_constant LESS_LN_10_HEAD
        db      0C1h,23h,02h,58h,50h,00h,00h,00h    ; -ln 10 in two parts, the first short
        formula_constant LESS_LN_10_TAIL
        db      0B9h,92h,99h,40h,45h,68h,40h,18h
        formula_constant QUARTER_PI
        db      40h,78h,53h,98h,16h,33h,97h,45h
        formula_constant TWO_OVER_PI
        db      40h,63h,66h,19h,77h,23h,67h,58h
        formula_constant LESS_HALF_PI_HEAD
        db      0C1h,15h,70h,79h,60h,00h,00h,00h    ; -pi / 2 likewise
        formula_constant LESS_HALF_PI_TAIL
        db      0BAh,32h,67h,94h,89h,66h,19h,23h

; VALUE = x
fetch           macro   x
                db      x + STEP_FETCH
                endm

; x = VALUE
keep            macro   x
                db      x + STEP_KEEP
                endm

plus            macro   x
                db      x + STEP_PLUS
                endm

minus           macro   x
                db      x + STEP_MINUS
                endm

times           macro   x
                db      x + STEP_TIMES
                endm

; VALUE = x / VALUE
under           macro   x
                db      x + STEP_UNDER
                endm

done            macro
                db      0
                endm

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
        mov     b,a
        ani     STEP_OPERATIONS
        mov     c,a
        add     a
        lxi     h,step_routines - 2
        call    add_a_to_hl
        xchg
        lhlx
        push    h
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
