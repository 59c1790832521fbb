; One request to the drive, and its reply.
;
; A request is ZZ, a type, a length, that many bytes and a checksum. A reply is the same without the ZZ.
; The checksum brings the sum of the type, the length and the data to FFh.

DISK_DIRECTORY  equ     00h
DISK_OPEN       equ     01h
DISK_CLOSE      equ     02h
DISK_READ       equ     03h
DISK_WRITE      equ     04h
DISK_DELETE     equ     05h
DISK_STATUS     equ     07h
DISK_RENAME     equ     0Dh

REPLY_DATA      equ     10h
REPLY_ENTRY     equ     11h
REPLY_RESULT    equ     12h                     ; any request may get one

RESULT_NO_FILE  equ     10h
RESULT_EXISTS   equ     11h
RESULT_BAD_NAME equ     36h
RESULTS_FULL    equ     60h                     ; to 6Fh: the directory, the disk or the file

DISK_FORMAT     equ     UART_8_BITS|UART_NO_PARITY
PC_DSR_OFF      equ     20h

DSR_TURNS       equ     2000h                   ; 0.2 s for DSR to follow DTR

; In turns of 7 ms.
BRIEF_PATIENCE  equ     90                      ; for the reply to DISK_STATUS, and for the rest of any reply
LONG_PATIENCE   equ     14*256+BRIEF_PATIENCE   ; a real drive may take 20 s

; As disk_try.
; Errors:   the one that disk_try returns
disk_command:
        call    disk_try
        rz
        jmp     error

; Out:      HL = the buffer of block 0
; Clobbers: A, DE
disk_scratch:
        call    transfer_block
        ldhi    BLOCK_BUFFER
        xchg
        ret

; As disk_exchange, with HL = the buffer of block 0. No transfer may be using that.
disk_try:
        call    disk_scratch
        fallthrough

; Send a request and take its reply. The serial port is only borrowed: it is left as a program had it.
; In:       C = the type, B = the length, HL = a buffer of 256 bytes that starts with the data
; Out:      Z, the reply's data in the buffer and B = their length; or NZ and E = an error's code
; Clobbers: A, DE; HL if it fails
disk_exchange:
        xchg
        assert  COM_IS_OPEN == FLOW_CONTROL+1, "one word holds both"
        lhld    FLOW_CONTROL
        lda     COM_COUNT
        ana     h
        jnz     no_reply                        ; a program has yet to read what the port holds
        push    d
        push    h
        lhld    com_format
        push    h
        in      PORT_B
        mov     l,a
        lda     COM_MASK
        mov     h,a
        push    h

        ; Every byte is data.
        xra     a
        sta     FLOW_CONTROL
        dcr     a
        sta     COM_MASK
        lxi     h,HIGHEST_RATE<<8|DISK_FORMAT
        stc
        call    com_open
        xchg
        call    request_and_reply

        ; E = the error, or 0. Put back what was pushed.
        pop     h
        mov     d,l
        mov     a,h
        sta     COM_MASK
        pop     h
        shld    com_format
        pop     h
        shld    FLOW_CONTROL
        xra     a
        sta     COM_COUNT
        ora     h
        mov     a,d
        jz      .was_closed
        out     PORT_B
.was_closed:
        push    d
        call    com_restore
        pop     d
        pop     h

        ; DTR stays on only from one good block of a file to the next.
        mov     a,c
        sui     DISK_READ
        ora     e
        cpi     DISK_WRITE-DISK_READ+1
        cnc     release_drive
        xra     a
        ora     e
        ret

; Drop DTR, unless a program has the port open.
; Out:      no carry
; Clobbers: A
release_drive:
        lda     COM_IS_OPEN
        ora     a
        rnz
        jmp     com_close

; As disk_exchange, on a port that is ready.
; Out:      E = an error's code, or 0
request_and_reply:
        mvi     d,high DSR_TURNS
.dsr:   dcx     d
        jk      no_reply
        call    test_dsr
        jnz     .dsr
        call    send_request

        ; The type. Whatever does not start like a reply is no drive.
        mov     a,c
        cpi     DISK_STATUS
        lxi     d,BRIEF_PATIENCE
        jz      .wait
        mvi     d,high LONG_PATIENCE
.wait:  call    await_byte
        jc      no_reply
        mov     d,a                             ; the sum
        sui     REPLY_DATA
        cpi     REPLY_RESULT-REPLY_DATA+1
        jnc     no_reply
        push    d
        call    receive_summed
        mov     b,a
        cnc     receive_data
        pop     d
        mvi     e,ERR_IO
        rnz

        ; D = the type of a sound reply. It has to be the request's own, or a result that tells of a failure.
        mov     a,d
        cpi     REPLY_RESULT
        jnz     .expected
        mov     a,m
        ora     a
        jnz     error_of_result
.expected:
        mov     a,c
        assert  DISK_DIRECTORY == 0, "it is told by Z"
        ora     a
        jz      .entry
        cpi     DISK_READ
        jnz     .compare
        inr     d                               ; the right type becomes REPLY_RESULT
.entry: inr     d
.compare:
        mov     a,d
        sui     REPLY_RESULT
        rnz
        mov     e,a
        ret

; In:       A = a result that is not 0
; Out:      E = the nearest of BASIC's errors
; Clobbers: A
error_of_result:
        mvi     e,ERR_FF
        cpi     RESULT_NO_FILE
        rz
        mvi     e,ERR_FC
        cpi     RESULT_EXISTS
        rz
        mvi     e,ERR_NM
        cpi     RESULT_BAD_NAME
        rz
        mvi     e,ERR_FL
        ani     0F0h
        cpi     RESULTS_FULL
        rz
        mvi     e,ERR_IO
        ret

; In:       C = the request's type
; Out:      NZ; E = NM if it asked whether there is a drive, as for any unknown device; else IO
; Clobbers: A
no_reply:
        mvi     e,ERR_IO
        mov     a,c
        cpi     DISK_STATUS
        rnz
        mvi     e,ERR_NM
        ora     a
        ret

; In:       C = the type, B = the length, HL = the data
; Clobbers: A
send_request:
        call    keep_registers
        lxi     d,.start
.lead:  ldax    d
        inx     d
        call    com_put
        cpi     'Z'
        jnz     .lead
        call    com_put
        mov     a,c                             ; C is the sum from here on
        call    com_put
        mov     a,b
        inr     b
.byte:  call    com_put
        add     c
        mov     c,a
        mov     a,m
        inx     h
        dcr     b
        jnz     .byte
        mov     a,c
        cma
        jmp     com_put
.start: db      "M1",CR,"Z"                     ; M1 ends the sector mode, in which another client may have left it

; Take a reply's data and checksum.
; In:       HL = the buffer, A = B = the length, D = the sum so far
; Out:      Z if they came, and are sound. No reply that is asked for here is empty.
; Clobbers: A
receive_data:
        call    keep_registers
        sui     1
        rc
        inr     b
.byte:  call    receive_summed
        rc
        mov     m,a
        inx     h
        dcr     b
        jnz     .byte
        inr     d
        ret

; As await_byte, within a reply, adding the byte to D.
receive_summed:
        push    d
        lxi     d,BRIEF_PATIENCE
        call    await_byte
        pop     d
        rc
        mov     e,a
        add     d
        mov     d,a
        xra     a
        ora     e
        ret

; In:       DE = the turns to wait
; Out:      A = the next byte; or carry and NZ for BREAK, a drive that has gone, or no byte in time
; Clobbers: DE
await_byte:
        push    b
        mvi     b,0
.poll:  call    com_waiting
        jnz     .come
        dcr     b
        jnz     .poll
        pop     b
        call    break_is_down
        jc      .none
        call    test_dsr
        jnz     .none
        dcx     d
        jnk     await_byte
.none:  stc
        sbb     a
        ret
.come:  pop     b
        jmp     com_get

; Out:      Z if the far end says that it is there
; Clobbers: A
test_dsr:
        in      PORT_C
        ani     PC_DSR_OFF
        ret
