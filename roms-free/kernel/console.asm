; What each code does on the LCD: characters, control codes and ESC sequences.
; A handler is entered with the cursor's column in D and its row in E, both from 0, and returns the new ones.
; It may clobber the rest.

VERTICAL_TAB            equ     0Bh
FORM_FEED               equ     0Ch
TAB_STOPS               equ     8

; Values of escape_state.
AWAITING_LETTER         equ     1
AWAITING_ROW            equ     -2              ; then -1 for the column

; Show the code in A on the LCD. Keeps the flags too.
lcd_putc:
        push    h
        push    d
        push    b
        push    psw
        lhld    HOOKS + HOOK_LCD                ; as `hook` does, in a quarter of the time
        call    call_hl
        mov     c,a
        pace    SCREEN_CODE_COST
        call    get_cursor
        call    act_on_code
        call    set_cursor
        jmp     pop_all_ret

; The handler for any code C.
act_on_code:
        lxi     h,escape_state
        mov     a,m
        ora     a
        jnz     continue_escape
        mov     a,c
        cpi     DELETE
        jz      .control
        cpi     ' '
        jnc     show_character
.control:
        lxi     h,control_codes
        jmp     run_handler

; Run the handler that the table at HL has for the code C, if any. In place of a handler an entry may name a
; switch in RAM, which an even code turns on and an odd one off.
run_handler:
        call    remove_cursor
        mov     a,c
        call    find_in_table
        rnc
        mov     a,h
        ora     a
        jp      call_hl
        mov     a,c
        cma
        ani     1
        mov     m,a
        ret

; The handler for a code C within an ESC sequence. HL = escape_state.
continue_escape:
        mov     a,c
        sui     ' '
        inr     m
        jm      clamp_row
        jz      clamp_column
        mvi     m,0
        lxi     h,escape_letters
        jmp     run_handler

on_code macro   code, handler
        db      code
        dw      handler
        endm

; The handler for each control code that has one.
control_codes:
        on_code CR, to_column_0
        on_code LF, line_feed
        on_code ESC, start_escape
        on_code FORM_FEED, erase_screen
        on_code VERTICAL_TAB, to_home
        on_code TAB, tab_over
        on_code BACKSPACE, step_back
        on_code DELETE, rub_out_cell
        on_code BELL, beep
        db      0

; The handler or switch for each letter after ESC.
escape_letters:
        on_code 'Y', start_position
        on_code 'p', REVERSE_VIDEO
        on_code 'q', REVERSE_VIDEO
        on_code 'K', erase_rest_of_row
        on_code 'P', CURSOR_ON
        on_code 'Q', CURSOR_ON
        on_code 'T', LAST_ROW_KEPT
        on_code 'U', LAST_ROW_KEPT
        on_code 'V', SCROLL_LOCKED
        on_code 'W', SCROLL_LOCKED
        on_code 'A', step_up
        on_code 'B', step_down
        on_code 'C', step_right
        on_code 'D', step_left
        on_code 'E', erase_screen
        on_code 'j', erase_screen
        on_code 'H', to_home
        on_code 'J', erase_rest_of_screen
        on_code 'l', erase_row
        on_code 'L', open_row
        on_code 'M', close_row
        on_code ESC, start_escape
        db      0

; ESC Y and ESC: note what the next code is for.
start_position:
        mvi     a,AWAITING_ROW
        skip2_losing_bc
        fallthrough
start_escape:
        mvi     a,AWAITING_LETTER
        sta     escape_state
        ret

; Stops at a tab stop, or where the cursor sticks in the last cell.
tab_over:
        push    d
        mvi     c,' '
        call    show_character
        pop     h
        compare_hl_de
        rz
        mov     a,d
        ani     TAB_STOPS - 1
        jnz     tab_over
        ret

; The handler for a printable code C.
show_character:
        lda     REVERSE_VIDEO
        adi     0FFh
        sbb     a
        mov     b,a
        call    put_cell
        inr     d
        mov     a,d
        sui     SCREEN_WIDTH
        rnz
        mov     d,a
        call    line_feed
        rz
        mvi     d,SCREEN_WIDTH - 1
        ret

; From the kept row it goes up to the bottom row, as from that row itself.
; Out:      NZ if the scroll lock kept the rows where they were
line_feed:
        call    bottom_row
        inr     e
        sub     e
        sbb     a
        rz
        call    bottom_row
        mov     e,a
        lda     SCROLL_LOCKED
        ora     a
        rnz
        call    scroll_up
        xra     a
        ret

; DELETE: step back, and blank that cell.
rub_out_cell:
        call    step_back
        lxi     b,' '
        fallthrough

; Store and draw one cell, as store_cell has it.
; Clobbers: A, C, HL
put_cell:
        call    store_cell
        push    d
        xchg
        shld    LCD_ROW
        xchg
        mvi     c,1
        call    draw_text
        pop     d
        ret

; BACKSPACE: one cell back, on to the row above if need be, and no further than the top left.
step_back:
        dcr     d
        rp
        mvi     d,SCREEN_WIDTH - 1
        dcr     e
        rp
        fallthrough

; To the top left.
to_home:
        mvi     e,0
        fallthrough

; To the start of the row.
to_column_0:
        mvi     d,0
        ret

; ESC A to ESC D stop at the edges. A step off the top or the left is undone by the step that follows here.
step_up:
        dcr     e
        rp
        fallthrough
step_down:
        mov     a,e
        inr     a
        jmp     clamp_row

step_left:
        dcr     d
        rp
        fallthrough
step_right:
        mov     a,d
        inr     a
        jmp     clamp_column

; Erase the rows that scroll, from the top left or from the cursor.
erase_screen:
        call    to_home
        fallthrough
erase_rest_of_screen:
        call    erase_rest_of_row
        push    d
.below: inr     e
        call    bottom_row
        cmp     e
        jc      .done
        call    erase_row
        jmp     .below
.done:  pop     d
        ret

; ESC L and ESC M.
open_row:
        mvi     b,-1
        skip2_losing_hl
        fallthrough
close_row:
        mvi     b,1
        mvi     d,0
        call    bottom_row
        cmp     e
        rc
        push    d
        dcr     b
        jz      .shift
        mov     c,e                             ; opening works from the bottom up
        mov     e,a
        mov     a,c
.shift: inr     b
        call    shift_rows
        pop     d
        ret
