; The Tandy 200's LCD. A glyph's bytes are its lines.

LCD_DATA        equ     0FEh
LCD_REGISTER    equ     0FFh
LCD_START       equ     8
LCD_CURSOR      equ     10
LCD_WRITE       equ     12
ROW_BYTES       equ     8*COLUMNS

; Writes E to a register.
tell    macro   register
        mvi     a,register
        call    write_register
        endm

start_lcd:
        mvi     e,75h                   ; six dots a byte
        tell    1
        mvi     e,COLUMNS-1
        tell    2
        mvi     e,3Fh                   ; 64 lines in each half
        tell    3
        mvi     e,32h                   ; on, in graphics mode
        tell    0
        lhld    lcd_top

; In: HL = the address that shows at the top left
set_start:
        shld    lcd_top
        mov     e,l
        tell    LCD_START
        mov     e,h
        mvi     a,LCD_START+1

; In: A = register, E = its value
; Keeps: BC, DE, HL
write_register:
        out     LCD_REGISTER
.busy:  in      LCD_REGISTER
        ral
        jc      .busy
        mov     a,e
        out     LCD_DATA
        ret

; Turns the ring of rows and the LCD's start address, and draws only the new row.
scroll: lxi     h,FIRST_ROW
        inr     m
        lhld    lcd_top
        lxi     d,ROW_BYTES
        dad     d
        call    set_start
        call    blank_last_row
        mvi     b,ROWS-1
        jmp     redraw_from

; In: B = row, C = column
; Keeps: BC
draw_cell:
        push    b
        call    find_glyph
        push    h
        lhld    lcd_top
        lxi     d,ROW_BYTES
        mov     a,b
        mvi     b,0
        dad     b
.row:   dcr     a
        jm      .found
        dad     d
        jmp     .row
.found: mov     e,l
        tell    LCD_CURSOR
        mov     e,h
        tell    LCD_CURSOR+1
        mov     c,l
        pop     h
        mvi     b,8
; Only the low byte of the cursor is written from here on: the chip carries into the high one.
.line:  lda     reverse
        xra     m
        mov     e,a
        tell    LCD_WRITE
        inx     h
        mov     a,c
        adi     COLUMNS
        mov     c,a
        mov     e,a
        tell    LCD_CURSOR
        dcr     b
        jnz     .line
        pop     b
        ret
