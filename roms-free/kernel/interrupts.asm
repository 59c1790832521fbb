; The interrupt entries, the 256 Hz tick, and the hooks.

ROUND_TICKS             equ     125
POWER_UNIT_ROUNDS       equ     12
IDLE_HOOKS              equ     29
REFUSING_HOOKS          equ     19
REFUSING_HOOK           equ     08DBh           ; the fixed address of error_fc, which programs compare with

; TRAP: the power is going.
        org     0024h
trap_entry:
        jmp     POWER_DOWN_VECTOR

; RST 5.5: the bar code reader.
        org     002Ch
wand_entry:
        jmp     WAND_VECTOR

; The `hook` restart.
        org     0038h
restart_7:
        jmp     call_hook

; Every program pays for this, so most ticks only count, and most scans only ask whether any key is down.
        org     003Ch
tick_entry:
        call    TICK_VECTOR
        push    psw
        push    h
        lxi     h,TICK_COUNTDOWN
        dcr     m
        cz      end_round
        lxi     h,scan_countdown
        dcr     m
        jm      scan_tick
        pop     h
        pop     psw
        ei
        ret

; The end of every third tick. HL = scan_countdown.
scan_tick:
        mvi     m,SCAN_TICKS - 1
        ; Drive every column at once. A = the rows that have a key down, or had a modifier.
        xra     a
        out     PORT_A
        in      PORT_B
        ani     ~PB_KEY_COLUMN_8 & 0FFh
        out     PORT_B
        lxi     h,MODIFIER_KEYS
        in      PORT_KEYBOARD
        cma
        ora     m
        cnz     notice_keys
        ; There is more to do only while keys settle or the cursor is on.
        lxi     h,scans_to_settle
        lda     CURSOR_ON
        ora     m
        jz      .done
        lxi     h,scan_and_blink
        call    long_tick_work
.done:  pop     h
        pop     psw
        ei
        ret

; Call for full scans, unless only modifiers are down and they are as before: NUM and CAPS LOCK may stay so all day.
; In:       every column is driven; HL = MODIFIER_KEYS
; Clobbers: A
notice_keys:
        in      PORT_KEYBOARD
        cma
        cmp     m
        jnz     start_scanning
        call    release_modifiers
        in      PORT_KEYBOARD
        inr     a
        rz
        fallthrough

; Have the whole matrix scanned until it has settled.
; Clobbers: A
start_scanning:
        mvi     a,SETTLING_SCANS + 1
        sta     scans_to_settle
        ret

; Scan the matrix until it has settled, and blink the cursor if it is on.
; Clobbers: all
scan_and_blink:
        lxi     h,scans_to_settle
        mov     a,m
        ora     a
        jz      .blink
        dcr     m
        call    scan_matrix
.blink: lda     CURSOR_ON
        ora     a
        rz
        jmp     blink_cursor

; HL = TICK_COUNTDOWN.
; Clobbers: A, HL
end_round:
        mvi     m,ROUND_TICKS
        lxi     h,count_round
        fallthrough

; Call HL with the UART's interrupt let in, as its next byte cannot wait that long, but not the next tick.
; Clobbers: A, HL
long_tick_work:
        push    d
        push    b
        call    mask_tick
        ei
        call    call_hl
        mvi     a,0FFh
        out     PORT_A                          ; so that an interrupted break_is_down reads no other column
        pop     b
        pop     d
        di
        jmp     allow_tick

; Twice a second: the clock, the alarm and the time to auto power-off.
; Clobbers: all
count_round:
        call    call_attention                  ; BASIC looks at PACE, which a host may change at any time
        call    look_at_clock
        ; Is it the alarm's time? B = alarm_second as the last look left it.
        lxi     h,LIVE_CLOCK_DIGITS
        lxi     d,ALARM_DIGITS
        mvi     b,TIME_DIGIT_COUNT
        call    compare_bytes
        lxi     h,alarm_second
        mov     b,m
        mvi     m,0
        jnz     .power
        lda     ALARM_DIGITS
        inr     a
        mov     m,a
        lxi     h,ALARM_TRAP
        cmp     b                               ; a second makes one event, though it is seen twice
        cnz     note_event
        ; A running program keeps the machine awake. Count a unit off every POWER_UNIT_ROUNDS.
.power: call    is_direct_mode
        cnz     stay_awake
        lxi     h,ROUND_COUNTDOWN
        dcr     m
        rnz
        mvi     m,POWER_UNIT_ROUNDS
        inx     h
        assert  POWER_COUNTDOWN == ROUND_COUNTDOWN + 1, "the count steps from one to the other"
        mov     a,m
        ora     a
        rz
        dcr     m
        ret

; RST 7: call the hook whose offset follows the instruction, with every register as it is.
call_hook:
        ; Step the return address over the offset.
        xthl
        inx     h
        xthl
        push    h
        push    d
        push    psw
        ; E = the offset, from before that address; HL = the hook.
        ldsi    6
        lhlx
        dcx     h
        mov     e,m
        mvi     d,0
        lxi     h,HOOKS
        dad     d
        xchg
        lhlx
        ; Return into the hook, with the caller's HL.
        pop     psw
        pop     d
        xthl
        ret

; What a hook that is not in use points at. Programs compare with this address.
        org     7FF3h
idle_hook:
        ret

; Give every hook its cold value.
; Clobbers: BC, DE, HL
reset_hooks:
        lxi     d,HOOKS
        lxi     h,idle_hook
        mvi     b,IDLE_HOOKS
        call    .fill
        lxi     h,REFUSING_HOOK
        mvi     b,REFUSING_HOOKS
.fill:  shlx
        inx     d
        inx     d
        dcr     b
        jnz     .fill
        ret
