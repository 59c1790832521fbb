; The telephone line's relays, and the modem's power.

; Take the line and switch the modem on.
; Clobbers: A
phone_connect:
        mvi     a,PHONE_OFF_HOOK | PHONE_MODEM_ON
.latch: call    phone_set_latch
        fallthrough

; Close the relay that holds the line.
; Clobbers: A
phone_take_line:
        in      PORT_B
        ani     ~PB_RTS_OFF & 0FFh
        out     PORT_B
        ret

; Let the line go and switch the modem off.
; Out:      no carry
; Clobbers: A
phone_hang_up:
        call    phone_break_line
        xra     a
        fallthrough

; Send A to the telephone's port, and keep its copy.
phone_set_latch:
        sta     MODEM_LATCH
        out     PORT_PHONE
        ret

; Open the relay that holds the line.
; Clobbers: A
phone_break_line:
        in      PORT_B
        ori     PB_RTS_OFF
        out     PORT_B
        ret
