; The operands of expressions: constants, variables, brackets, unary operators and function calls.

; Work out the operand that follows HL.
; Out:      the current value; HL = the first non-blank after it
; Clobbers: A, BC, DE
read_operand:
        ; A letter starts a variable. Functions of several arguments read their own.
        inx     h
        mov     a,m
        cpi     'A'
        jc      .low
        cpi     'Z' + 1
        jc      variable_value
        cpi     TK_SGN
        jc      .keyword
        cpi     TK_LEFT
        jnc     dispatch_token

        ; A function of one argument: work that out with the doubled token pushed, and call the routine.
        add     a
        push    psw
        ani     ~(2 * (TK_LOF - TK_LOC))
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

        ; Below the letters: a constant, a bracket or a blank.
.low:   cpi     ':'
        jz      error_mo
        jnc     error_sn
        cpi     '0'
        jnc     number_constant
        cpi     '('
        jz      .inside
        cpi     ' '
        jz      read_operand
        cpi     QUOTE
        jz      string_literal
        cpi     '.'
        jz      read_number
        ora     a
        jz      error_mo
        call    is_tab_or_line_feed
        jc      read_operand

        ; An expression in brackets.
.bracket:
        cpi     '('
        jnz     error_sn
.inside:
        call    next_expression
        mov     a,m
        cpi     ')'
        jnz     error_sn
        jmp     advance_text

        ; A token below the functions: a word such as ERR or NOT, or a sign.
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

        ; A statement's token. If it is a function too, return into that with HL after the token.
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

; NOT x, which takes in every operator down to the relations
; Errors:   TM, OV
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
        mov     b,h
        mov     c,l
        call    read_digits
        jc      .general                        ; first: a 0 that is one digit too many also leaves Z

        ; It is a plain integer unless an exponent, a point or a suffix follows, or it is above 32767.
        jz      .whole
        cpi     'E' + 1
        jnc     .whole
        cpi     'D'
        jnc     .general
        cpi     '.'
        jz      .general
        cpi     '%' + 1
        jc      .general
.whole: xra     a
        ora     d
        jm      .general
        xchg
        shld    VALUE_WORD
        xchg
        mvi     a,INTEGER
        sta     VALUE_TYPE
        ret
.general:
        mov     h,b
        mov     l,c
        jmp     read_number

; As read_operand, for the variable or element whose first letter is at HL. A simple variable is not created.
variable_value:
        call    read_checked_name
        cpi     '('
        jz      .element
        cpi     '['
        jz      .element
        call    locate_simple
        jnc     load_variable
        lxi     d,missing_value
        jmp     load_variable
.element:
        call    find_element
        fallthrough

; Make the value of type A at DE the current value.
; Clobbers: A, BC, DE
load_variable:
        mov     b,h
        mov     c,l
        cpi     STRING
        jc      .integer
        xchg
        jz      .word                           ; a string is the address of its descriptor
        cpi     SINGLE
        jz      .single
        call    load_value
        mov     h,b
        mov     l,c
        ret
.single:
        call    load_value
        call    clear_last_four
        mov     h,b
        mov     l,c
        ret
.integer:
        lhlx
.word:  shld    VALUE_WORD
        sta     VALUE_TYPE
        mov     h,b
        mov     l,c
        ret
