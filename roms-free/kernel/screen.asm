; The screen as rows of cells: SCREEN_TEXT, reverse_cells, and the dots that show them.
; D is a column and E a row, both from 0, throughout.

SCREEN_WIDTH            equ     40
SCREEN_HEIGHT           equ     8
SCREEN_CELLS            equ     SCREEN_WIDTH * SCREEN_HEIGHT
LAST_ROW                equ     SCREEN_HEIGHT - 1
REVERSE_ROW_BYTES       equ     SCREEN_WIDTH / 8

; HL = the address in SCREEN_TEXT of the start of row E; D = 0.
; Clobbers: A
row_address:
        mvi     d,0
        fallthrough

; HL = the address of a cell in SCREEN_TEXT.
; Clobbers: A
cell_address:
        mov     a,e
        add     a
        add     a
        add     e
        add     a
        add     a
        mov     l,a
        mvi     h,high (SCREEN_TEXT / 2)
        dad     h
        mov     a,d
        jmp     add_a_to_hl

; HL = the address of a cell's byte in reverse_cells, A = its bit.
reverse_bit:
        mov     a,d
        rrc
        rrc
        rrc
        ani     7
        add     e
        add     e
        add     e
        add     e
        add     e
        lxi     h,reverse_cells
        call    add_a_to_hl
        mov     a,d
        jmp     bit_mask

; Give a cell the code C, reversed if B is FFh and plain if it is 00h, without drawing it.
; Out:      HL = its address in SCREEN_TEXT
; Clobbers: A
store_cell:
        call    reverse_bit
        push    d
        mov     d,a
        mov     a,b
        xra     m
        ana     d
        xra     m
        mov     m,a
        pop     d
        call    cell_address
        mov     m,c
        ret

; Make the whole of row E blank.
; Clobbers: A
erase_row:
        push    d
        mvi     d,0
        call    erase_rest_of_row
        pop     d
        ret

; Make a cell blank, and those to its right.
; Clobbers: A
erase_rest_of_row:
        call    keep_registers
        ; B = C = the cells.
        call    cell_address
        mvi     a,SCREEN_WIDTH
        sub     d
        mov     b,a
        mov     c,a
        pace_times_b ERASED_CELL_COST
        mvi     a,' '
        call    fill_bytes
        ; Keep the bits to the left in the first byte of reverse_cells, and clear the bytes after it.
        call    reverse_bit
        dcr     a
        ana     m
.bits:  mov     m,a
        inx     h
        mov     a,c
        sui     8
        mov     c,a
        dcr     a
        mvi     a,0
        jp      .bits
        jmp     clear_dots

; Draw the 40 codes at HL as row E, none reversed. The blanks that end it are cleared in one go.
; Clobbers: A
draw_plain_row:
        call    keep_registers
        ; C = the cells up to the last that is not blank.
        push    h
        lxi     b,SCREEN_WIDTH
        mov     d,b
        dad     b
        mvi     a,' '
.trim:  dcx     h
        cmp     m
        jnz     .draw
        dcr     c
        jnz     .trim
        ; B = 0, for plain video; D = column 0.
.draw:  pop     h
        push    d
        push    b
        cnz     draw_text
        pop     b
        pop     d
        mov     d,c
        jmp     clear_dots

; Give row E the cells of row A, and draw it.
; Clobbers: A
copy_row:
        call    keep_registers
        ; C = the source row. Copy its bytes of reverse_cells, with the target's text pushed.
        mov     c,a
        pace    MOVED_ROW_COST
        call    row_address
        push    d
        push    h
        call    reverse_bit
        push    h
        mov     e,c
        call    reverse_bit
        pop     d
        mvi     b,REVERSE_ROW_BYTES
        call    copy_hl_to_de
        ; Then its text.
        mov     e,c
        call    row_address
        pop     d
        mvi     b,SCREEN_WIDTH
        call    copy_hl_to_de
        pop     d
        jmp     redraw_row.kept

; Draw row E from SCREEN_TEXT and reverse_cells.
; Clobbers: A
redraw_row:
        call    keep_registers
.kept:  call    row_address
        call    draw_plain_row
        ; Draw the reversed cells again. HL = a byte of their bits, D = the column of its lowest.
        call    reverse_bit
.byte:  mov     a,m
        push    d
.bit:   ora     a
        rar
        cc      .reverse
        inr     d
        ora     a
        jnz     .bit
        pop     d
        inx     h
        mov     a,d
        adi     8
        mov     d,a
        cpi     SCREEN_WIDTH
        jnz     .byte
        ret

        ; Draw the one cell at column D reversed.
.reverse:
        push    h
        push    d
        push    b
        push    psw
        call    cell_address
        lxi     b,0FF01h
        call    draw_text
        jmp     pop_all_ret

; Draw the rows in PREVIOUS_SCREEN until a key is typed, which is dropped. The cursor is left on.
; Clobbers: all
show_previous_screen:
        call    hide_cursor
        lxi     h,PREVIOUS_SCREEN
        lxi     b,SCREEN_WIDTH
        mov     e,b
.row:   call    draw_plain_row
        dad     b
        inr     e
        mov     a,e
        cpi     SCREEN_HEIGHT
        jnz     .row
.wait:  call    idle
        call    poll_key
        jz      .wait
        call    accept_character
        call    show_cursor
        fallthrough

; Draw the whole screen from its cells.
; Clobbers: A, E
redraw_screen:
        mvi     e,LAST_ROW
.row:   call    redraw_row
        dcr     e
        jp      .row
        ret

; Fill PREVIOUS_SCREEN with spaces, if the terminal is keeping rows there.
; Clobbers: A, B
clear_previous_screen:
        lda     CONSOLE_MODE
        ani     MODE_TERMINAL
        rz
        push    h
        lxi     h,PREVIOUS_SCREEN
        mvi     a,' '
        mvi     b,low SCREEN_CELLS
        call    fill_bytes
        call    fill_bytes
        pop     h
        ret

; As keep_top_row, if the terminal is keeping rows.
keep_top_row_in_terminal:
        lda     CONSOLE_MODE
        ani     MODE_TERMINAL
        rz
        fallthrough

; Add the top row to those in PREVIOUS_SCREEN, which move up.
; Clobbers: A
keep_top_row:
        call    keep_registers
        assert  PREVIOUS_SCREEN + SCREEN_CELLS == SCREEN_TEXT, "the top row must follow the kept ones"
        lxi     h,PREVIOUS_SCREEN + SCREEN_WIDTH
        lxi     d,PREVIOUS_SCREEN
        lxi     b,SCREEN_CELLS
        jmp     copy_up

; Move the rows from 1 to the bottom one up.
; Out:      E = the bottom row
; Clobbers: A, BC
scroll_up:
        call    keep_top_row_in_terminal
        mvi     e,0
        call    bottom_row
        mvi     b,1
        fallthrough

; Give each row from E on the cells of the next, in direction B (1 or -1), and erase the last, row A.
; Out:      E = that last row
; Clobbers: A, C
shift_rows:
        mov     c,a
.next:  mov     a,e
        cmp     c
        jz      erase_row
        add     b
        push    psw
        call    copy_row
        pop     psw
        mov     e,a
        jmp     .next
