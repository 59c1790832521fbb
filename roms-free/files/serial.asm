; The serial port: its queue, flow control and the modem's carrier.

RING_SIZE       equ     64
XOFF_LEVEL      equ     41                      ; unread bytes at which the other end is asked to stop
XON_LEVEL       equ     1                       ; and to go on

; In 256 samples, 4.7 ms, the modem's tones of 1070 to 2225 Hz change level 10 to 21 times.
FEWEST_EDGES    equ     8
MOST_EDGES      equ     26

; Not 0 from sending an XOFF to sending the next XON.
xoff_sent       var     1

; The place in the queue, from 1, of the last byte that came with an error; or 0.
faulty_place    var     1

        org     0034h
uart_entry:
        jmp     com_interrupt

; RST 6.5: queue the byte that has arrived.
com_interrupt:
        call    UART_VECTOR
        push    h
        push    b
        push    psw
        call    com_receive
        pop     psw
        pop     b
        pop     h
        ei
        ret

; Take the UART's byte. It is dropped if the port is closed or the queue is full.
; Clobbers: A, BC, HL
com_receive:
        in      PORT_UART_DATA
        lxi     h,COM_MASK
        ana     m
        mov     c,a
        lda     COM_IS_OPEN
        ora     a
        rz
        sta     attention
        ; Under flow control, XON and XOFF are obeyed and not queued.
        lda     FLOW_CONTROL
        ora     a
        jz      .queue
        mov     a,c
        sui     XON
        jz      .flow
        cpi     XOFF-XON
        jnz     .queue
.flow:  sta     XOFF_RECEIVED
        ret
        ; Queue the byte, C. B = the new count.
.queue: lxi     h,COM_COUNT
        mov     a,m
        cpi     RING_SIZE
        rnc
        inr     m
        mov     b,m
        inx     h
        add     m                               ; from the read index, so that zeroing the count empties the ring
        inx     h
        call    ring_step
        mov     m,c
        in      PORT_UART_STATUS
        ani     UART_ERRORS
        mov     a,b
        jz      .sound
        sta     faulty_place
.sound: cpi     XOFF_LEVEL
        rc
        fallthrough

; Ask the other end to stop, if flow control is on and it has not been asked.
; Clobbers: A
com_send_xoff:
        push    b
        lxi     b,XOFF<<8|XOFF
        jmp     send_flow_code

; Let the other end go on, if it was asked to stop.
; Clobbers: A
com_send_xon:
        push    b
        lxi     b,XON
        fallthrough

; In:       C = the code, B = what xoff_sent becomes; the caller's BC pushed
send_flow_code:
        lda     FLOW_CONTROL
        ora     a
        jz      com_put_c_and_pop.done
        lda     xoff_sent
        cmp     b
        jz      com_put_c_and_pop.done
        mov     a,b
        sta     xoff_sent
        fallthrough

; Send C, whatever the other end has said. Jumped to with BC pushed.
; Out:      A = the byte, no carry
com_put_c_and_pop:
        call    com_wait_until_free
        mov     a,c
        out     PORT_UART_DATA
.done:  pop     b
        ret

; Out:      no carry
; Clobbers: A
com_wait_until_free:
        in      PORT_UART_STATUS
        ani     UART_CAN_SEND
        rnz
        jmp     com_wait_until_free

; Send A, once the other end allows it.
; Out:      carry, with nothing sent, on BREAK
com_put:
        push    b
        mov     c,a
.wait:  lda     FLOW_CONTROL
        ora     a
        jz      .send
        lda     XOFF_RECEIVED
        ora     a
        jz      .send
        call    break_is_down
        jnc     .wait
        mov     a,c
        pop     b
        ret
.send:  call    com_wait_until_free
        di                                      ; an XOFF from com_interrupt must not come between test and write
        call    com_wait_until_free
        mov     a,c
        out     PORT_UART_DATA
        ei
        pop     b
        ret

; In:       A = an index into the ring, HL = where to keep the one after it
; Out:      HL = that byte of the ring
; Clobbers: A
ring_step:
        assert  high COM_RING == high COM_WRITE_INDEX, "the ring and its indexes share a page"
        inr     a
        ani     RING_SIZE-1
        mov     m,a
        dcr     a
        ani     RING_SIZE-1
        adi     low COM_RING
        mov     l,a
        ret

; Out:      A = the bytes waiting; Z if there are none
com_waiting:
        lda     COM_COUNT
        ora     a
        ret

; Wait for a byte.
; Out:      A = the byte, with Z unless it came with a framing, parity or overrun error; or carry on BREAK
com_get:
        call    keep_registers
.wait:  call    com_waiting
        jnz     .take
        call    break_is_down
        jnc     .wait
        ret
        ; C = the byte, B = how many are left. The faulty one, if any, comes a place nearer.
.take:  lxi     h,COM_COUNT
        di
        dcr     m
        mov     b,m
        inx     h
        mov     a,m
        call    ring_step
        mov     c,m
        lxi     h,faulty_place
        mov     a,m
        ora     a
        jz      .taken
        dcr     m
.taken: ei
        ; D = its place before: 1 if it is this byte.
        mov     d,a
        mov     a,b
        cpi     XON_LEVEL+1
        cc      com_send_xon
        mov     a,d
        dcr     a
        sui     1
        sbb     a
        ora     a
        mov     a,c
        ret

; Out:      A = 0 and Z if the modem hears a carrier; else FFh and NZ
modem_carrier:
        call    keep_registers
        lxi     b,0                             ; B counts samples, C edges
.sample:
        in      PORT_UART_STATUS
        xra     c                               ; bit 0 of the count follows the line
        ani     UART_CARRIER_TONE
        add     c
        mov     c,a
        dcr     b
        jnz     .sample
        sui     FEWEST_EDGES
        cpi     MOST_EDGES-FEWEST_EDGES+1
        cmc
        sbb     a
        ret

; Out:      carry on BREAK
; Clobbers: A
modem_wait_for_carrier:
        call    modem_carrier
        rz
        call    break_is_down
        rc
        call    echo_line
        jmp     modem_wait_for_carrier

; Let the beeper follow the telephone line for a few milliseconds, unless SOUND is OFF.
; Clobbers: A
echo_line:
        call    keep_registers
        lxi     d,0                             ; D counts samples, and E is the last one
.sample:
        in      PORT_UART_STATUS
        ani     UART_CARRIER_TONE
        cmp     e
        mov     e,a
        cnz     echo_edge
        dcr     d
        jnz     .sample
        ret
