; Going off, and coming back to the same place.

RESUME_MARK_VALUE       equ     9C0Bh
RIM_MASKS               equ     07h
RIM_ENABLED             equ     08h
SIM_SET_MASKS           equ     08h

; Start the time to auto power-off afresh.
; Clobbers: A, but not the flags
stay_awake:
        lda     POWER_TIME
        sta     POWER_COUNTDOWN
        ret

; One turn of waiting for a key: sleep until an interrupt, ignore a PAUSE, and switch off once the time is up.
; The next power-on ends an INPUT$ as BREAK does.
; Clobbers: A
idle:
        call    unmask_tick
        hlt
        lda     interruption
        cpi     PAUSE
        cz      drop_interruption
        ; The time is up at 0, unless POWER CONT has made it 0 from the start.
        lda     POWER_COUNTDOWN
        ora     a
        rnz
        lda     POWER_TIME
        ora     a
        rz
        call    suspend
        ; The power is back.
        lda     key_wait
        cpi     WAIT_IN_INPUT_FUNCTION
        rnz
        call    keep_registers
        call    mask_tick
        mvi     a,CTRL_C
        mov     c,a
        call    note_break
        jmp     unmask_tick

; TRAP: the switch or the battery. At BASIC's prompt, or while TEXT waits for a key, the next start is a warm one.
; Anywhere else it resumes.
power_failing:
        push    psw
        lda     key_wait
        cpi     WAIT_AT_PROMPT
        jz      power_off
        push    h
        lda     CONSOLE_MODE
        lxi     h,CURSOR_ON
        ana     m
        pop     h
        cma
        ani     MODE_EDITOR
        assert  MODE_EDITOR == CURSOR_FOR_WAIT, "one bit tests both"
        cz      is_direct_mode                  ; programs set that mode too, to disable BREAK
        jz      power_off
        pop     psw
        fallthrough

; Switch off, and return at the next power-on. Keeps the flags too.
suspend:
        push    h
        push    d
        push    b
        push    psw
        rim                                     ; after a TRAP, this tells whether interrupts were enabled
        di
        mov     b,a
        in      PORT_B
        mov     c,a
        push    b
        lxi     h,0
        dad     sp
        shld    RESUME_STACK
        lxi     h,RESUME_MARK_VALUE
        shld    RESUME_MARK
        fallthrough

; Switch off for good.
power_off:
        di
        in      PORT_B
        ori     PB_POWER_OFF
        out     PORT_B
        hlt                                     ; never run: an emulated supply goes at once
        jmp     power_off

; The end of a start-up that finds the mark: go back into suspend's caller. If that was drawing, the redraw has
; done its work, so the rest of its bytes go to no driver.
resume:
        call    com_restore
        lhld    lcd_next
        call    redraw_screen
        di
        shld    lcd_next
        ; C = port B and B = the interrupt masks, as suspend pushed them.
        pop     b
        mov     a,c
        ani     ~PB_LCD_DRIVERS & 0FFh
        out     PORT_B
        xra     a
        out     PORT_A
        mov     a,b
        ani     RIM_MASKS
        ori     SIM_SET_MASKS
        sta     clock_was_cut
        sim
        mov     a,b
        ani     RIM_ENABLED
        jz      pop_all_ret
        ei
        jmp     pop_all_ret
