; Whether BASIC waits. PACE is the user's choice, which the ROM only reads. The current program overrules it if its
; first line holds the words of fast_request, which it can do in a remark.

; Capitals and small letters both match.
fast_request:
        db      "PACE FAST", NUL

; Take up the pace that is wanted now. It is called as a command or a program starts, and twice a second after that.
; Clobbers: A
update_pace:
        call    keep_registers
        lda     PACE
        ora     a
        cnz     program_takes_any_pace
        lxi     h,pacing
        cmp     m
        rz
        mov     m,a
        jmp     forget_places                   ; the caches stay empty, so that searches take their time

; A = 0 if the current program asks for the fast pace, else FFh.
; Clobbers: DE, HL
program_takes_any_pace:
        lhld    PROGRAM_START
        inx     h
        mov     a,m                             ; the high byte of the link, which is 0 if there is no line
        inx     h
        inx     h

        ; Try each place after HL, until A, the byte at HL, ends the line.
.place: sui     1
        rc                                      ; with A = FFh
        inx     h
        push    h
        lxi     d,fast_request
.letter:
        ldax    d
        ora     a
        jz      pop_hl_ret
        call    upper_at
        xchg
        cmp     m
        xchg
        inx     h
        inx     d
        jz      .letter
        pop     h
        mov     a,m
        jmp     .place
