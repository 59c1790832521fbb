; The operands of expressions: constants, variables, brackets, unary operators and function calls.

; Work out the operand that follows HL.
; Out:      the current value; HL = the first non-blank after it
; Clobbers: A, BC, DE
read_operand:
        next_char
        jc      number_constant
        jz      error_mo
        cpi     'A'
        jc      .sign
        cpi     'Z' + 1
        jc      variable_value
        cpi     TK_SGN
        jc      .keyword
        cpi     TK_LEFT
        jnc     dispatch_token
        add     a
        push    psw
        ani     ~2
        cpi     low (2 * TK_LOC)                ; LOC and LOF are refused whatever follows them
        jz      error_fc
        next_char
        call    .bracket
        pop     psw
        push    h
        mov     e,a
        mvi     d,high token_routines
        lhlx
        call    call_hl
        pop     h
        ret

.sign:  cpi     QUOTE
        jz      string_literal
        cpi     '.'
        jz      read_number
.bracket:
        cpi     '('
        jnz     error_sn
        call    next_expression
        expect  ')'
        ret

.keyword:
        cpi     TK_TAB
        jc      .statement_word
        cpi     TK_PLUS
        jc      dispatch_token
        jz      read_operand
        cpi     TK_MINUS
        jnz     error_sn
        mvi     b,LEVEL_POWER
        call    expression_from_level
        push    h
        call    negate_value
        pop     h
        ret

.statement_word:
        push    h
        lxi     h,statement_functions
        call    find_in_table
        jnc     error_sn
        xthl
        next_char
        ret

; The keywords of statements that are also functions.
statement_functions:
        db      TK_TIME
        dw      fn_time
        db      TK_INPUT
        dw      fn_input
        db      TK_DATE
        dw      fn_date
        db      TK_DAY
        dw      fn_day
        db      TK_MAX
        dw      fn_max
        db      NUL

fn_not:
        dcx     h
        mvi     b,LEVEL_RELATION
        call    expression_from_level
        push    h
        call    to_int
        call    int_not
        pop     h
        ret

; As read_operand, for a number whose first digit is in A and at HL. Plain integers are quick.
number_constant:
        push    h
        call    read_digits
        jz      .whole
        jc      .general
        cpi     'E' + 1
        jnc     .whole
        cpi     'D'
        jnc     .general
        cpi     '.'
        jz      .general
        cpi     '%' + 1
        jc      .general
.whole: mov     a,d
        ora     a
        jm      .general
        xthl
        xchg
        shld    VALUE_WORD
        mvi     a,INTEGER
        sta     VALUE_TYPE
        pop     h
        ret
.general:
        pop     h
        jmp     read_number

; As read_operand, for the variable or element whose first letter is at HL. A simple variable is not created.
variable_value:
        call    read_checked_name
        cpi     '('
        jz      .element
        cpi     '['
        jz      .element
        call    locate_simple
        lda     name_type
        jnc     load_variable
        lxi     d,missing_value
        jmp     load_variable
.element:
        call    find_element
        fallthrough

; Make the value of type A at DE the current value.
; Clobbers: A, BC, DE
load_variable:
        push    h
        cpi     SINGLE
        jc      .word
        xchg
        jz      .single
        call    load_value
        pop     h
        ret
.single:
        call    load_value
        call    clear_last_four
        pop     h
        ret
.word:  sta     VALUE_TYPE
        xchg
        rrc
        jc      .store                          ; a string is the address of its descriptor
        xchg
        lhlx
.store: shld    VALUE_WORD
        pop     h
        ret
