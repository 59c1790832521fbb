; Slack: a run of 00h bytes after the last program, kept while text is loaded into one. New lines take their room
; from it, so the files above move once for many lines and not once for each. It lies below TEXT_FILES, but to a
; warm start it is an editor's gap at the start of the first text file.

SLACK_STEP      equ     1024
LEAST_SLACK     equ     512                     ; more than any line needs

; Its size, or 0.
slack           var     2

; Have slack enough for a line or, if memory is too short for that, none.
; Clobbers: all
top_up_slack:
        lda     slack+1
        cpi     high LEAST_SLACK
        rnc
        lhld    TEXT_FILES
        dcx     h
        lxi     b,SLACK_STEP
        call    open_gap
        jc      release_slack
        lhld    slack
        dad     b
        shld    slack
        ret

; As reserve_gap, when there is slack.
gap_from_slack:
        call    keep_registers
        push    h
        call    find_slack
        push    h
        mov     h,d
        mov     l,e
        mov     d,b
        mov     e,c
        call    subtract_de
        shld    slack
        pop     h
        mvi     a,FLAG_TEXT|FLAG_CODE
        jmp     start_opening

; Out:      HL = the first byte of the slack, DE = its size
; Clobbers: A
find_slack:
        lhld    slack
        xchg
        lhld    TEXT_FILES
        jmp     subtract_de

; Give the slack, if there is any, back to free memory.
; Clobbers: A
release_slack:
        call    keep_registers
        call    find_slack
        mov     a,d
        ora     e
        rz
        mov     b,d
        mov     c,e
        call    close_gap
        xra     a
        sta     gap_was_zeroed
        fallthrough

; Note that there is no slack.
; Clobbers: HL
forget_slack:
        lxi     h,0
        shld    slack
        ret
