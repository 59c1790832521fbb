; The beeper.

; A unit of length is 49,064 T. The ticks, which go on so that no key is missed, take about a fortieth of it.
TONE_UNIT_TURNS         equ     2390            ; of 20 T
BEEP_HALF_CYCLE_TURNS   equ     82              ; of 14 T; with the rest of the loop, 1006 Hz

; Sound 2,457,600 / DE Hz for B fiftieths of a second, or until a BREAK.
; Clobbers: A
tone:
        inr     b
        dcr     b
        rz
        call    keep_registers
        call    start_timer
        ; Connect the timer to the beeper.
        in      PORT_B
        ori     PB_BEEPER
        ani     ~PB_TONE_OFF & 0FFh
        out     PORT_B
        ; B = the units left.
.unit:  lxi     h,TONE_UNIT_TURNS
.turn:  dcx     h
        nop
        jnk     .turn
        call    break_is_pending
        jz      .end
        dcr     b
        jnz     .unit
        ; Give the timer back to the UART.
.end:   in      PORT_B
        ori     PB_TONE_OFF
        out     PORT_B
        jmp     com_restore

; 128 cycles by hand, which leaves the timer to the UART.
; Clobbers: A, BC
beep:
        call    mask_tick
        mvi     b,0
.half:  call    click
        mvi     c,BEEP_HALF_CYCLE_TURNS
.turn:  dcr     c
        jnz     .turn
        dcr     b
        jnz     .half
        jmp     unmask_tick

; As click, unless SOUND is OFF. It takes 87 T with its call either way, for loops that time a signal.
; Clobbers: A, B
echo_edge:
        lda     SOUND_IS_OFF
        cpi     1
        sbb     a
        ani     PB_BEEPER
        mov     b,a
        in      PORT_B
        xra     b
        out     PORT_B
        ret

; Flip the beeper's level once.
; Clobbers: A
click:
        in      PORT_B
        xri     PB_BEEPER
        out     PORT_B
        ret
