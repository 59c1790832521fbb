; The UART's format, and its clock: the 81C55's timer, which the beeper borrows.

RATE_110_BAUD           equ     2
HIGHEST_RATE            equ     9
DIVISOR_19200_BAUD      equ     8               ; doubled for each rate below
DIVISOR_110_BAUD        equ     1387

; The byte for PORT_UART_FORMAT, then the rate, as last set.
com_format      var     2
com_rate        equ     com_format+1

; Program the UART and its clock as they last were, if the port is open.
; Clobbers: A, DE, HL
com_restore:
        lda     COM_IS_OPEN
        ora     a
        rz
        lhld    com_format
        mov     a,l
        out     PORT_UART_FORMAT
        fallthrough

; Set the rate H, 1 to 9.
; Clobbers: A, DE
com_set_baud:
        mov     a,h
        sta     com_rate
        xchg
        lxi     h,DIVISOR_110_BAUD
        cpi     RATE_110_BAUD
        jz      .set
        lxi     h,DIVISOR_19200_BAUD / 2
.double:
        dad     h
        inr     a
        cpi     HIGHEST_RATE + 1
        jc      .double
.set:   xchg
        fallthrough

; Start the timer's square wave, with a period of DE T-states.
; Clobbers: A
start_timer:
        mov     a,e
        out     PORT_TIMER_LOW
        mov     a,d
        ori     TIMER_SQUARE_WAVE
        out     PORT_TIMER_HIGH
        mvi     a,PIO_START_TIMER
        out     PORT_PIO_COMMAND
        ret
