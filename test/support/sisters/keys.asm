; The timer interrupt, the keyboard and its queue.

KEY_ROWS        equ     0E8h
KEY_QUEUE       equ     KEY_COUNT+1
QUEUE_LENGTH    equ     32
TICKS_A_SCAN    equ     3
NO_KEY          equ     0FFh
CLOCK_AT_256_HZ equ     5
ONLY_RST_5_5_MASKED equ 19h

start_tick:
        if      !IS_TANDY_200
        put     PORT_A,CLOCK_AT_256_HZ
        put     LATCH_PORT,CLOCK_STROBE
        put     LATCH_PORT,0
        endif
        call    find_key                ; the key that has changed the bank may still be down
        sta     last_key
        mvi     a,ONLY_RST_5_5_MASKED
        sim
        ret

tick:   push    psw
        push    b
        push    d
        push    h
        lxi     h,scan_countdown
        dcr     m
        jnz     end_interrupt
        mvi     m,TICKS_A_SCAN
        call    find_key
        lxi     h,last_key
        cmp     m
        mov     m,a
        jz      end_interrupt
        cpi     NO_KEY
        cnz     queue_key
        jmp     end_interrupt

; Out: A = 8 x column + bit of the first key that is down in columns 0 to 7, or NO_KEY
find_key:
        in      PORT_B
        ori     01h
        out     PORT_B
        mvi     b,0FEh
        mvi     c,0
.column:
        mov     a,b
        out     PORT_A
        rlc
        mov     b,a
        in      KEY_ROWS
        cma
        ora     a
        jnz     .bit
        mov     a,c
        adi     8
        mov     c,a
        cpi     64
        jnz     .column
        mvi     a,NO_KEY
        ret
.bit:   rrc
        inr     c
        jnc     .bit
        dcr     c
        mov     a,c
        ret

; Adds `weight` to D if the modifier is down in E.
layer   macro   modifier,weight
        mov     a,e
        ani     modifier
        jz      .up
        mov     a,d
        adi     weight
        mov     d,a
.up:
        endm

; In: A = a key, as from find_key
queue_key:
        mov     c,a
        put     PORT_A,0FFh
        in      PORT_B
        ani     0FEh
        out     PORT_B
        in      KEY_ROWS
        cma
        mov     e,a
        mvi     d,0
        layer   SHIFT_BIT,1
        layer   GRPH_BIT,2
        layer   CODE_BIT,4
        layer   CTRL_BIT,8
; Each layer has a page of the table.
        mov     a,c
        add     a
        mov     e,a
        lxi     h,key_table
        dad     d
        mov     c,m
        inx     h
        mov     b,m
        inr     b
        rz                              ; the key gives nothing
        dcr     b

; In: C = a code; B = 1 for a function key, else 0
queue:  lxi     h,KEY_COUNT
        mov     a,m
        cpi     QUEUE_LENGTH
        rnc
        inr     m
        mov     e,a
        mvi     d,0
        inx     h
        dad     d
        if      KEY_BYTES == 2
        dad     d
        inx     h
        mov     m,b
        dcx     h
        endif
        mov     m,c
        ret

; Waits for a key by polling, as the factory ROMs do.
; Out: A = its code; B as for `queue`
; Keeps: HL
take_key:
        lda     KEY_COUNT
        ora     a
        jz      take_key
        push    h
        di
        lxi     h,KEY_COUNT
        dcr     m
        lhld    KEY_QUEUE
        push    h
        lxi     h,KEY_QUEUE+KEY_BYTES
        lxi     d,KEY_QUEUE
        lxi     b,(QUEUE_LENGTH-1)*KEY_BYTES
        call    copy
        ei
        pop     b
        pop     h
        mov     a,c
        ret

; As take_key, with the flag up that says so.
await_key:
        mvi     a,0FFh
        sta     WAITING_FOR_KEY
        call    take_key
        xra     a
        sta     WAITING_FOR_KEY
        mov     a,c
        ret
