; TEXT's window: which rows it shows, and where the cursor is among them.
;
; A row's start can only be found by wrapping forward from an earlier one. To keep that short even in a file that
; is one long paragraph, text_landmarks holds the low byte of a row start for each 256-byte page of RAM. Every
; walk over rows records them, and the window only ever gets down the file by such a walk. Nothing above the window
; is ever changed, so the landmarks of all pages before the window's are right.

COLUMN_UNKNOWN  equ     0FFh

; BC = the address of the landmark for page A.
; Clobbers: A
text_landmark:
        sui     high LOWEST_RAM
        mov     c,a
        mvi     b,high text_landmarks
        ret

; As wrap_next_row, recording a landmark.
text_next_row:
        push    b
        mov     a,h
        call    text_landmark
        mov     a,l
        stax    b
        pop     b
        jmp     wrap_next_row

; Find the row that holds the byte before HL; the first row if HL is the start of the file.
; Out:      HL = its start, DE = the first row start that is not before the HL given;
;           B = its number in the window from 1 (at most 127), if it is not above the window
; Clobbers: A, C
text_row_before:
        ; Start at the window's top if that is before DE; else at the landmark of the page before, or the file's start.
        xchg
        lhld    text_top
        compare_hl_de
        jc      .walk
        lhld    text_first
        mov     a,d
        dcr     a
        cmp     h
        jc      .walk
        mov     h,a
        call    text_landmark
        ldax    b
        mov     l,a
        ; Walk the rows as far as DE, with the start of the one before on the stack.
.walk:  push    h
        mvi     b,1
.far:   dcr     b
.row:   compare_hl_de
        jnc     .found
        pop     psw
        push    h
        call    text_next_row
        inr     b
        jp      .row
        jmp     .far
.found: xchg
        pop     h
        ret

; Put the cursor on the character that text_column stands for in the row at HL.
; Clobbers: all
text_to_row:
        push    h
        call    wrap_next_row
        xchg
        pop     h
        fallthrough

; Put the cursor on the character at text_column of the row at HL, but before DE.
; Out:      B = the column where that character starts
; Clobbers: all
text_walk_row:
        mvi     c,0
.char:  shld    text_cursor
        mov     b,c
        call    wrap_step
        lda     text_column
        cmp     c
        rc
        compare_hl_de
        jc      .char
        ret

; Scroll just enough to bring the cursor into the window, and work out its cell.
; Clobbers: all
text_place:
        call    bottom_row
        fallthrough

; The same, but if the cursor is below the window its row becomes row A.
text_place_in_row:
        push    psw
        ; Find the cursor's row, and its column if that is not known.
        lhld    text_cursor
        inx     h
        push    h
        call    text_row_before
        shld    text_cursor_row
        pop     d
        push    b
        push    h
        lda     text_column
        inr     a
        jnz     .column_known
        call    text_walk_row
        mov     a,b
        sta     text_column
        ; A row above the window becomes its top row, and one below it row A. One inside, row B, stays.
.column_known:
        pop     d
        pop     b
        dcr     b
        lhld    text_top
        compare_hl_de
        xchg
        pop     d
        mvi     a,0
        jnc     .scroll
        call    bottom_row
        cmp     b
        mov     a,b
        sta     text_row
        rnc
        mov     a,d
.scroll:
        sta     text_row
        fallthrough

; Start the window A rows above the row at HL.
; Clobbers: all
text_scroll_back:
        shld    text_top
        dcr     a
        rm
        push    psw
        call    text_row_before
        pop     psw
        jmp     text_scroll_back

; Z if the cursor is in the window's last row.
; Out:      B = the number of that row
; Clobbers: A
text_at_bottom:
        call    bottom_row
        mov     b,a
        lda     text_row
        cmp     b
        ret

; If the cursor is in the window's last row, scroll up by one.
; Clobbers: A, B
text_free_bottom_row:
        call    text_at_bottom
        rnz
        push    h
        lhld    text_top
        call    text_next_row
        shld    text_top
        pop     h
        ret
