; The printer, and the serial port at 9600 baud, 8N1.

UART_DATA       equ     0C8h
IM6402_CONTROL  equ     0D8h
I82C51_CONTROL  equ     0CFh
PORT_B_OPEN     equ     25h
PB3             equ     08h

open_serial:
        di
        put     TIMER_LOW,16
        put     TIMER_HIGH,40h
        put     PIO_COMMAND,0C3h
        if      IS_TANDY_200
        put     PORT_B,PORT_B_OPEN
        put     I82C51_CONTROL,19h      ; from either state, these four bytes leave it wanting a command
        put     I82C51_CONTROL,4Ah
        put     I82C51_CONTROL,4Ah
        put     I82C51_CONTROL,00h
        put     I82C51_CONTROL,40h      ; reset
        put     I82C51_CONTROL,4Eh
        put     I82C51_CONTROL,27h      ; send and receive, with DTR and RTS
        else
        put     PORT_B,PORT_B_OPEN | IS_PC_8201*PB3
        put     IM6402_CONTROL,1Ch
        endif
        put     LATCH_PORT,LATCH_AT_REST
        ei
        ret

; What arrives is taken as typed.
byte_arrives:
        push    psw
        push    b
        push    d
        push    h
        in      UART_DATA
        mov     c,a
        mvi     b,0
        call    queue
        jmp     end_interrupt

; Sends C to the printer and the serial port.
; Keeps: BC, DE, HL
send:   in      PORT_C
        ani     06h
        cpi     02h
        jnz     send
        di
        mov     a,c
        out     PORT_A
        put     LATCH_PORT,LATCH_AT_REST | PRINTER_STROBE
        put     LATCH_PORT,LATCH_AT_REST
        ei
.busy:  if      IS_TANDY_200
        in      I82C51_CONTROL
        ani     04h
        else
        in      IM6402_CONTROL
        ani     10h
        endif
        jz      .busy
        mov     a,c
        out     UART_DATA
        ret
