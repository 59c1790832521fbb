; TEXT's keys that change the file or the paste buffer. Each is called with HL = text_cursor, and may clobber
; every register. One that finds no room raises OM, having changed nothing in the file.

; CTRL-P.
text_type_next_key:
        call    text_wait_key
        rc
        call    gap_insert_byte
        jmp     text_inserted

; Insert text_last_key.
text_type:
        lda     text_last_key
        lhld    text_cursor
        call    gap_insert_key
        fallthrough

; In:       HL = the end of what was inserted; carry if it did not fit
text_inserted:
        jc      error_om
        fallthrough

; After a change that leaves the cursor at HL.
text_changed:
        call    text_set_cursor
        lxi     h,text_drawn
        lda     text_row
        inr     a
        cmp     m
        jnc     text_end_selection
        mov     m,a
        fallthrough

; BREAK, and after every change.
text_end_selection:
        mvi     h,0
        fallthrough

; F7.
text_select:
        shld    text_anchor
        ret

; PASTE.
text_paste:
        lhld    PASTE_ENTRY + ENTRY_ADDRESS
        xchg
        lhld    CODE_FILES
        dcx     h
        call    measure_span
        lhld    text_cursor
        call    gap_make_room
        jc      error_om
        xchg
        lhld    PASTE_ENTRY + ENTRY_ADDRESS
        call    copy_up
        xchg
        jmp     text_changed

; BKSP.
text_backspace:
        xchg
        lhld    text_first
        compare_hl_de
        jz      text_changed
        xchg
        dcx     h
        call    text_go_to
        fallthrough

; DEL.
text_delete:
        mov     d,h
        mov     e,l
        call    wrap_step
        jnc     .take
        jz      .done
.take:  call    measure_span
        call    gap_delete
.done:  lhld    text_cursor
        jmp     text_changed

; F5.
text_copy:
        call    text_fill_paste_buffer
        jc      error_om
        jmp     text_note_paste_start

; F6.
text_cut:
        call    text_fill_paste_buffer
        push    b
        push    psw
        call    text_go_to
        call    text_set_cursor                 ; the cut may change its column
        pop     psw
        pop     b
        jc      text_cut_in_place
        call    close_gap
        fallthrough

; The paste buffer has been filled anew.
text_note_paste_start:
        lhld    PASTE_ENTRY + ENTRY_ADDRESS
        shld    LAST_PASTE_START
        jmp     text_end_selection

; With no room for a copy, the BC bytes at HL change places with all the text between them and the end of the empty
; paste buffer.
text_cut_in_place:
        xchg
        lhld    PASTE_ENTRY + ENTRY_ADDRESS
        xchg
        call    rotate_bytes
        call    directory_refresh
        jmp     text_note_paste_start

; Replace the paste buffer by the selection. With no selection, go back to text_loop.
; Out:      HL = its start, BC = its length; carry, with the buffer empty, if there is no room
text_fill_paste_buffer:
        lda     text_anchor + 1
        ora     a
        jz      text_loop
        call    gap_close
        lxi     h,PASTE_ENTRY
        call    empty_text
        lhld    text_anchor
        xchg
        lhld    text_cursor
        compare_hl_de
        jnc     .ordered
        xchg
.ordered:
        call    measure_span
        call    keep_registers
        xchg
        lhld    PASTE_ENTRY + ENTRY_ADDRESS
        call    reserve_gap
        rc
        xchg
        call    copy_up
        jmp     keep_gap

; Put the cursor on the character that holds the byte at HL, and the window over it.
; Out:      HL = that character
; Clobbers: all
text_go_to:
        call    text_set_cursor
        call    text_place
        lhld    text_cursor
        ret
