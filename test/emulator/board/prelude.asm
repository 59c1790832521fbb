; The start of every chip test. A test runs from `main` with HL at RESULTS, adds bytes there with `report`,
; and ends with `jmp done`.

RESULTS         equ     0F000h
RESULT_COUNT    equ     0EFFFh          ; stays 0 until the test has ended
TICK_COUNT      equ     0EFFEh
STACK           equ     0EF00h

PIO_COMMAND     equ     0B8h
PORT_A          equ     0B9h
PORT_B          equ     0BAh
PORT_C          equ     0BBh
TIMER_LOW       equ     0BCh
TIMER_HIGH      equ     0BDh
UART_DATA       equ     0C8h
UART_CONTROL    equ     0D8h
KEY_ROWS        equ     0E8h
CONTROL_LATCH   equ     0E8h
LCD_CONTROL     equ     0FEh
LCD_DATA        equ     0FFh

TIMER_STOP      equ     43h             ; each timer command also keeps ports A and B outputs
TIMER_START     equ     0C3h
SQUARE_WAVE     equ     40h
PORT_B_AT_REST  equ     0EDh
CLOCK_STROBE    equ     04h
CLOCK_SHIFT     equ     08h
ONLY_RST_7_5    equ     1Bh             ; for SIM: also forgets a pulse that came before

put             macro   port,value
        mvi     a,value
        out     port
                endm

report          macro
        mov     m,a
        inx     h
                endm

report_port     macro   port,mask
        in      port
        ani     mask
        report
                endm

; Waits for about this many T-states. Clobbers: A, BC
delay           macro   t_states
        lxi     b,t_states / 24
        call    delay_loop
                endm

        org     0
        lxi     sp,STACK
        lxi     h,RESULTS
        put     PIO_COMMAND,TIMER_STOP
        put     PORT_B,PORT_B_AT_REST
        xra     a
        sta     RESULT_COUNT
        jmp     main

        org     3Ch
count_tick:
        push    psw
        lda     TICK_COUNT
        inr     a
        sta     TICK_COUNT
        pop     psw
        ei
        ret

done:   di
        mov     a,l
        sta     RESULT_COUNT
.stay:  jmp     .stay

delay_loop:
        dcx     b
        mov     a,b
        ora     c
        jnz     delay_loop
        ret

; Gives the clock chip the command in A. Clobbers: A
clock_command:
        out     PORT_A
        put     CONTROL_LATCH,CLOCK_STROBE
        put     CONTROL_LATCH,0
        ret

; Each waits until the selected drivers are idle, and then writes A or reads it.
lcd_command:
        call    lcd_wait
        out     LCD_CONTROL
        ret

lcd_write:
        call    lcd_wait
        out     LCD_DATA
        ret

lcd_read:
        call    lcd_wait
        in      LCD_DATA
        ret

lcd_wait:
        push    psw
.poll:  in      LCD_CONTROL
        rlc
        jc      .poll
        pop     psw
        ret
