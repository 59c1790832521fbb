; The search that TEXT's Find and the address book share.

search_record   var     2

; Look for a text, without regard to the case of A-Z.
; In:       HL = where to start in a file with no gap; DE = the text, ended by 00h
; Out:      HL = the match, search_record = where its line or the search began; carry if there is none
; Clobbers: A, BC
search_text:
        shld    search_record
.try:   ldax    d
        ora     a
        rz
        xra     m
        ani     ~CASE_BIT & 0FFh                ; most places fail this quick test
        jnz     .step
        ; Compare the whole text here.
        push    h
        push    d
.same:  ldax    d
        ora     a
        jz      pop_de_hl_ret
        call    upper
        mov     b,a
        call    upper_at
        inx     h
        inx     d
        cmp     b
        jz      .same
        pop     d
        pop     h
        ; On by a character; after the end of a line a new record starts.
.step:  call    wrap_step
        jnc     .try
        jnz     search_text
        ret
