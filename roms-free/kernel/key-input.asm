; The program's side of the keyboard: taking keys from the type-ahead, and BREAK and PAUSE.

; Values of `typing`.
TYPING_TEXT             equ     01h
TYPING_PASTE            equ     80h

; Empty the type-ahead, and drop any function key text or paste under way.
; Out:      A = 0; carry, for the callers that report a BREAK
flush_keys:
        xra     a
        sta     KEY_COUNT
        sta     typing
        stc
        ret

; Take the oldest entry of the type-ahead, without waiting.
; Out:      Z if there is none. Otherwise A = a character, or with carry a special key.
poll_key:
        lda     KEY_COUNT
        ora     a
        rz
        call    keep_registers
        call    mask_tick
        lxi     h,KEY_COUNT
        dcr     m
        ; BC = the bytes of the entries that stay. Take the first, and move them down.
        mov     a,m
        add     a
        mov     c,a
        mvi     b,0
        inx     h
        xchg
        lhlx
        push    h
        lxi     h,KEY_BUFFER + 2
        call    copy_up
        call    unmask_tick
        ; H = SPECIAL_ENTRY or 0, which gives the carry; B = 0, which gives NZ.
        pop     h
        mov     a,h
        ral
        inr     b
        mov     a,l
        ret

; As poll_key, but waits, with the cursor showing. Taking a BREAK this way keeps it from stopping BASIC.
wait_key:
        call    await_key
        rc
        fallthrough

; If the character A is the pending BREAK, that is pending no more. No carry.
accept_character:
        cpi     CTRL_C
        jz      drop_interruption
        ora     a
        ret

; The same as wait_key, but a BREAK stays pending.
await_key:
        call    stay_awake
        call    switch_wait_cursor
.look:  lda     KEY_COUNT
        cpi     1
        sbb     a                               ; FFh while there is no key, else 0
        sta     WAITING_FOR_KEY
        jz      .take
        call    idle
        jmp     .look
.take:  call    poll_key
        fallthrough

; Show the cursor for a wait, or put it back as it was before. Keeps the flags too.
switch_wait_cursor:
        push    psw
        lda     CURSOR_ON
        xri     CURSOR_FOR_WAIT
        sta     CURSOR_ON
        call    remove_cursor
        pop     psw
        ret

; Drop keys until a space.
; Clobbers: A
wait_for_space:
        call    get_key
        cpi     ' '
        jnz     wait_for_space
        ret

; Wait for a character. A function key or PASTE gives its text, one character a call; LABEL and PRINT do their
; work and give 00h, as does a function key while keys are raw.
; Out:      A = the character; no carry
get_key:
        call    get_key_or_function
        rnc
        xra     a
        ret

; The same, but while keys are raw F1 to F8 give carry and A = 0 to 7.
get_key_or_function:
        hook    HOOK_GET_KEY
        call    next_character
        rc
        jmp     accept_character

; The same, without the hook, and leaving a BREAK pending.
next_character:
        call    keep_registers
        lda     typing
        ora     a
        jnz     next_typed
        call    await_key
        rnc
        ; A = a special key.
        cpi     KEY_LABEL
        jc      .function_key
        jz      .label
        cpi     KEY_SHIFT_PRINT
        jz      .list
        jc      .print
        ; PASTE types from offset 0 in its buffer.
        lxi     h,0
        mvi     a,TYPING_PASTE
        jmp     .start
.label: call    label_key
        xra     a
.print: cc      print_screen
        xra     a
        ret
.list:  lda     ERROR_EXIT + 1                  ; the menu and the applications set this, and have no LLIST
        ora     a
        lxi     h,list_command
        jz      .text
        xra     a
        ret
        ; A = F1 to F8, from 0.
.function_key:
        mov     c,a
        call    keys_are_raw
        mov     a,c
        stc
        rnz
        call    function_key_text
.text:  mvi     a,TYPING_TEXT
        ; HL = what to type, A = its kind.
.start: call    start_typing
        fallthrough

; Take the next character of the text under way, or 00h if it is empty. A pasted CR LF counts as one CR.
; Out:      A; no carry
; Clobbers: BC, DE, HL
next_typed:
        call    peek_typed
        mov     c,a
        cnz     step_typed
        cpi     LF
        jnz     .done
        lda     typing
        add     c
        cpi     TYPING_PASTE + CR
        cz      step_typed
.done:  mov     a,c
        ora     a
        ret

; Have the text at HL, which ends in 00h and is not empty, typed ahead of any key.
; Clobbers: A
type_text:
        mvi     a,TYPING_TEXT
        fallthrough

; The same, for HL of the kind A, as `typing` has it.
start_typing:
        sta     typing
        shld    typing_at
        ret

; Step to the next character, then as peek_typed.
step_typed:
        lhld    typing_at
        inx     h
        shld    typing_at
        fallthrough

; A = the next character of the text under way. At its end: A = 0, Z, and it is under way no more.
; Clobbers: DE, HL
peek_typed:
        lhld    typing_at
        lda     typing
        ral
        mov     a,m
        jnc     .check
        ; A paste: HL is an offset. Past the buffer's end, A = 0.
        xchg
        lhld    PASTE_ENTRY + 1                 ; pasted program lines move the buffer, and CLEAR empties it
        dad     d
        xchg
        lhld    CODE_FILES
        dcx     h
        xchg
        compare_hl_de
        sbb     a
        ana     m
.check: ora     a
        rnz
        sta     typing
        ret

; What SHIFT-PRINT types in BASIC.
list_command:
        db      "llist", CR, 0

; Z if get_key would wait; otherwise as key_or_break.
; Clobbers: A
key_ready:
        hook    HOOK_KEY_READY
        fallthrough

; NZ if a key waits. For a pending BREAK also carry and A = 03h, and it is pending no more.
; Clobbers: A
key_or_break:
        call    break_is_pending
        jnz     key_waits
        call    take_break_or_pause
        stc
        ret

; NZ if next_character would not wait. No carry.
; Clobbers: A
key_waits:
        lda     typing
        ora     a
        rnz
        lda     KEY_COUNT
        ora     a
        ret

; Z while a BREAK is pending.
; Clobbers: A
break_is_pending:
        lda     interruption
        cpi     CTRL_C
        ret

; A = the pending CTRL_C or PAUSE, with NZ, and it is pending no more; or 0 and Z. No carry.
take_break_or_pause:
        lda     interruption
        ora     a
        rz
        fallthrough

; Forget the pending BREAK or PAUSE. Keeps the flags too.
drop_interruption:
        push    psw
        xra     a
        sta     interruption
        pop     psw
        ret

; Serve a pending PAUSE or BREAK. A PAUSE holds until the next of either.
; Out:      carry for a BREAK, with the type-ahead emptied; never while keys are raw
; Clobbers: A
check_break:
        lda     interruption
        ora     a
        rz
        cpi     PAUSE
        jz      .hold
        call    drop_interruption
        call    keys_are_raw
        rnz
        jmp     flush_keys
.hold:  call    switch_wait_cursor
.sleep: hlt
        lda     interruption
        cpi     PAUSE
        jz      .sleep
        call    switch_wait_cursor
        jmp     check_break
