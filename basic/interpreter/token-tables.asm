; What each token does. Both tables are pinned where a token indexes them without any addition.

; How tightly the operators bind.
LEVEL_IMP       equ     1
LEVEL_EQV       equ     2
LEVEL_XOR       equ     3
LEVEL_OR        equ     4
LEVEL_AND       equ     5
LEVEL_RELATION  equ     6
LEVEL_SUM       equ     7
LEVEL_MOD       equ     8
LEVEL_INT_DIVIDE equ    9
LEVEL_PRODUCT   equ     10
LEVEL_POWER     equ     11

FIRST_OF_KEYWORD equ    80h

LEVELS_PAGE     equ     200h
ROUTINES_PAGE   equ     300h

; An operator's token is the low byte of its level's address.
        org     LEVELS_PAGE + TK_PLUS
operator_levels:
        db      LEVEL_SUM, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_PRODUCT, LEVEL_POWER
        db      LEVEL_AND, LEVEL_OR, LEVEL_XOR, LEVEL_EQV, LEVEL_IMP, LEVEL_MOD, LEVEL_INT_DIVIDE
        db      LEVEL_RELATION, LEVEL_RELATION, LEVEL_RELATION
OPERATOR_COUNT  equ     $ - operator_levels

; Twice a token is the low byte of the place that holds its routine's address.
        org     ROUTINES_PAGE
token_routines:
        ; Statements
        dw      stmt_end, stmt_for, stmt_next, skip_statement                   ; END FOR NEXT DATA
        dw      stmt_input, stmt_dim, stmt_read, assignment                     ; INPUT DIM READ LET
        dw      stmt_goto, stmt_run, stmt_if, stmt_restore
        dw      stmt_gosub, stmt_return, skip_line, stmt_stop                   ; GOSUB RETURN REM STOP
        dw      error_fc, skip_line, stmt_line, stmt_edit                       ; WIDTH ELSE LINE EDIT
        dw      stmt_error, stmt_resume, stmt_out, stmt_on
        dw      error_fc, stmt_open, stmt_close, stmt_load                      ; DSKO$ OPEN CLOSE LOAD
        dw      stmt_merge, stmt_files, stmt_save, stmt_lfiles
        dw      stmt_lprint, stmt_def, stmt_poke, stmt_print
        dw      stmt_cont, stmt_list, stmt_llist, stmt_clear
        dw      stmt_cload, stmt_csave, stmt_time, stmt_date
        dw      stmt_day, stmt_com, stmt_com, stmt_key                          ; DAY$ COM MDM KEY
        dw      stmt_cls, stmt_beep, stmt_sound, stmt_lcopy
        dw      stmt_pset, stmt_preset, stmt_motor, stmt_max
        dw      stmt_power, stmt_call, stmt_menu, stmt_ipl
        dw      stmt_name, stmt_kill, stmt_screen, stmt_new
        assert  $ == token_routines + 2 * (TK_TAB - TK_END)

        ; Words within expressions
        dw      error_sn, error_sn, error_sn, fn_varptr                         ; TAB( TO USING VARPTR
        dw      fn_erl, fn_err, fn_string, fn_instr
        dw      error_fc, fn_inkey, fn_csrlin, error_sn                         ; DSKI$ INKEY$ CSRLIN OFF
        dw      fn_himem, error_sn, fn_not, error_sn                            ; HIMEM THEN NOT STEP

        ; Operators, for two integers
        dw      int_add, int_subtract, int_multiply, promote_left, promote_left
        dw      int_and, int_or, int_xor, int_eqv, int_imp, int_modulo, int_divide
        fallthrough

; The value of a variable that does not exist. It lies where the relations, which have no routines, leave room.
missing_value:
        ds      2 * (TK_SGN - TK_GREATER)
        assert  $ == token_routines + 2 * (TK_SGN - TK_END)

        ; Functions of one argument
        dw      fn_sgn, fn_int, fn_abs, fn_fre, fn_inp, fn_lpos, fn_pos, fn_sqr, fn_rnd
        dw      fn_log, fn_exp, fn_cos, fn_sin, fn_tan, fn_atn, fn_peek, fn_eof
        dw      error_fc, error_fc, fn_cint, fn_csng, fn_cdbl, fn_fix           ; LOC LOF ...
        dw      fn_len, fn_str, fn_val, fn_asc, fn_chr, fn_space

        dw      fn_left, fn_right, fn_mid, error_sn
        assert  $ == token_routines + 2 * (TK_APOSTROPHE + 1 - TK_END)

; Go to the routine of the token in A, which is at HL, as a statement is called.
dispatch_token:
        add     a
        fallthrough

; As dispatch_token, with the token already doubled.
dispatch_doubled:
        mov     e,a
        mvi     d,high token_routines
        push    h
        lhlx
        xthl
        inx     h                               ; next_char, without its call
        mov     a,m
        cpi     ':'
        rnc
        jmp     classify_low_char

; Each keyword has bit 7 set in its first character, and 80h ends the table.
; Pinned:   0080h, where program listers read it. Option ROMs leave their bank through the I of INPUT, which is a RET.
        org     0080h
keyword_table:
        include "keywords.generated"
.return         equ     keyword_table + 14
