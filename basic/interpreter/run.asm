; The statement loop, and the statements that start and stop it.

statement_text  var     2                       ; the byte before the running statement
continue_line   var     2

; Go on with the line at HL, as the statement loop's next step.
go_to_line:
        xchg
        lhld    frame_top
        sphl
        xchg
        dcx     h
        jmp     next_statement

; Go on after a statement that pushed or popped a frame. HL = its end.
next_statement_on_new_frame:
        ldsi    0
        xchg
        shld    frame_top
        xchg
        fallthrough

; Go on after a statement. HL = its end; the stack is at frame_top.
next_statement:
        lda     attention
        ora     a
        jnz     serve_attention
.served:
        mov     a,m
        cpi     ':'
        jz      run_statement
        ora     a
        jnz     error_sn
        mov     a,h
        cpi     high TOKEN_BUFFER
        jnc     basic_ready
        inx     h
        fallthrough

; Run the line at HL. The stack is at frame_top.
run_line:
        inx     h                               ; the link's high byte
        mov     a,m
        ora     a
        jz      ran_off_the_end
        ldhi    1
        lhlx
        shld    CURRENT_LINE
        xchg
        inx     h
        fallthrough

; Run the statement that follows HL. The stack is at frame_top.
run_statement:
        lxi     d,next_statement
        push    d
        fallthrough

; As run_statement, in place of the statement that jumps here.
restart_statement:
        shld    statement_text
        fallthrough

; Carry out the statement that follows HL.
execute_next:
        lda     pacing
        ora     a
        cnz     pace_statement
        inx     h
        mov     a,m
        add     a                               ; a token is doubled, for dispatch_doubled
        jc      .token
        jm      assignment                      ; from '@' up
        call    this_char
        rz
        add     a
        jnc     assignment
.token: jp      dispatch_doubled                ; below C0h; of the rest only MID$ is a statement
        expect  TK_MID
        jmp     stmt_mid

; The program has no more lines. HL = the last byte of its closing 00 00.
ran_off_the_end:
        lda     in_handler
        ora     a
        jnz     error_nr
        dcx     h
        dcx     h
        jmp     end_at

; END
stmt_end:
        rnz
        call    close_all_files
        xra     a
        sta     in_handler
        fallthrough

; Go to the prompt. CONT will go on at HL, the end of a statement.
end_at:
        dcx     h
        call    note_continuation
        jmp     basic_ready

; STOP
stmt_stop:
        rnz
        fallthrough

; Stop with the message Break. CONT will go on at HL, the end of a statement.
break_at:
        dcx     h
        call    note_continuation
        fallthrough

; Print Break and the line, and go to the prompt.
report_break:
        call    output_to_screen
        call    fresh_row
        call    put_inline
        dc      "Break"
        lhld    CURRENT_LINE
        jmp     end_message

; Make CONT run what follows HL, unless this is direct mode.
; Clobbers: A, HL
note_continuation:
        call    is_direct_mode
        rz
        shld    CONTINUE_TEXT
        lhld    CURRENT_LINE
        shld    continue_line
        ret

; CONT
; Errors:   CN
stmt_cont:
        call    forget_continuation
        mov     a,d
        ora     a
        jz      error_cn
        lhld    continue_line
        shld    CURRENT_LINE
        xchg
        jmp     restart_statement

; Make CONT impossible.
; Out:      DE = where it would have gone on, or 0
; Clobbers: HL
forget_continuation:
        lhld    CONTINUE_TEXT
        xchg
        lxi     h,0
        shld    CONTINUE_TEXT
        ret

; RUN [line]. With anything else after it, it runs a file.
; Errors:   UL
stmt_run:
        jz      .whole
        jnc     run_file
        call    close_all_files
        call    basic_reset
        call    line_reference
        xchg
        jmp     go_to_line
.whole: call    close_all_files
        fallthrough

; Reset, and run the current program from its first line. No file is closed.
basic_run:
        call    basic_reset
        call    update_pace
        lhld    PROGRAM_START
        jmp     go_to_line
