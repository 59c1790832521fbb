; KEY and INKEY$.

; KEY n,text and KEY LIST
; Errors:   SN, TM, FC
key_text:
        cpi     TK_LIST
        jz      list_keys
        call    eval_byte
        mov     a,e
        dcr     a
        cpi     FUNCTION_KEY_COUNT
        jnc     error_fc
        push    psw
        expect  ','
        call    eval_string
        pop     psw

        ; HL = the key's place. DE = the text, of which C bytes fit; none of them may be 00h.
        push    h
        call    function_key_text
        mov     a,b
        cpi     FUNCTION_KEY_BYTES
        jc      .fits
        mvi     b,FUNCTION_KEY_BYTES - 1
.fits:  mov     c,b
        push    d
        inr     b
.check: dcr     b
        jz      .store
        ldax    d
        inx     d
        ora     a
        jnz     .check
        jmp     error_fc

        ; Store it among the keys in use, and among those that BASIC gets back from the applications.
.store: push    h
        mvi     b,FUNCTION_KEY_BYTES
        call    zero_bytes
        pop     d
        pop     h
        push    d
        call    copy_up
        pop     d
        lxi     h,BASIC_FUNCTION_KEYS - FUNCTION_KEYS
        dad     d
        mvi     b,FUNCTION_KEY_BYTES
        call    copy_de_to_hl
        pop     h
        jmp     redraw_labels

; KEY LIST, with HL at LIST
list_keys:
        next_char
        push    h
        lxi     h,FUNCTION_KEYS
        mvi     c,FUNCTION_KEY_COUNT / 2
.line:  call    .text
        call    put_inline
        dc      "   "
        call    .text
        call    put_newline
        dcr     c
        jnz     .line
        pop     h
        ret

.text:  mvi     b,FUNCTION_KEY_BYTES
        jmp     put_visible

; INKEY$. A BREAK is left for the interpreter to find, unless keys are raw.
fn_inkey:
        hook    HOOK_KEY_READY
        call    break_is_pending
        cz      keys_are_raw
        cnz     key_waits
        mvi     a,0
        jz      new_string
        call    next_character
        jnc     .character
        xra     a
.character:
        mov     b,a
        mvi     a,1
        call    new_string
        mov     a,b
        stax    d
        ret
