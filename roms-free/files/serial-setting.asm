; Opening the serial port, by a setting such as 88N1E or by the numbers that it stands for.

SETTING_SIZE    equ     5
MODEM_RATE      equ     3                       ; 300 baud
UART_ONE_MORE_BIT       equ     08h             ; bits 4-3 of the format are the data bits less 5
UART_8_BITS             equ     3*UART_ONE_MORE_BIT

; Values of COM_MASK.
KEEP_8_BITS     equ     0FFh
KEEP_7_BITS     equ     7Fh
KEEP_6_BITS     equ     3Fh

; Check a setting and store it in upper case at COM_SETTING.
; In:       HL = its five characters; the rate may be M
; Out:      H = the rate, L = the format, B = the mask for input, C = not 0 for flow control; carry unless M
; Clobbers: A, DE
; Errors:   NM, with nothing stored
com_store_setting:
        call    upper_at
        fallthrough

; The same, with the rate's character in A instead of at HL.
store_setting_with_rate:
        push    psw
        push    h
        ; D = the rate.
        mvi     d,MODEM_RATE
        cpi     'M'
        jz      .bits
        sui     '1'
        cpi     HIGHEST_RATE
        jnc     error_nm
        inr     a
        mov     d,a
        ; E = the format, so far only the word length.
.bits:  call    next_upper
        sui     '6'
        cpi     '8'-'6'+1
        jnc     error_nm
        inr     a
        add     a
        add     a
        add     a
        mov     e,a
        ; The parity, whose bits are in C. B = the mask.
        mvi     b,KEEP_8_BITS
        call    next_upper
        cpi     'O'
        jz      .stop
        mvi     c,UART_EVEN_PARITY
        cpi     'E'
        jz      .parity
        mvi     c,UART_NO_PARITY
        cpi     'N'
        jz      .parity
        cpi     'I'
        jnz     error_nm
        mvi     c,UART_NO_PARITY+UART_ONE_MORE_BIT      ; the parity bit is read as data, and masked
        mov     a,e
        cpi     UART_8_BITS-UART_ONE_MORE_BIT
        mvi     b,KEEP_7_BITS
        jz      .parity
        jnc     error_nm
        mvi     b,KEEP_6_BITS
.parity:
        mov     a,e
        add     c
        mov     e,a
        ; The stop bits, then flow control.
.stop:  call    next_upper
        sui     '1'
        cpi     '2'-'1'+1
        jnc     error_nm
        add     e
        mov     e,a
        call    next_upper
        sui     'D'
        cpi     'E'-'D'+1
        jnc     error_nm
        mov     c,a
        ; All five are good.
        pop     h
        call    copy_com_setting
        pop     psw
        sta     COM_SETTING
        xchg
        cpi     'M'
        ret

; Out:      HL one further, A = the character there in upper case
next_upper:
        inx     h
        jmp     upper_at

; Copy the setting at HL to COM_SETTING, in upper case.
; Clobbers: A
copy_com_setting:
        call    keep_registers
        lxi     d,COM_SETTING
        mvi     b,SETTING_SIZE
.char:  call    upper_at
        stax    d
        inx     h
        inx     d
        dcr     b
        jnz     .char
        ret

; Store a setting and open the port by it.
; In:       carry and HL = five characters, for RS-232; no carry and HL = the four after the rate, for the modem
; Clobbers: BC, DE, HL
; Errors:   NM
com_configure:
        push    psw
        mov     a,m
        jnc     .modem
        cpi     '9'+1
        jc      .open
        jmp     error_nm
.modem: dcx     h
        mvi     a,'M'
.open:  call    open_setting_with_rate
        pop     psw
        ret

; As com_store_setting, then open the port by it.
; Clobbers: all
com_open_setting:
        call    upper_at
        fallthrough

; The same, with the rate's character in A instead of at HL.
open_setting_with_rate:
        call    store_setting_with_rate
        mov     a,b
        sta     COM_MASK
        mov     a,c
        sta     FLOW_CONTROL
        fallthrough

; Open the port, with nothing queued. Keeps every register.
; In:       H = the rate, L = the format; carry for RS-232, else the modem at its own rate
com_open:
        push    h
        push    d
        push    b
        push    psw
        mvi     b,0
        jc      .route
        mvi     h,MODEM_RATE
        mvi     b,PB_MODEM
.route: shld    com_format
        ; Switch the UART to the cable or the modem, and raise DTR and RTS.
        di
        in      PORT_B
        ani     ~(PB_MODEM|PB_DTR_OFF|PB_RTS_OFF) & 0FFh
        ora     b
        out     PORT_B
        ; Empty the queue, and forget what either end has asked.
        xra     a
        sta     COM_COUNT
        sta     XOFF_RECEIVED
        sta     xoff_sent
        sta     faulty_place
        dcr     a
        sta     COM_IS_OPEN
        call    com_restore
        in      PORT_UART_DATA                  ; a stale byte
        ei
        jmp     pop_all_ret

; Out:      no carry
; Clobbers: A
com_close:
        in      PORT_B
        ori     PB_DTR_OFF|PB_RTS_OFF
        out     PORT_B
        xra     a
        sta     COM_IS_OPEN
        ret
