; What the period pace adds to each kind of operation, in T-states: about what the factory ROM takes beyond this one.
; The figures are fitted to the factory's times for the workloads of test/bench, and for a dot, a character, CLS and
; a scroll. A kind that none of those measures is made to take about 2.3 times as long, as the measured ones do.

; A cost is kept in a byte, as a count of short waits or, with bit 7 set, of long ones.
SHORT_WAIT      equ     50
LONG_WAIT       equ     64 * SHORT_WAIT
LONG_COST       equ     80h

encode_cost     macro   t_states
                if      t_states < LONG_COST * SHORT_WAIT
encoded_cost    set     t_states / SHORT_WAIT
                else
encoded_cost    set     LONG_COST + (t_states + LONG_WAIT / 2) / LONG_WAIT
                endif
                assert  encoded_cost < 100h, "the cost is too great"
                endm

cost            macro   name, t_states
                encode_cost t_states
name            equ     encoded_cost
                endm

; ==== Operations, each charged where it is carried out ====

        cost    STATEMENT_COST, 150
        cost    VARIABLE_COST, 200
        cost    SUBSCRIPT_COST, 850
        cost    JUMP_COST, 500
        cost    DIGIT_COST, 200                 ; of a constant
        cost    FLOAT_ADD_COST, 2300
        cost    FLOAT_COMPARE_COST, 1000
        cost    FLOAT_MULTIPLY_COST, 2500
        cost    LONG_MULTIPLY_COST, 5000        ; more, for long factors
        cost    EXACT_DIVIDE_COST, 12800
        cost    LONG_DIVIDE_COST, 32000
        cost    SERIES_COST, 96000              ; in a logarithm, a power or a trigonometric function
        cost    INTEGER_TO_FLOAT_COST, 500
        cost    FLOAT_TO_INTEGER_COST, 800
        cost    PRINTED_BYTE_COST, 700          ; of a string, wherever it goes
        cost    PRINTED_DIGIT_COST, 1000
        cost    FILE_BYTE_COST, 1300             ; read from RAM
        cost    SCREEN_CODE_COST, 1000
        cost    PRINT_AT_COST, 5000
        cost    ERASED_CELL_COST, 2000
        cost    MOVED_ROW_COST, 86400
        cost    LINE_DOT_COST, 950
        cost    BOX_DOT_COST, 1200

; ==== Keywords, in the order of their tokens ====

; In place of a cost: what follows is not paid for in advance, or is the rest of the line and is passed over.
ENDS_SCAN       equ     0
SKIPS_LINE      equ     1
USUAL_COST      equ     400 / SHORT_WAIT        ; of a keyword that is not listed

next_keyword    set     TK_END

keyword_byte    macro   token, byte
                ds      token - next_keyword, USUAL_COST
                db      byte
next_keyword    set     token + 1
                endm

keyword         macro   token, t_states
                encode_cost t_states
                keyword_byte token, encoded_cost
                endm

; A byte for each token.
keyword_costs:
        keyword TK_FOR, 2000
        keyword TK_NEXT, 250
        keyword_byte TK_DATA, SKIPS_LINE
        keyword TK_INPUT, 3000
        keyword TK_READ, 4000
        keyword_byte TK_GOTO, ENDS_SCAN
        keyword_byte TK_GOSUB, ENDS_SCAN
        keyword TK_RETURN, 1000                 ; and its GOSUB
        keyword_byte TK_REM, SKIPS_LINE
        keyword_byte TK_ELSE, SKIPS_LINE
        keyword TK_PRINT, 1000
        keyword TK_PSET, 1000
        keyword TK_PRESET, 1000
        keyword TK_USING, 28800
        keyword TK_STRING, 1000
        keyword TK_INSTR, 1000
        keyword TK_INKEY, 1200
        keyword_byte TK_THEN, ENDS_SCAN
        keyword TK_TIMES, 1500
        keyword TK_AND, 600
        keyword TK_OR, 600
        keyword TK_XOR, 600
        keyword TK_MOD, 2700
        keyword TK_INT_DIVIDE, 2700
        keyword TK_INT, 1000
        keyword TK_SQR, 300000
        keyword TK_RND, 16000
        keyword TK_EOF, 2000
        keyword TK_STR, 2000
        keyword TK_VAL, 2000
        keyword TK_CHR, 700
        keyword TK_LEFT, 1000
        keyword TK_RIGHT, 1000
        keyword TK_MID, 1000
        keyword_byte TK_APOSTROPHE, SKIPS_LINE
