; TEXT's keys that move the cursor. Each is called with HL = text_cursor, and may clobber every register.

; One cell right, or to the start of the next row.
text_right:
        lxi     h,text_column
        inr     m
        mov     a,m
        cpi     SCREEN_WIDTH
        jc      text_along_row
        dcr     m
        xra     a
        jmp     text_down.to_column

; One row down; from .to_column, to column A there.
text_down:
        lda     text_column
.to_column:
        mov     c,a
        lhld    text_cursor_row
        call    text_next_row
        rz
        mov     a,c
        sta     text_column
        call    text_free_bottom_row
        jmp     text_to_row

; One cell left, or to the end of the row above.
text_left:
        lxi     h,text_column
        dcr     m
        jp      text_along_row
        assert  COLUMN_UNKNOWN == 0FFh, "in the first row, the column is left to be worked out again"
        lhld    text_first
        xchg
        lhld    text_cursor_row
        compare_hl_de
        rz
        mvi     a,SCREEN_WIDTH - 1
        sta     text_column
        fallthrough

; One row up.
text_up:
        lhld    text_cursor_row
        call    text_row_before
        jmp     text_to_row

; To the row's last character or mark.
text_to_row_end:
        call    text_set_cursor
        fallthrough

; Put the cursor on the character that text_column now stands for.
text_along_row:
        lhld    text_cursor_row
        jmp     text_to_row

; To the window's first row or, from there, a page back.
text_page_up:
        lhld    text_top
        lda     text_row
        ora     a
        jnz     text_to_row
        call    bottom_row
        call    text_scroll_back
        jmp     text_to_row

; To the window's last row or, from there, a page on.
text_page_down:
        call    text_at_bottom
        lhld    text_top
        jnz     .row
        lhld    text_cursor_row
        shld    text_top
.row:   mov     d,h
        mov     e,l
        call    text_next_row
        xchg
        jz      text_to_row
        xchg
        dcr     b
        jnz     .row
        jmp     text_to_row

; To the start of the next word, or the end of the file.
text_word_right:
        call    gap_reach
        mov     a,m
        ora     a
        jz      text_set_cursor
        cpi     END_OF_TEXT
        jz      text_set_cursor
        call    wrap_in_word
        inx     h
        jc      text_word_right
        call    wrap_in_word
        jnc     text_word_right
        jmp     text_set_cursor

; To the nearest start of a word before the cursor, or the start of the file.
text_word_left:
        xchg
        lhld    text_first
        xchg
.back:  compare_hl_de
        jz      text_set_cursor
        dcx     h
        call    wrap_in_word
        jnc     .back
        dcx     h
        call    wrap_in_word
        inx     h
        jc      .back
        jmp     text_set_cursor

; To column 0.
text_to_row_start:
        lhld    text_cursor_row
        jmp     text_set_cursor

; To the start of the file.
text_to_start:
        lhld    text_first
        jmp     text_set_cursor

; To the end of the file.
; Out:      HL = its mark
text_to_end:
        call    gap_close
        lhld    text_cursor
        call    text_end
        fallthrough

; Put the cursor on the character at HL.
; Clobbers: A
text_set_cursor:
        shld    text_cursor
        mvi     a,COLUMN_UNKNOWN
        sta     text_column
        ret
