; The ten HD44102 column drivers: five across, each 50 dots wide and four rows of 8 dots high.
; The tick scans the keyboard through the drivers' select lines, so it is masked while one is in use, but never
; for longer than one driver's share of a row. The UART's interrupt is not held up at all.

LCD_WIDTH               equ     240
LCD_HEIGHT              equ     64
CELL_WIDTH              equ     6
DRIVER_WIDTH            equ     50
THIS_DRIVER             equ     00001b
DRIVERS_TO_THE_END      equ     11111b
LCD_PAGE_BITS           equ     0C0h
LCD_DISPLAY_ON          equ     39h
LCD_COUNT_UP            equ     3Bh
LCD_START_PAGE_0        equ     3Eh

FIRST_WIDE_GLYPH        equ     80h
NARROW_GLYPH_BYTES      equ     5

; In line, for the inner loops. Clobbers A.
await_lcd       macro
.busy:          in      PORT_LCD_STATUS
                ral
                jc      .busy
                endm

; Wait until the selected drivers are not busy.
lcd_wait:
        push    psw
        await_lcd                               ; never taken: an emulated driver is ready by now, but a real one may not be
        pop     psw
        ret

; Select the drivers named by the two bytes at HL, for ports A and B.
; Out:      HL after them
; Clobbers: A
lcd_select:
        push    d
        ldhi    2
        mov     a,m
        inx     h
        mov     h,m
        call    select_drivers
        xchg
        pop     d
        ret

; Select drivers 0-7 by the bits of A, and 8 and 9 by the lowest two of H.
; Clobbers: A
select_drivers:
        out     PORT_A
        in      PORT_B
        xra     h
        ani     ~PB_LCD_DRIVERS & 0FFh
        xra     h
        out     PORT_B
        ret

; Turn every driver on, in the state that programs which drive the LCD themselves expect.
; Clobbers: A, H
lcd_init:
        mvi     a,0FFh
        mov     h,a
        call    select_drivers
        mvi     a,LCD_COUNT_UP
        call    lcd_command
        mvi     a,LCD_START_PAGE_0
        call    lcd_command
        mvi     a,LCD_DISPLAY_ON
        jmp     lcd_command

; Go on in the next driver to the right, after letting a waiting tick in.
; Out:      D as lcd_seek leaves it
; Clobbers: A
lcd_next_driver:
        push    h
        lhld    lcd_next
        call    unmask_tick
        xchg
        call    lcd_claim_and_seek
        mov     e,l
        pop     h
        ret

; As claim_lcd, then lcd_seek.
lcd_claim_and_seek:
        call    claim_lcd
        fallthrough

; Select the driver that shows a dot column of a row, and address that byte. The tick must be masked.
; In:       D = x, E = row (only its lowest three bits count)
; Out:      D = minus the number of columns left in the driver; A = the address command
; Clobbers: E
lcd_seek:
        mvi     a,THIS_DRIVER
        fallthrough

; The same, with A = THIS_DRIVER or DRIVERS_TO_THE_END.
lcd_seek_drivers:
        push    h
        ; Shift the bits in L a place for each driver to the left of x. A ends as minus the columns left.
        mov     l,a
        mov     a,d
        skip1
.right: dad     h
        sui     DRIVER_WIDTH
        jnc     .right
        ; HL = the row, and the x at which the next driver starts.
        xchg
        mov     d,a
        mov     a,h
        sub     d
        mov     h,a
        shld    lcd_next
        ; E = the drivers as bits of the upper half.
        mov     a,e
        ani     DRIVERS_TO_THE_END
        mov     e,a
        mov     a,l
        rrc
        rrc
        mov     l,a                             ; the page is on top, and bit 0 tells the lower half
        rrc
        ; A and H = the bits for ports A and B. The lower half's are five places up.
        mov     a,e
        mvi     h,0
        jnc     .select
        rrc
        rrc
        rrc
        mov     h,a
        ani     ~DRIVERS_TO_THE_END & 0FFh
.select:
        call    select_drivers
        ; The command is the page, and the column within the driver.
        mov     a,l
        pop     h
        ani     LCD_PAGE_BITS
        add     d
        adi     DRIVER_WIDTH
        fallthrough

; Send the command in A to the selected drivers.
lcd_command:
        call    lcd_wait
        out     PORT_LCD_COMMAND
        ret

; D = the x of the left edge of column D.
; Clobbers: A
column_to_x:
        mov     a,d
        add     a
        add     d
        add     a
        mov     d,a
        ret

; Draw characters along a row, in one stream of bytes.
; In:       HL = their codes, C = how many (not 0), D = column, E = row, B = FFh to reverse them or 00h
; Clobbers: A, C, DE, HL
draw_text:
        call    column_to_x
        call    lcd_claim_and_seek
        mov     e,c
        ; E = the cells left, D = minus the columns left in the driver. Find the glyph of the code at HL.
.cell:  mov     a,m
        push    h
        push    d
        mov     e,a
        mvi     d,0
        mov     l,a
        mov     h,d
        dad     h
        dad     h
        dad     d
        sui     FIRST_WIDE_GLYPH
        jc      .glyph
        mov     e,a
        dad     d
.glyph: lxi     d,font - ' ' * NARROW_GLYPH_BYTES
        dad     d
        pop     d
        mvi     c,NARROW_GLYPH_BYTES
        ; HL = the glyph, C = its columns left.
.column:
        await_lcd                               ; never taken: an emulated driver is ready by now, but a real one may not be
        mov     a,m
        xra     b
        out     PORT_LCD_DATA
        inx     h
        inr     d
        cz      lcd_next_driver
        dcr     c
        jnz     .column
        mov     c,m                             ; the sixth column, which only a wide glyph has
        pop     h
        await_lcd                               ; never taken: an emulated driver is ready by now, but a real one may not be
        mov     a,m
        ral
        sbb     a
        ana     c
        xra     b
        out     PORT_LCD_DATA
        inx     h
        inr     d
        cz      lcd_next_driver
        dcr     e
        jnz     .cell
        fallthrough

; Let the tick interrupt in again, and enable interrupts.
; Clobbers: A, but not the flags
unmask_tick:
        ei
        fallthrough

; The same, but interrupts stay disabled if they are.
allow_tick:
        mvi     a,MASK_TICK_ON
        sim
        ret

; Clear the dots of a row from a column to its end, all the drivers at once.
; In:       D = column, 0-40; E = row
; Clobbers: A, DE, HL
clear_dots:
        call    column_to_x
        ; Clear from x = D to its driver's end, and the same columns of the drivers to the right.
.drivers:
        call    claim_lcd
        mvi     a,DRIVERS_TO_THE_END
        call    lcd_seek_drivers
        mov     e,d
.column:
        await_lcd
        xra     a
        out     PORT_LCD_DATA
        inr     d
        jnz     .column
        ; E = minus the columns cleared, HL = where the next driver starts.
        lhld    lcd_next
        call    unmask_tick
        mov     a,e
        cpi     -DRIVER_WIDTH & 0FFh
        rz                                      ; else those to the right still lack their first columns
        xchg
        mov     a,d
        cpi     LCD_WIDTH
        jc      .drivers
        ret

; Change one byte of dots to (old OR B) XOR C. The tick must be masked.
; In:       D = x, E = row
; Out:      A = the new byte
modify_dots:
        push    d
        call    lcd_seek
        mov     d,a
        await_lcd
        in      PORT_LCD_DATA                   ; reading runs one byte behind
        call    lcd_wait
        in      PORT_LCD_DATA
        ora     b
        xra     c
        mov     e,a
        ; E = the new byte. Reading has moved the address on, so set it again.
        mov     a,d
        call    lcd_command
        mov     a,e
        call    lcd_wait
        out     PORT_LCD_DATA
        pop     d
        ret

; Set or clear the dot at x = D, y = E.
; Clobbers: A, BC, E
        org     744Ch
plot:
        skip1_losing_a                          ; the opcode of XRA A is odd
        fallthrough
unplot:
        xra     a
        jmp     paint_dot

; Make the dot at x = D, y = E dark if A is odd, and clear otherwise.
; Clobbers: A, BC, E
paint_dot:
        ; B = the dot's bit, and C the same if it is to be cleared, as modify_dots takes them.
        mov     c,a
        mov     a,e
        call    bit_mask
        mov     b,a
        mov     a,c
        rar
        cmc
        sbb     a
        ana     b
        mov     c,a
        ; E = the row.
        mov     a,e
        rrc
        rrc
        rrc
        mov     e,a
        call    claim_lcd
        call    modify_dots
        jmp     unmask_tick

; A = the bit whose number is A modulo 8.
bit_mask:
        push    h
        ani     7
        adi     bit_masks
        mov     l,a
        mvi     h,0
        mov     a,m
        pop     h
        ret

; In page 0, so that indexing cannot carry.
        org     5Ch
bit_masks:
        db      01h, 02h, 04h, 08h, 10h, 20h, 40h, 80h

; Note a position for the LCD driver without moving the cursor.
; In:       D = column, E = row, both from 1
; Clobbers: DE, HL
lcd_position:
        dcr     d
        dcr     e
        xchg
        shld    LCD_ROW
        ret
