; The board's ports and their bits.

PORT_PHONE              equ     0A8h            ; out; MODEM_LATCH holds a copy
PHONE_OFF_HOOK          equ     01h
PHONE_MODEM_ON          equ     02h

; The 81C55.
PORT_PIO_COMMAND        equ     0B8h
PIO_STOP_TIMER          equ     43h             ; both also make A and B outputs and C an input
PIO_START_TIMER         equ     0C3h

; LCD drivers 0-7 (1 selects), keyboard columns 0-7 (0 drives), the printer's data and the clock's inputs.
; The tick changes it, so mask the tick while it matters.
PORT_A                  equ     0B9h
PA_CLOCK_SHIFT          equ     08h
PA_CLOCK_DATA           equ     10h

; Change it by read, modify, write. The tick keeps bits 2-7.
PORT_B                  equ     0BAh
PB_KEY_COLUMN_8         equ     01h             ; 0 drives it
PB_LCD_DRIVERS          equ     03h             ; drivers 8 and 9
PB_TONE_OFF             equ     04h             ; 0 connects the timer to the beeper
PB_MODEM                equ     08h             ; 0 connects the UART to RS-232
PB_POWER_OFF            equ     10h
PB_BEEPER               equ     20h
PB_DTR_OFF              equ     40h
PB_RTS_OFF              equ     80h             ; with PB_MODEM, a telephone relay
PB_AT_REST              equ     0EDh

PORT_C                  equ     0BBh            ; bit 0 is the clock's data
PC_PRINTER_READY        equ     02h
PC_PRINTER_BUSY         equ     04h

PORT_TIMER_LOW          equ     0BCh
PORT_TIMER_HIGH         equ     0BDh
TIMER_SQUARE_WAVE       equ     40h             ; the mode, in the high byte

PORT_UART_DATA          equ     0C8h
PORT_UART_FORMAT        equ     0D8h            ; out
UART_EVEN_PARITY        equ     02h
UART_NO_PARITY          equ     04h
PORT_UART_STATUS        equ     0D8h            ; in
UART_CARRIER_TONE       equ     01h
UART_ERRORS             equ     0Eh             ; overrun, framing, parity
UART_CAN_SEND           equ     10h

PORT_KEYBOARD           equ     0E8h            ; in; 0 is a key that is down
PORT_CONTROL            equ     0E8h            ; out; CONTROL_LATCH holds a copy
CONTROL_OPTION_ROM      equ     01h
CONTROL_PRINTER_STROBE  equ     02h
CONTROL_CLOCK_STROBE    equ     04h
CONTROL_MOTOR           equ     08h

PORT_LCD_COMMAND        equ     0FEh            ; out
PORT_LCD_STATUS         equ     0FEh            ; in; bit 7 is busy
PORT_LCD_DATA           equ     0FFh

; For SIM. The bar-code wand stays masked and the UART unmasked.
MASK_TICK_ON            equ     09h
MASK_TICK_OFF           equ     0Dh
