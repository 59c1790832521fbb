; The screen, and the LCD's dots.

READ_DOTS       equ     00h
WRITE_DOTS      equ     0FFh

; Clear the LCD, wherever output is going.
clear_lcd:
        mvi     a,FORM_FEED
        jmp     lcd_putc

; Lock scrolling unless A is 0. Keeps the flags too.
set_scroll_lock:
        sta     SCROLL_LOCKED
        ret

; As cell_address, for column H and row L, both from 1.
; Clobbers: A, DE
screen_address:
        xchg
        dcr     d
        dcr     e
        jmp     cell_address

; As hide_cursor. If the cursor was on, its cell's own dots are left in CURSOR_CELL, which screen dumps read.
hide_cursor_and_read_cell:
        call    keep_registers
        push    psw
        call    get_cursor
        lxi     h,CURSOR_CELL
        mvi     b,READ_DOTS
        lda     CURSOR_ON
        ora     a
        cnz     transfer_cell
        pop     psw
        jmp     hide_cursor

; As transfer_cell for the cell at LCD_ROW and LCD_COLUMN, reading if D is 0 and else writing.
transfer_cell_at_position:
        mov     a,d
        adi     0FFh
        sbb     a
        mov     b,a
        xchg
        lhld    LCD_ROW
        xchg
        fallthrough

; Move the six columns of dots of the cell at column D, row E to or from HL.
; In:       B = READ_DOTS or WRITE_DOTS
; Clobbers: A, C, D, HL
transfer_cell:
        call    claim_lcd
        call    column_to_x
        mvi     a,CELL_WIDTH
.column:
        push    psw
        mov     a,m
        cma
        ana     b
        mov     c,a                             ; (old OR B) XOR C is then the old byte, or the one at HL
        call    modify_dots
        mov     m,a
        inx     h
        inr     d
        pop     psw
        dcr     a
        jnz     .column
        jmp     unmask_tick

; Read or write E columns of dots, perhaps none, in the selected driver. The tick must be masked.
; In:       HL = the bytes, B = the driver's address command
; Out:      HL after them
; Clobbers: A
        org     74F5h
lcd_read_columns:
        skip1_losing_a                          ; the opcode of XRA A is not 0
        fallthrough
lcd_write_columns:
        xra     a
        ; E = one more than the columns left. Z if writing.
        push    d
        inr     e
        ora     a
        mov     a,b
        call    lcd_command
        jz      .write
        ; Reading runs one byte behind.
        call    lcd_wait
        in      PORT_LCD_DATA
.read:  dcr     e
        jz      .done
        await_lcd
        in      PORT_LCD_DATA
        mov     m,a
        inx     h
        jmp     .read
.column:
        await_lcd
        mov     a,m
        out     PORT_LCD_DATA
        inx     h
.write: dcr     e
        jnz     .column
.done:  pop     d
        ret

; Store A at HL and write it to the selected driver, at the address command D. Then let the tick in.
; Clobbers: all
lcd_write_one_column:
        mov     m,a
        mov     b,d
        mvi     e,1
        call    lcd_write_columns
        jmp     unmask_tick

; As draw_line, clearing the dots if LINE_PLOTTER is the address of unplot.
draw_line_with_plotter:
        lda     LINE_PLOTTER
        assert  (plot & 1) == 0 & (unplot & 1) == 1, "the lowest bit tells the two apart"
        rar
        sbb     a
        sta     erasing
        jmp     draw_line
