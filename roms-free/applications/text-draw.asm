; Drawing TEXT's window. Rows are worked out afresh, and only those that differ go to the LCD.
;
; After a single change less will do. The rows more than one above it are as they were. So are all from the first
; row below the cursor that starts as far from the end of the text as it did, which is what text_row_marks records.

END_OF_LINE_MARK equ    8Fh
END_OF_FILE_MARK equ    9Bh

; text_drawn is this, or the row of the one change since the window was drawn, from 1, or 0 when nothing is known.
ALL_DRAWN       equ     0FFh

; As text_show, then print the `dc` text at HL in place of the window's last row.
; Out:      A = 0
; Clobbers: all
text_show_with_line:
        push    h
        call    text_show
        call    bottom_row
        mvi     d,0
        call    place_cursor
        call    erase_to_row_end
        pop     h
        call    put_marked
        fallthrough

; Have text_show go over every row.
; Clobbers: A
text_forget_drawing:
        xra     a
        sta     text_drawn
        ret

; Bring the window up to date with the file and the cursor. While a key is waiting nothing is drawn, so that
; drawing never holds a typist up.
; Clobbers: all
text_show:
        ; The slower sink is needed only while there is a selection, or one to wipe out.
        lda     text_anchor + 1
        lxi     h,text_has_reverse
        ora     m
        mov     m,a
        lxi     h,text_put_cell
        jz      .sink
        call    text_forget_drawing
        lxi     h,text_put_selectable_cell
.sink:  mvi     a,SCREEN_WIDTH
        call    wrap_setup
        ; Settle the window's first row, and the cursor's cell.
        lda     text_drawn
        cpi     2
        jnc     .place
        lhld    text_top                        ; a change in the first row may move a word to or from the row above
        call    text_row_before
        xchg
        shld    text_top
.place: call    text_place
        lda     KEY_COUNT
        ora     a
        jnz     text_forget_drawing
        ; Draw: every row if the window has scrolled, and none if nothing has changed.
        lhld    text_drawn_top
        xchg
        lhld    text_top
        shld    text_drawn_top
        compare_hl_de
        cnz     text_forget_drawing
        lda     text_drawn
        inr     a
        cnz     text_draw_rows
        lda     text_anchor + 1
        sta     text_has_reverse
        mvi     a,ALL_DRAWN
        sta     text_drawn
        ret

; Draw the rows that may differ.
; In:       HL = text_top
; Clobbers: all
text_draw_rows:
        xchg
        lxi     h,reverse_cells
        shld    text_cell_bits
        xchg
        mvi     e,0
        ; HL = a row's start, E = its number. Below the cursor, a row that has not moved ends the work.
.row:   call    text_mark_row
        lda     text_drawn
        mov     b,a
        jnz     .moved
        ora     a
        jz      .draw
        lda     text_row
        cmp     e
        rc
        ; Pass over the rows that are more than one above the change, which is in row B from 1.
.moved: mov     a,e
        adi     2
        cmp     b
        jnc     .draw
        call    wrap_next_row
        jmp     .next
.draw:  call    text_draw_row
.next:  inr     e
        call    bottom_row
        cmp     e
        jnc     .row
        ret

; Record where a row starts, counted back from the end of the text files.
; In:       HL = its start, or 0 below the end of the file; E = its number
; Out:      Z if that is as it was
; Clobbers: A
text_mark_row:
        call    keep_registers
        mov     c,e
        mov     a,h
        ora     a
        jz      .mark
        xchg
        lhld    gap_size
        dad     d
        xchg
        lhld    CODE_FILES
        call    subtract_de
.mark:  push    h
        lxi     h,text_row_marks
        mvi     b,0
        dad     b
        dad     b
        xchg
        lhlx
        xthl
        shlx
        pop     d
        compare_hl_de
        ret

; In:       HL = a row's start, or 0 below the end of the file; E = its number
; Out:      HL = the same for the next row
; Clobbers: A, BC, D
text_draw_row:
        push    d
        push    h
        call    row_address
        shld    text_cell
        pop     h
        ; Store its characters and its mark; C counts the cells.
        xra     a
        sta     text_row_differs
        mov     c,a
        ora     h
        cnz     wrap_put_row
        jnc     .pad
        mvi     a,END_OF_LINE_MARK
        jnz     .mark
        mvi     a,END_OF_FILE_MARK
        lxi     h,0
.mark:  call    wrap_put
        ; Fill the rest with blanks.
.pad:   push    h
        mvi     h,0                             ; blank cells are never selected
        mvi     a,SCREEN_WIDTH
        sub     c
        mov     c,a
.blank: mvi     a,' '
        cnz     wrap_put
        dcr     c
        jz      .full
        jp      .blank
        ; The LCD gets it only if a cell has changed.
.full:  pop     h
        pop     d
        lda     text_row_differs
        ora     a
        rz
        jmp     redraw_row

; A sink for wrap_put that also reverses the cells of the selection, and no others.
text_put_selectable_cell:
        call    keep_registers
        mov     c,a
        ; B = FFh if the character before HL is selected, else 0.
        xchg
        lhld    text_cursor
        compare_hl_de
        sbb     a
        mov     b,a
        lhld    text_anchor
        compare_hl_de
        sbb     a
        xra     b                               ; FFh if just one end of the selection is behind
        ana     h
        ral
        sbb     a
        mov     b,a
        ; Make that the cell's bit, and note whether it has changed.
        lhld    text_cell_bits
        mov     a,m
        rar                                     ; eight cells turn the new bits in and the old ones out
        mov     m,a
        sbb     a
        xra     b
        jz      .same
        sta     text_row_differs
        ; After every eighth cell, go on to the next byte of bits.
.same:  lda     text_cell
        inr     a
        ani     SCREEN_WIDTH / REVERSE_ROW_BYTES - 1
        jnz     .stored
        inx     h
        shld    text_cell_bits
.stored:
        mov     a,c
        fallthrough

; A sink for wrap_put that stores the next cell of the window.
text_put_cell:
        push    h
        lhld    text_cell
        cmp     m
        mov     m,a
        inx     h
        shld    text_cell
        pop     h
        rz
        sta     text_row_differs
        ret
