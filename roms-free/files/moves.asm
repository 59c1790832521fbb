; Opening and closing gaps among the files.
;
; A reset may come at any instruction. So a move keeps all that it needs in a journal, every step of it can be
; done twice, and a warm start finishes it. A gap that was opened but not yet declared filled is closed again.

move_journal    var     13
move_state      equ     move_journal
move_place      equ     move_journal+1          ; the gap's first byte
move_size       equ     move_journal+3
move_top        equ     move_journal+5          ; the end of what moves, when the gap is closed
move_left       equ     move_journal+7          ; bytes still to copy
move_entry      equ     move_journal+9          ; the directory entry that goes when the gap does
move_spares     equ     move_journal+11         ; the flags of the files that stay put; 0 unless slack is used
gap_was_zeroed  equ     move_journal+12         ; not 0 once open_gap may have left 00h bytes in a text file

; The states are 0 at rest, odd during a move, and one more when it ends.
MOVE_OPENING    equ     1
MOVE_CLOSING    equ     0FFh
MOVE_ROTATING   equ     4                       ; stands apart: see rotate_bytes

NO_ENTRY        equ     move_left               ; zeroing it after a move changes nothing

; Text stops growing this far below the top of the stack, and a deep stack keeps nearly as much below itself.
STACK_RESERVE   equ     160
; Programs, new files and CLEAR may go on to the factory ROM's limit, which still lets a KILL run.
LEAST_STACK     equ     120
SHALLOW_STACK   equ     40

; Insert one byte.
; In:       A = the byte, HL = where
; Out:      HL after it, or carry if there is no room
; Clobbers: A, BC, DE
insert_byte:
        mov     d,a
        lxi     b,1
        call    reserve_gap
        rc
        mov     m,d
        inx     h
        jmp     keep_gap

; Open a gap of 00h bytes. It belongs to the file that HL is in, or starts.
; In:       HL = where, BC = size
; Out:      carry, with nothing moved, if there is no room
; Clobbers: A
open_gap:
        call    keep_registers
        call    reserve_gap
        rc
        mov     a,h
        sta     gap_was_zeroed
        call    zero_run
        fallthrough

; Declare the gap filled, so that a reset leaves it in.
; Out:      A = 0, no carry
keep_gap:
        xra     a
        sta     move_state
        ret

zero_run_next:
        mvi     m,0
        inx     h
        fallthrough

; Clear BC bytes, perhaps none, at HL.
; Clobbers: BC, HL
zero_run:
        dcx     b
        jnk     zero_run_next
        ret

; As reserve_gap, among the programs.
; Errors:   OM
program_open_gap:
        lda     slack+1
        ora     a
        jnz     gap_from_slack
        fallthrough

; As reserve_gap, leaving the stack only LEAST_STACK.
; Errors:   OM
require_gap:
        mvi     a,LEAST_STACK
        call    reserve_gap.leaving
        rnc
        jmp     error_om

; Open a gap, which the caller must fill and then keep with keep_gap.
; In:       HL = where, BC = size; from .leaving, A = the bytes to leave for the stack
; Out:      carry, with nothing moved, if there is no room
; Clobbers: A
reserve_gap:
        mvi     a,STACK_RESERVE
.leaving:
        call    keep_registers
        push    h
        call    room_for_files.leaving
        mov     a,l
        sub     c
        mov     a,h
        sbb     b
        pop     h
        rc
        push    h
        lhld    FREE_MEMORY
        xra     a
        fallthrough

; In:       A = move_spares, HL = move_top, BC = move_size, move_place pushed
start_opening:
        lxi     d,NO_ENTRY
        sta     move_spares
        mvi     a,MOVE_OPENING
        jmp     start_move

; Take bytes out.
; In:       HL = the first, BC = how many, perhaps none
; Clobbers: A
close_gap:
        mov     a,b
        ora     c
        rz
        call    keep_registers
        lxi     d,NO_ENTRY
        fallthrough

; Take a whole body out, and free its entry in the same stroke.
; In:       HL = its first byte, BC = its size, DE = the entry
; Clobbers: all
remove_body:
        push    h
        push    d
        lhld    FREE_MEMORY
        mov     d,b
        mov     e,c
        call    subtract_de
        pop     d
        xra     a
        sta     move_spares
        mvi     a,MOVE_CLOSING
        fallthrough

; In:       A = the state, HL = move_top, BC = move_size, DE = move_entry, move_place pushed
start_move:
        shld    move_top
        xchg
        shld    move_entry
        mov     h,b
        mov     l,c
        shld    move_size
        pop     h
        shld    move_place
        fallthrough

; In:       A = the state
rewind_move:
        mov     b,a
        lhld    move_place
        xchg
        lhld    move_top
        call    subtract_de
        shld    move_left
        mov     a,b
        sta     move_state
        fallthrough

; Do what is left of the move in the journal.
; Out:      no carry
; Clobbers: all
finish_move:
        lhld    move_left
        dcx     h
        jk      follow_move
        ; Find the next byte to copy. Opening works downwards, and closing upwards.
        push    h
        xchg
        lda     move_state
        dcr     a                               ; Z while opening, down to the inner loops
        lhld    move_place
        jz      .locate
        mov     a,d                     ; count back from the top
        cma
        mov     d,a
        mov     a,e
        cma
        mov     e,a
        lhld    move_top
.locate:
        dad     d
        xchg
        lhld    move_size
        dad     d
        jz      .first
        xchg
        ; Copy it, from DE to BC.
.first: mov     b,h
        mov     c,l
        pop     h
        ldax    d
        stax    b
        shld    move_left                       ; the only step that borrows from the high byte
        ; Copy as many more as the low byte of the count says, counting in the journal itself.
        mov     a,l
        lxi     h,move_left
        jnz     .closing
        ora     a
        jz      finish_move
.down:  dcx     d
        dcx     b
        ldax    d
        stax    b
        dcr     m
        jnz     .down
        xra     a
.closing:
        ora     a
        jz      finish_move
.up:    inx     d
        inx     b
        ldax    d
        stax    b
        dcr     m
        jnz     .up
        jmp     finish_move

; The bytes are in place: make the addresses above the gap follow them, and end the move.
follow_move:
        ; BC = how far the bytes went, negative for down.
        lhld    move_size
        lda     move_state
        dcr     a
        jz      .signed
        xchg
        lxi     h,0
        call    subtract_de
.signed:
        mov     b,h
        mov     c,l

        ; The directory's addresses.
        lxi     h,BEFORE_RAM_ENTRIES
.entry: call    next_file
        jz      .pointers
        lda     move_spares
        ana     m
        jnz     .entry
        push    h
        ldhi    ENTRY_ADDRESS
        push    d
        call    above_gap                       ; an address that is marked as done never is
        jnc     .done
        xchg
        dad     b
        pop     d
        push    d
        call    store_marked
.done:  pop     d
        pop     h
        jmp     .entry

        ; The pointers from TEXT_FILES to FREE_MEMORY. Doing these twice is harmless: a warm start works them out anew.
.pointers:
        lda     move_spares
        ora     a
        jnz     .slack
        lxi     d,TEXT_FILES
        call    above_gap
        lxi     d,TEXT_FILES
        jnc     .next
.shift: lhlx
        dad     b
        shlx
.next:  inx     d
        inx     d
        mov     a,e
        cpi     low (FREE_MEMORY+2)
        jnz     .shift
        jmp     .end

        ; Within slack, no pointer moves.
.slack: ora     b
        jp      .end
        lhld    move_size                       ; slack that is given back must be 00h again
        mov     b,h
        mov     c,l
        lhld    move_top
        call    zero_run

        ; Free the entry that goes with the gap, if there is one, and step the state on.
.end:   lhld    move_entry
        mvi     m,0
        lxi     h,move_state
        inr     m
        jmp     unmark_addresses

; In:       DE = where an address is kept
; Out:      DE = that address, HL = move_place; carry if the address is higher
; Clobbers: A
above_gap:
        lhlx
        xchg
        lhld    move_place
        compare_hl_de
        ret

; Finish or undo whatever a reset cut short.
; Clobbers: all
mend_move:
        lda     move_state
        cpi     MOVE_ROTATING
        cz      finish_rotation
        lda     move_state
        rrc
        cc      finish_move
        call    unmark_addresses
        fallthrough

; Close the gap that was reserved and not kept, if there is one.
; Clobbers: all
undo_gap:
        lda     move_state
        ora     a
        rz
        mvi     a,MOVE_CLOSING
        jmp     rewind_move

; In:       from .leaving, A = the bytes to leave for the stack
; Out:      HL = the most that the files may grow by
; Clobbers: A, DE
room_for_files:
        mvi     a,STACK_RESERVE
.leaving:
        lhld    FREE_MEMORY
        call    add_a_to_hl
        push    h
        ldsi    SHALLOW_STACK+2
        lhld    STACK_TOP
        compare_hl_de
        jc      .limit
        xchg
.limit: pop     d
        call    subtract_de
        rnc
        lxi     h,0
        ret
