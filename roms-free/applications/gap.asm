; The gap: a run of 00h bytes inside a text file, so that a typed or received byte need not move all the bytes
; above it. The text below the gap is where it will be when the gap has closed, and gap_reach moves the gap up out
; of a reader's way. So a pointer into the text means the same wherever the gap is.
;
; At every instruction, the file is its bytes less the gap_size at gap_start and less any 00h. A reset therefore
; needs only gap_abandon, before the warm start squeezes out the 00h bytes. The gap never passes the file's 1Ah.

GAP_SPARE_PAGES equ     4                       ; a new gap has about this many times 256 bytes to spare
GAP_REACH       equ     SCREEN_WIDTH + 4        ; a row, its CR LF and what decides where it ends

gap_start       var     2
gap_size        var     2
append_at       var     2
append_last     var     1

; Out:      HL = the gap's first byte, DE = the first after it; Z if there is no gap
; Clobbers: A
gap_bounds:
        lhld    gap_start
        xchg
        lhld    gap_size
        mov     a,h
        ora     l
        dad     d
        xchg
        ret

; Make a row's worth of text from HL on readable.
; Clobbers: A, BC, DE
gap_reach:
        ldhi    GAP_REACH
        mov     b,d
        mov     c,e
        push    h
        call    gap_bounds
        jnz     gap_move.up
        pop     h
        ret

; Move the gap to HL, which is below it or within its reach.
; Clobbers: A, BC, DE
gap_move:
        push    h
        mov     b,h
        mov     c,l
        call    gap_bounds
        jnz     .down
        pop     h
        shld    gap_start
        ret
        ; HL = the gap's first byte, DE = the first after it, BC = where it is wanted. A byte crosses it each turn.
.lower: dcx     h
        dcx     d
        mov     a,m
        stax    d
        shld    gap_start
        mvi     m,0
.down:  mov     a,c
        sub     l
        mov     a,b
        sbb     h
        jc      .lower
        ; The same upwards, but never past the end of the file.
.up:    mov     a,l
        sub     c
        mov     a,h
        sbb     b
        jnc     pop_hl_ret
        ldax    d
        cpi     END_OF_TEXT
        jz      pop_hl_ret
        mov     m,a
        inx     h
        shld    gap_start
        xra     a
        stax    d
        inx     d
        jmp     .up

; Make BC bytes of 00h at HL, for the caller to fill.
; Out:      carry, with the text as it was, if memory is full
; Clobbers: A, DE
gap_make_room:
        push    h
        push    b
        call    gap_move
        lhld    gap_size
        ; HL = the gap's size, DE = the bytes wanted.
.take:  pop     d
        push    d
        call    subtract_de
        jnc     .enough
        ; It is too small: open a new one, with some to spare if memory allows.
        call    gap_close
        call    room_for_files
        pop     d
        push    d
        call    subtract_de
        jc      .done
        mov     a,h
        cpi     GAP_SPARE_PAGES
        jc      .open
        mvi     h,GAP_SPARE_PAGES
.open:  dad     d
        mov     b,h
        mov     c,l
        lhld    gap_start
        call    open_gap
        jnc     .opened
        mov     b,d                             ; open_gap's own calls can take some of the room
        mov     c,e
        call    open_gap
        jc      .done
.opened:
        mov     h,b
        mov     l,c
        jmp     .take
        ; Hand over the gap's first DE bytes.
.enough:
        shld    gap_size
        lhld    gap_start
        dad     d
        shld    gap_start
.done:  pop     b
        pop     h
        ret

; Take BC bytes out of the text at HL.
; Clobbers: all
gap_delete:
        push    b
        call    gap_move
        pop     b
        call    gap_bounds
        mov     a,d
        sta     gap_was_zeroed
        lhld    gap_size
        dad     b
        shld    gap_size
        xchg
        jmp     zero_run

; Leave the gap as plain 00h bytes, after a reset.
; Clobbers: all
gap_abandon:
        call    gap_forget
        jmp     zero_run

; Give the gap, if there is one, back to free memory.
; Clobbers: all
gap_close:
        call    gap_forget
        jmp     close_gap

; Out:      HL = where the gap was, BC = its size
gap_forget:
        lhld    gap_size
        mov     b,h
        mov     c,l
        lxi     h,0
        shld    gap_size
        lhld    gap_start
        ret

; Insert a byte, CR as CR LF.
; In, Out:  as gap_insert_byte
gap_insert_key:
        lxi     b,2
        cpi     CR
        jz      gap_insert_byte.store
        fallthrough

; Insert a byte, unless it is one that a text file cannot hold.
; In:       A = the byte, HL = where
; Out:      HL after it; carry if memory is full
; Clobbers: A, BC, DE
gap_insert_byte:
        ora     a
        rz
        cpi     END_OF_TEXT
        rz
        cpi     DELETE
        rz
        lxi     b,1
.store: push    psw
        call    gap_make_room
        pop     d
        rc
        mov     m,d
        inx     h
        dcr     c
        rz
        mvi     m,LF
        inx     h
        ret

; Have append_byte store at HL.
; Clobbers: A
append_start:
        shld    append_at
        xra     a
        sta     append_last
        ret

; Store a received byte. CR and CR LF both become CR LF.
; Errors:   OM
; Clobbers: all
append_byte:
        lxi     h,append_last
        mov     c,m
        mov     m,a
        cpi     LF
        jnz     .store
        mov     a,c
        cpi     CR
        rz
.store: mov     a,m
        lhld    append_at
        call    gap_insert_key
        shld    append_at
        rnc
        jmp     error_om
