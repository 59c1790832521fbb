; Text on the LCD, and the copy of it in RAM.

; In: B = row, C = column, both from 0
; Out: HL = the cell's address in the copy
; Keeps: BC
cell_address:
        if      IS_TANDY_200
        lda     FIRST_ROW
        add     b
        ani     ROWS-1
        else
        mov     a,b
        endif
        lxi     h,SCREEN_TEXT-COLUMNS
        lxi     d,COLUMNS
.row:   dad     d
        dcr     a
        jp      .row
        mov     e,c
        dad     d
        ret

clear_screen:
        lxi     h,SCREEN_TEXT
        lxi     d,SCREEN_TEXT+ROWS*COLUMNS
        mvi     c,' '
        call    fill
        store   CURSOR_ROW,0101h

; Draws the copy, from its top or from row B.
redraw: mvi     b,0
redraw_from:
        mvi     c,0
.cell:  call    draw_cell
        inr     c
        mov     a,c
        cpi     COLUMNS
        jnz     .cell
        inr     b
        mov     a,b
        cpi     ROWS
        jnz     redraw_from
        ret

; In: HL = text, ended by 00h
put_text:
        mov     a,m
        ora     a
        rz
        call    put_char
        inx     h
        jmp     put_text

; In: A = a character, or ENTER for a new line
; Keeps: all
put_char:
        push    psw
        push    b
        push    d
        push    h
        cpi     ENTER
        cnz     .show
        cz      new_line
        pop     h
        pop     d
        pop     b
        pop     psw
        ret
; Gives Z at the end of a row.
.show:  lhld    CURSOR_ROW
        mov     b,l
        mov     c,h
        dcr     b
        dcr     c
        push    psw
        call    cell_address
        pop     psw
        mov     m,a
        call    draw_cell
        lxi     h,CURSOR_COLUMN
        inr     m
        mov     a,m
        cpi     COLUMNS+1
        ret

new_line:
        lxi     h,CURSOR_COLUMN
        mvi     m,1
        dcx     h
        mov     a,m
        cpi     ROWS
        jz      scroll
        inr     m
        ret

blank_last_row:
        lxi     b,(ROWS-1) << 8
        call    cell_address
        xchg
        lxi     h,COLUMNS
        dad     d
        xchg
        mvi     c,' '
        jmp     fill

; In: B = row, C = column
; Out: HL = the eight bytes of the glyph that the copy has there
; Keeps: BC
find_glyph:
        call    cell_address
        mov     l,m
        mvi     h,0
        dad     h
        dad     h
        dad     h
        lxi     d,font
        dad     d
        ret

        if      IS_TANDY_200
        include "hd61830.asm"
        else
        include "hd44102.asm"
        endif
