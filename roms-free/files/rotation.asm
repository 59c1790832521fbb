; Moving bytes past others when there is no room for a copy. Like a move, it is finished after a reset.
;
; Each byte takes the value of the one a step further on, wrapping round, which splits the bytes into cycles. A
; cycle starts by setting its first byte, the leader, aside; the hole that this leaves then goes round it.

rotation        var     13
rotation_step   equ     rotation
rotation_turn   equ     rotation+2              ; from here on a step wraps round
rotation_back   equ     rotation+4              ; such a step, which is negative
rotation_limit  equ     rotation+6              ; the first byte that leads no cycle
rotation_leader equ     rotation+8              ; marked until its cycle has begun
rotation_hole   equ     rotation+10
rotation_byte   equ     rotation+12

; Move bytes up to the end of a range, and the rest of the range down. The caller refreshes the directory.
; In:       HL = the first, BC = how many (some, but not all), DE = the byte after the range
; Clobbers: all
rotate_bytes:
        ; Work out the step, where it starts to wrap round, and the step that does.
        push    h
        mov     h,b
        mov     l,c
        shld    rotation_step
        xchg
        call    subtract_de
        shld    rotation_turn
        xchg
        pop     h
        push    h
        call    subtract_de
        shld    rotation_back
        xchg
        lxi     h,0
        call    subtract_de
        mov     d,b
        mov     e,c
        ; Their greatest common divisor, by Euclid's subtractions, is the number of cycles.
.larger:
        xchg
.reduce:
        compare_hl_de
        jc      .larger
        call    subtract_de
        ora     l
        jnz     .reduce
        ; That many bytes, from the first, are leaders.
        pop     h
        xchg
        dad     d
        shld    rotation_limit
        xchg
        lxi     d,rotation_leader
        call    store_marked
        mvi     a,MOVE_ROTATING
        sta     move_state
        fallthrough

; Do what is left of the rotation.
; Clobbers: all
finish_rotation:
        ; A marked leader starts a cycle, unless all are done.
        lhld    rotation_limit
        xchg
        lhld    rotation_leader
        mov     a,h
        xri     RAM_BIT
        jp      .step
        mov     h,a
        compare_hl_de
        jz      keep_gap
        mov     a,m
        sta     rotation_byte
        shld    rotation_hole
        shld    rotation_leader
        ; Fill the hole, BC, from the byte a step on, DE, which becomes the hole.
.step:  lhld    rotation_turn
        xchg
        lhld    rotation_hole
        compare_hl_de
        mov     b,h
        mov     c,l
        lhld    rotation_step
        jc      .source
        lhld    rotation_back
.source:
        dad     b
        xchg
        lhld    rotation_leader
        compare_hl_de
        jz      .round
        ldax    d
        stax    b
        xchg
        shld    rotation_hole
        jmp     .step
        ; Back at the leader: its byte fills the last hole.
.round: lda     rotation_byte
        stax    b
        inx     h
        lxi     d,rotation_leader
        call    store_marked
        jmp     finish_rotation
