; The telephone line: dialling, waiting for a carrier, and log-on sequences.

DELAY_TURNS_PER_MS equ  148                     ; of phone_delay's loop, beside the tick interrupt
PERIOD_MS       equ     420
PAUSE_PERIODS   equ     5
BETWEEN_DIGITS_PERIODS equ 2
PULSE_BREAK_MS  equ     60                      ; at 10 pulses a second
PULSE_MAKE_MS   equ     40
PULSES_FOR_ZERO equ     10

; Clobbers: A, BC
; Pinned:   5310h
wait_2_seconds:
        mvi     a,PAUSE_PERIODS
        fallthrough

; Wait A times 0.42 s.
; Out:      A = 0
; Clobbers: BC
; Pinned:   5316h
wait_periods:
        call    wait_1_period
        dcr     a
        jnz     wait_periods
        ret

; Wait 0.42 s.
; Clobbers: BC
; Pinned:   531Ah
wait_1_period:
        lxi     b,PERIOD_MS * DELAY_TURNS_PER_MS
        fallthrough

; Wait BC turns of 16 T-states.
; Clobbers: BC
phone_delay:
        dcx     b
        jnk     phone_delay
        ret

; Dial a number, printing its digits. At a `<`, go online; otherwise hang up at the end.
; In:       HL = the number, ended by 00h or a colon
; Out:      carry, having hung up, for BREAK or when the setting is not the modem's
; Clobbers: all
; Pinned:   532Dh
phone_dial:
        ; Take the line, with the modem still off.
        in      PORT_B
        ori     PB_MODEM
        out     PORT_B
        mvi     a,PHONE_OFF_HOOK
        call    phone_connect.latch
.pause: call    wait_2_seconds
        ; Act on each character. Those that mean nothing are skipped.
.next:  call    check_break
        jc      .give_up
        call    this_char
        jz      phone_hang_up
        cpi     '<'
        jz      .online
        inx     h
        cpi     '='
        jz      .pause
        mov     e,a
        sui     '0'
        cpi     '9' - '0' + 1
        cc      phone_dial_digit
        jmp     .next
.online:
        call    phone_go_online
        rnc
        call    com_close
.give_up:
        call    phone_hang_up
        stc
        ret

; Print a digit and pulse it.
; In:       A = a digit's value, E = its character
; Clobbers: A, BC, E
phone_dial_digit:
        ora     a
        jnz     .count
        mvi     a,PULSES_FOR_ZERO
.count: mov     b,a
        mov     a,e
        put_char
        mov     e,b
.pulse: call    phone_break_line
        lxi     b,PULSE_BREAK_MS * DELAY_TURNS_PER_MS / 2
        call    .wait
        call    phone_take_line
        lxi     b,PULSE_MAKE_MS * DELAY_TURNS_PER_MS / 2
        call    .wait
        dcr     e
        jnz     .pulse
        mvi     a,BETWEEN_DIGITS_PERIODS
        jmp     wait_periods
.wait:  lda     DIAL_SPEED
        cpi     DIAL_SLOW
        push    b
        cz      phone_delay
        pop     b
        jmp     phone_delay

; Open the port as COM_SETTING says. For the modem, also take the line and wait for a carrier.
; Out:      carry for BREAK
; Errors:   NM
; Clobbers: all
phone_open:
        lxi     h,COM_SETTING
        call    com_open_setting
        call    phone_is_modem
        rnz
        call    phone_connect
        jmp     modem_wait_for_carrier

; Z if COM_SETTING names the modem. No carry.
; Clobbers: A
phone_is_modem:
        lda     COM_SETTING
        xri     'M'
        ret

; Wait for a carrier, then as phone_log_on.
; Out:      carry for BREAK, and at once if the setting is not the modem's
; Clobbers: all
; Pinned:   5390h
phone_go_online:
        call    phone_is_modem
        stc
        rnz
        push    h
        call    phone_open
        pop     h
        rc
        fallthrough

; Play a log-on sequence on the open port.
; In:       HL = the byte before it; it ends at `>` or 00h
; Out:      carry for BREAK
; Clobbers: A, BC, HL
; Pinned:   53C3h
phone_log_on:
        call    break_is_down
        rc
        ; = pauses, ?c waits for c, !c sends c whatever it is, and ^c sends its control code.
        call    .fetch
        cpi     '>'
        rz
        cpi     '='
        jz      .pause
        cpi     '?'
        jz      .await
        cpi     '!'
        jz      .literal
        cpi     '^'
        jnz     .send
        call    .fetch
        ani     CONTROL
        jmp     .send
.literal:
        call    .fetch
.send:  call    com_put
        jmp     phone_log_on
.pause: call    wait_2_seconds
        jmp     phone_log_on
        ; Show what arrives, up to the character at HL.
.await: call    .fetch
.byte:  call    com_get
        rc
        put_char
        cmp     m
        jnz     .byte
        jmp     phone_log_on
        ; A = the next character of the sequence.
.fetch: inx     h
        mov     a,m
        ora     a
        rnz
        pop     b                               ; the end, wherever it comes, ends the sequence
        ret
