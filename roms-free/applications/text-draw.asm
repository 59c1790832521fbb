; Drawing TEXT's window. Every cell is worked out afresh, and only the rows that differ go to the LCD.

END_OF_LINE_MARK equ    8Fh
END_OF_FILE_MARK equ    9Bh

; As text_show, then print the `dc` text at HL in place of the window's last row.
; Clobbers: all
text_show_with_line:
        push    h
        call    text_show
        call    bottom_row
        mvi     d,0
        call    place_cursor
        call    erase_to_row_end
        pop     h
        jmp     put_marked

; Bring the window up to date with the file and the cursor. It stops short when a key is waiting, so that
; drawing never holds a typist up.
; Clobbers: all
text_show:
        lda     text_anchor + 1
        lxi     h,text_has_reverse
        ora     m
        mov     m,a
        lxi     h,text_put_cell
        jz      .sink
        lxi     h,text_put_selectable_cell
.sink:  mvi     a,SCREEN_WIDTH
        call    wrap_setup
        lhld    text_top
        call    text_row_before                 ; a change may have moved a word into or out of the row above
        xchg
        shld    text_top
        call    text_place
        lxi     h,SCREEN_TEXT
        shld    text_cell
        lxi     h,reverse_cells
        shld    text_cell_bits
        lhld    text_top
        mvi     e,0
.row:   lda     KEY_COUNT
        ora     a
        rnz
        sta     text_row_changed
        push    d
        mov     c,a
        ora     h                               ; HL is 0 after the end of the file
        cnz     wrap_put_row
        jnc     .pad
        mvi     a,END_OF_LINE_MARK
        jnz     .mark
        mvi     a,END_OF_FILE_MARK
        lxi     h,0
.mark:  call    wrap_put
.pad:   push    h
        mvi     h,0
.blank: mov     a,c
        inr     c
        cpi     SCREEN_WIDTH
        mvi     a,' '
        jnc     .full
        call    wrap_put
        jmp     .blank
.full:  pop     h
        pop     d
        lda     text_row_changed
        ora     a
        cnz     redraw_row
        inr     e
        call    bottom_row
        cmp     e
        jnc     .row
        lda     text_anchor + 1
        sta     text_has_reverse
        ret

; A sink for wrap_put that also reverses the cells of the selection, and no others.
text_put_selectable_cell:
        call    keep_registers
        mov     c,a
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
        lhld    text_cell_bits
        mov     a,m
        rar                                     ; eight cells turn the new bits in and the old ones out
        mov     m,a
        sbb     a
        xra     b
        jz      .same
        sta     text_row_changed
.same:  lda     text_cell
        inr     a
        ani     7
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
        sta     text_row_changed
        ret
