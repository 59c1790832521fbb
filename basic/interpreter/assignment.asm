; Storing values in variables.

; Carry out `variable=expression` at HL. Also the statement LET.
; Out:      HL after it
; Clobbers: all
; Pinned:   09C3h
assignment:
        call    find_target
        fallthrough

; Carry out `=expression` at HL, for the variable of type A at DE.
assign_to:
        push    d
        push    psw
        mov     a,m
        cpi     TK_EQUAL
        jnz     error_sn
        call    next_expression
        pop     psw
        pop     d
        fallthrough

; Convert the current value to type A and store it at DE. A floating value stays current, as it was stored.
; Clobbers: A, BC, DE
; Errors:   TM, OV, OS
store_target:
        push    h
        push    d
        cpi     STRING
        jc      .integer
        jz      .string
        cpi     SINGLE
        jz      .single
        lda     VALUE_TYPE
        cpi     DOUBLE
        cnz     to_double
        pop     h
        call    store_value
        pop     h
        ret

.integer:
        lhld    VALUE_WORD
        lda     VALUE_TYPE
        cpi     INTEGER
        cnz     to_int
        pop     d
        shlx
        pop     h
        ret

.single:
        call    to_double
        call    round_single
        lxi     h,VALUE
        mvi     b,SINGLE
.copy:  pop     d
        call    copy_hl_to_de
        pop     h
        ret

.string:
        call    string_descriptor
        call    text_is_constant
        jc      .take
        lhld    STRINGS_TOP                     ; a result is taken over; other text is copied
        call    compare_with_text
        jc      .duplicate
        xchg
        call    is_newest_temporary
        xchg
        jz      .take
.duplicate:
        call    duplicate_string
.take:  lhld    VALUE_WORD
        call    drop_temporary
        mvi     b,STRING
        jmp     .copy
