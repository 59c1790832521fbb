; ON ERROR GOTO and RESUME.

in_handler      var     1
resume_text     var     2                       ; the byte before the failed statement
resume_line     var     2

; Go to the handler if one is set and not already at work; otherwise report the error.
trap_or_report_error:
        lda     in_handler
        ora     a
        jnz     report_error
        lhld    CURRENT_LINE
        shld    resume_line
        lhld    statement_text
        shld    resume_text
        lhld    ERROR_HANDLER
        ora     h
        jz      report_error
        sta     in_handler
        jmp     go_to_line

; ON ERROR GOTO line, with HL at ERROR. Line 0 removes the handler, and within it reports the error after all.
; Errors:   SN, UL
on_error:
        next_char
        expect  TK_GOTO
        call    optional_line
        xchg
        shld    ERROR_HANDLER
        xchg
        rnz
        lda     in_handler
        ora     a
        rz
        call    return_to_failure
        shld    statement_text
        jmp     report_error

; RESUME [0], RESUME line and RESUME NEXT
; Errors:   RW, SN, UL
stmt_resume:
        lda     in_handler
        ora     a
        mvi     a,1
        sta     in_handler                      ; so that RW is never trapped
        jz      error_rw

        ; Read the rest, with Z pushed for NEXT. DE = the line, or 0. An error here is still one in the handler.
        mov     a,m
        cpi     TK_NEXT
        push    psw
        cz      advance_text
        call    optional_line
        call    expect_end

        ; Leave the handler.
        xra     a
        sta     in_handler
        sta     error_code
        pop     psw
        jz      .next
        xchg
        mov     a,h
        ora     a
        jnz     go_to_line
        call    return_to_failure
        jmp     restart_statement
.next:  call    return_to_failure
        inx     h
        jmp     skip_statement

; Make the failed statement's line the current one.
; Out:      HL = the byte before that statement
return_to_failure:
        lhld    resume_line
        shld    CURRENT_LINE
        lhld    resume_text
        ret
