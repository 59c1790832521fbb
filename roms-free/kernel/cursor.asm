; The cursor: where it is, and its blinking. The tick draws it; all other use of the LCD first takes it away.

BLINK_TICKS             equ     125
CURSOR_DRAWN            equ     80h

; In CURSOR_ON, beside the 1 of ESC P, while the machine waits for the user.
CURSOR_FOR_WAIT         equ     80h

; D = the cursor's column, E = its row, both from 0, and on the screen whatever a program has POKEd.
; Clobbers: A, HL
get_cursor:
        lhld    CURSOR_ROW
        mov     a,l
        dcr     a
        ani     SCREEN_HEIGHT - 1
        mov     e,a
        mov     a,h
        dcr     a
        fallthrough

; D = column A, or the last one if there is no such column.
clamp_column:
        mov     d,a
        cpi     SCREEN_WIDTH
        rc
        mvi     d,SCREEN_WIDTH - 1
        ret

; E = row A, or the bottom row if that is higher.
; Clobbers: A
clamp_row:
        mov     e,a
        call    bottom_row
        cmp     e
        rnc
        mov     e,a
        ret

; A = the lowest row that scrolls.
bottom_row:
        lda     LAST_ROW_KEPT
        cpi     1
        mvi     a,SCREEN_HEIGHT - 2
        aci     0
        ret

; Move the cursor to column D and row A, as ESC Y does.
; Clobbers: A, DE, HL
place_cursor:
        call    clamp_row
        call    remove_cursor
        fallthrough

; Store column D and row E as the cursor's.
; Clobbers: A, DE, HL
set_cursor:
        xchg
        mov     a,h
        sta     PRINT_COLUMN
        inr     h
        inr     l
        shld    CURSOR_ROW
        ret

; Take the cursor off the LCD until the console has been quiet for a scan.
; Clobbers: A
remove_cursor:
        call    claim_lcd
        jmp     unmask_tick

; Keep the tick interrupt out, so that the caller can use ports A and B.
; Clobbers: A, but not the flags
mask_tick:
        mvi     a,MASK_TICK_OFF
        sim
        ret

; As remove_cursor, but leaves the tick masked.
claim_lcd:
        mvi     a,MASK_TICK_OFF
        sim
        mvi     a,SCAN_TICKS
        sta     blink_countdown
        lda     drawn_cursor
        ora     a
        rp
        jmp     toggle_cursor

; The tick's part, once a scan while CURSOR_ON.
; Clobbers: all
blink_cursor:
        lxi     h,blink_countdown
        mov     a,m
        sui     SCAN_TICKS
        mov     m,a
        rnc
        adi     BLINK_TICKS
        mov     m,a
        fallthrough

; Draw the cursor, or take it away from where it was drawn. The tick must be masked.
; Clobbers: A
toggle_cursor:
        call    keep_registers
        lhld    drawn_cursor
        xchg
        mov     a,e
        ora     a
        cp      get_cursor
        mov     a,e
        xri     CURSOR_DRAWN
        mov     e,a
        xchg
        shld    drawn_cursor
        xchg
        fallthrough

; Invert the cell at column D, row E, and leave its new dots in CURSOR_CELL. The tick must be masked.
; Clobbers: all
invert_cell:
        call    column_to_x
        lxi     h,CURSOR_CELL
        lxi     b,00FFh
.column:
        call    modify_dots
        mov     m,a
        inx     h
        inr     d
        mov     a,l
        cpi     low (CURSOR_CELL + CELL_WIDTH)
        jnz     .column
        ret

; Invert the cursor's cell, and leave its new dots in CURSOR_CELL.
; Clobbers: A
flip_cursor_cell:
        call    keep_registers
        call    claim_lcd
        call    get_cursor
        call    invert_cell
        jmp     unmask_tick
