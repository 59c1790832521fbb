; Storing values in variables.

; [LET] variable=expression, at HL
; Out:      HL after it
; Clobbers: all
; Errors:   SN, and those of find_target and store_target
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
        ; The text pointer and the target wait on the stack. A double is stored as it is.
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

        ; An integer is cut.
.integer:
        lhld    VALUE_WORD
        lda     VALUE_TYPE
        cpi     INTEGER
        cnz     to_int
        pop     d
        shlx
        pop     h
        ret

        ; A single is rounded, and its first four bytes are stored.
.single:
        call    to_double
        call    round_single
        lxi     h,VALUE
        mvi     b,SINGLE
.copy:  pop     d
        call    copy_hl_to_de
        pop     h
        ret

        ; A string's descriptor is stored. Text in a program is shared, but none in string space ever is.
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
