; Expressions, by precedence climbing. An operator's left operand waits on the stack.

; A relation is the set of outcomes that make it true. Being below 80h, it is never taken for a token.
IS_LESS         equ     1
IS_EQUAL        equ     2
IS_GREATER      equ     4

; Work out the expression at HL.
; Out:      the current value; HL, A and flags as this_char leaves them after it
; Clobbers: BC, DE
eval:
        dcx     h
        call    next_expression
        jmp     this_char

; Work out the expression that follows HL.
; Out:      the current value; HL = the first non-blank after it
; Clobbers: A, B, DE
next_expression:
        mvi     b,0
        fallthrough

; As next_expression, stopping at any operator whose level is below B. Keeps BC.
expression_from_level:
        ; Check the stack, and work out the first operand.
        push    b
        ldsi    0
        lda     FREE_MEMORY + 1
        inr     a
        cmp     d
        cnc     need_expression_stack           ; less than two pages apart
        call    read_operand

        ; Stop unless an operator of level B or above follows.
.operator:
        pop     b
        mov     a,m
        sui     TK_PLUS
        cpi     OPERATOR_COUNT
        rnc
        mov     e,m
        mvi     d,high operator_levels
        ldax    d
        cmp     b
        rc

        ; C = the operator, and B = the least level for its right operand. DE = the text, HL = VALUE_WORD.
        push    b
        mov     b,a
        inr     b
        mov     c,e
        cpi     LEVEL_RELATION
        cz      read_relation
        lda     VALUE_TYPE
        cpi     STRING
        xchg
        lhld    VALUE_WORD
        jz      .string
        jnc     .floating

        ; An integer waits on the stack while the right operand is worked out.
.integer:
        push    h
        xchg
        call    expression_from_level
        pop     d
        push    h
        call    apply_to_integer
        pop     h
        jmp     .operator

        ; So do the eight bytes of a floating value, which then go to `operand`.
.floating:
        mov     a,c
        cpi     TK_AND
        jnc     .cut
        push    h                               ; VALUE_WORD lies within VALUE
        lhld    VALUE
        push    h
        lhld    VALUE + 4
        push    h
        lhld    VALUE + 6
        push    h
        xchg
        call    expression_from_level
        xchg
        pop     h
        shld    operand + 6
        pop     h
        shld    operand + 4
        pop     h
        shld    operand
        pop     h
        shld    operand + VALUE_WORD - VALUE
        push    d
        call    apply_to_float
        pop     h
        jmp     .operator

        ; The operators from AND on take integers, so the left operand is cut first.
.cut:   push    d
        push    b
        call    to_int
        pop     b
        pop     d
        jmp     .integer

        ; A string waits as the address of its descriptor.
.string:
        push    h
        xchg
        call    expression_from_level
        pop     d
        push    h
        call    apply_to_string
        pop     h
        jmp     .operator

; Read a run of the signs <, = and >.
; In:       HL = the first
; Out:      C = the relation; HL = the byte before the right operand
; Clobbers: A
; Errors:   SN for the same sign twice
read_relation:
        mvi     c,0
.sign:  mvi     a,TK_LESS
        sub     m
        cpi     TK_LESS - TK_GREATER + 1
        jnc     .done
        add     a
        jnz     .outcome                        ; IS_EQUAL or IS_GREATER; < gave 0
        inr     a
.outcome:
        xra     c
        cmp     c
        jc      error_sn
        mov     c,a
        next_char
        jmp     .sign
.done:  dcx     h
        ret
        assert  TK_LESS - TK_EQUAL == IS_EQUAL / 2 && TK_LESS - TK_GREATER == IS_GREATER / 2 && IS_LESS == 1
