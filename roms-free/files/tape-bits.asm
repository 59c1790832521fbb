; The cassette's motor, bits and bytes. A bit is one cycle on SOD, low half first; SID shows it upside down.
; The timing is by counted loops, which is why interrupts are off while the motor runs.

SOD_LOW         equ     40h                     ; for SIM
SOD_HIGH        equ     0C0h

; In turns of 14 T.
HALF_OF_ZERO    equ     73                      ; 1024 T
HALF_OF_ONE     equ     36                      ; 512 T
BETWEEN_BITS    equ     6                       ; what getting to the next bit takes from its low half

; In turns of 29 T: between a 1 on a tape that runs a fifth slow and a 0 on one that runs a fifth fast.
SHORTEST_ZERO   equ     25
ECHO_TURNS      equ     3                       ; what echo_edge takes

BYTE_BITS       equ     8
LEADER_BYTE     equ     55h
LEADER_LENGTH   equ     512
SYNC_BYTE       equ     7Fh

; Start the motor and disable interrupts; from motor_off, stop it and enable them.
; Clobbers: A
; Pinned:   14A8h and 14AAh
        org     14A8h
motor_on:
        di
        skip1_losing_a
        fallthrough
motor_off:
        xra     a
        ora     a
        jmp     switch_motor

; In:       Z to stop the motor and enable interrupts, NZ to start it
; Clobbers: A
switch_motor:
        lda     CONTROL_LATCH
        jz      .stop
        ori     CONTROL_MOTOR
        jmp     .set
.stop:  ani     ~CONTROL_MOTOR & 0FFh
        ei
.set:   sta     CONTROL_LATCH
        out     PORT_CONTROL
        ret

; Write the leader and the sync byte.
; Clobbers: A, BC, DE
tape_write_leader:
        lxi     b,LEADER_LENGTH-1
.byte:  mvi     d,LEADER_BYTE
        call    tape_put_8_bits
        dcx     b
        jnk     .byte
        mvi     d,SYNC_BYTE
        jmp     tape_put_8_bits

; Write A, and add it to the sum in C.
; Clobbers: A
; Errors:   IO on BREAK
tape_put_summed:
        push    d
        mov     d,a
        add     c
        mov     c,a
        mov     a,d
        call    tape_put
        pop     d
        call    break_is_down
        rnc
        fallthrough

; Give up a transfer, and the room that was reserved for it.
tape_error:
        call    motor_off
        call    undo_gap
        jmp     error_io

; Write A, after a 0 bit.
; Clobbers: A, DE
tape_put:
        mov     d,a
        mvi     e,1+BYTE_BITS
        ora     a
        jmp     tape_put_8_bits.carry

; Write D; from .carry, E bits, the first of them from the carry.
; Clobbers: A, DE
tape_put_8_bits:
        mvi     e,BYTE_BITS
.bit:   mov     a,d
        rlc
        mov     d,a
.carry: mvi     a,HALF_OF_ONE
        jc      .timed
        mvi     a,HALF_OF_ZERO
.timed: push    psw
        sui     BETWEEN_BITS
.low:   dcr     a
        jnz     .low
        mvi     a,SOD_HIGH
        sim
        pop     psw
        dcr     a
.high:  dcr     a
        jnz     .high
        mvi     a,SOD_LOW
        sim
        dcr     e
        jnz     .bit
        ret

; Wait for a leader and the sync byte after it.
; Out:      carry on BREAK
; Clobbers: A
tape_find_sync:
        call    keep_registers
.anew:  mvi     c,0                             ; 256 bits that alternate, which data never has
.leader:
        call    tape_get_bit_or_break
        rc
        rrc
        xra     d
        inr     a
        jnz     .anew
        dcr     c
        jnz     .leader
.sync:  call    tape_get_bit_or_break
        rc
        xri     SYNC_BYTE
        jnz     .sync
        ret

; Read a byte, and add it to the sum in C.
; Out:      A = the byte
; Errors:   IO on BREAK
tape_get_summed:
        push    d
        push    b
        call    tape_get
        jc      tape_error
        pop     b
        add     c
        mov     c,a
        mov     a,d
        pop     d
        ret

; Out:      A = D = the next byte; or carry on BREAK
; Clobbers: B, E
tape_get:
        mvi     e,BYTE_BITS
        call    tape_get_bit_or_break           ; the 0 before it, whose length does not matter
.bit:   cnc     tape_get_bit
        dcr     e
        jnz     .bit
        ret

; As tape_get_bit, looking for BREAK first.
tape_get_bit_or_break:
        call    break_is_down
        rc
        fallthrough

; Shift the next bit into D. It is timed by the half for which SID is low.
; Out:      A = D; or carry on BREAK, which is looked for while the line stays still
; Clobbers: B
tape_get_bit:
        mvi     b,0
.high:  dcr     b
        jz      tape_get_bit_or_break
        rim
        ral
        jc      .high
        call    echo_edge
        mvi     b,ECHO_TURNS
.low:   inr     b
        jz      tape_get_bit_or_break
        rim
        ral
        jnc     .low
        mov     a,b
        cpi     SHORTEST_ZERO
        mov     a,d
        ral
        mov     d,a
        ora     a
        ret
