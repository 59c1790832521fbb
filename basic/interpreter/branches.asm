; GOTO, GOSUB, RETURN, ON and IF.

; GOTO line
; Errors:   UL
stmt_goto:
        call    line_reference
        xchg
        dcx     h
        ret

; GOSUB line
; Errors:   UL, OM
stmt_gosub:
        call    line_reference
        pop     b                               ; the way back to the statement loop
        mvi     b,0
        fallthrough

; Push a GOSUB frame, and run a line. The frame holds its kind, B, the line number and the text pointer.
; In:       DE = the line; HL = within or at the end of the calling statement; B = 0, or a trap's number + 1
call_line:
        call    need_stack
        dcx     sp                              ; seven bytes, as on the factory ROM, so that FRE agrees
        push    h
        lhld    CURRENT_LINE
        push    h
        mvi     c,GOSUB_FRAME
        push    b
        lxi     h,0
        dad     sp
        shld    frame_top
        xchg
        jmp     run_line

; RETURN
; Errors:   RG
stmt_return:
        rnz

        ; Pass over the loops that were opened since the GOSUB.
        lhld    frame_top
        lxi     d,LOOP_SIZE
        skip1
.loop:  dad     d
        mov     a,m
        cpi     GOSUB_FRAME
        jc      error_rg
        jnz     .loop

        ; Pop its frame, and go on after the calling statement. B is 0 unless a trap called.
        sphl
        pop     b
        pop     h
        shld    CURRENT_LINE
        dcr     b
        cp      trap_returned
        pop     h
        inx     sp
        call    skip_statement
        jmp     next_statement_on_new_frame

; ON x GOTO line[,line...] and ON x GOSUB line[,line...]. The other forms of ON go on from here too.
; Errors:   SN, FC, UL
stmt_on:
        cpi     TK_ERROR
        jz      on_error
        sui     TK_TIME
        cpi     TK_KEY - TK_TIME + 1
        jc      on_trap
        call    eval_byte
        mov     c,a
        cpi     TK_GOSUB
        jz      .list
        cpi     TK_GOTO
        jnz     error_sn

        ; C = the keyword. Pass over x - 1 numbers; an x of 0 counts as 256, which is more than a line holds.
.list:  mov     b,e
.pick:  dcr     b
        mov     a,c
        jz      dispatch_token                  ; as if the keyword stood just before the chosen number
        call    next_line_number
        cpi     ','
        jz      .pick
        ret

; IF x[,] THEN part [ELSE part] and IF x GOTO line [ELSE part], where a part is a line number or statements
; Errors:   SN, TM
stmt_if:
        ; Work out x, and leave HL just before the first part. GOTO is itself that part.
        dcx     h
        call    next_expression
        mov     a,m
        cpi     ','
        cz      advance_text
        cpi     TK_THEN
        jz      .test
        cpi     TK_GOTO
        jnz     error_sn
        dcx     h
.test:  call    value_sign
        jz      .false

        ; Carry out the part that follows HL, as the rest of this statement.
.part:  next_char
        jc      stmt_goto
        dcx     h
        jmp     execute_next

        ; Look for the matching ELSE. Each IF on the way claims one, and strings and remarks hold none.
.false: lda     pacing
        ora     a
        cnz     pace_skipped_text
        mvi     b,0
.nested:
        inr     b                               ; the number of ELSEs still to pass
.scan:  inx     h
        mov     a,m
        sui     QUOTE + 1
        cpi     TK_IF - (QUOTE + 1)
        jc      .scan                           ; neither the end, a quote nor a token that counts
        mov     a,m
        cpi     TK_ELSE
        jz      .else
        jnc     .scan
        ora     a
        rz
        cpi     TK_IF
        jz      .nested
        cpi     TK_REM
        jz      skip_line
        cpi     QUOTE
        cz      skip_quoted
        jmp     .scan
.else:  dcr     b
        jnz     .scan
        jmp     .part
