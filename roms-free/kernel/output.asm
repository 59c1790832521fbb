; putc, and the routines that print through it.

PUTC_ENTRY              equ     4B44h

; Print a space.
; Clobbers: A, but not the flags
        org     001Eh
put_space:
        mvi     a,' '
        fallthrough

; The `put_char` restart.
restart_4:
        db      OP_JMP                          ; programs PEEK this address to tell the machine
        dw      PUTC_ENTRY
        noreturn

; Send A to `output_file`, the printer or the LCD. Keeps the flags too.
putc:
        push    psw
        lda     output_file + 1
        ora     a
        jnz     .file
        lda     OUTPUT_TO_PRINTER
        ora     a
        jnz     .printer
        pop     psw
        jmp     lcd_putc
.file:  pop     psw
        jmp     file_putc
.printer:
        pop     psw
        jmp     printer_putc

; Send output to the screen again.
; Clobbers: A
output_to_screen:
        xra     a
        sta     output_file
        sta     output_file + 1
        sta     OUTPUT_TO_PRINTER
        ret

; Start a new row unless the cursor is in column 0.
; Clobbers: A
fresh_row:
        lda     CURSOR_COLUMN
        dcr     a
        rz
        jmp     put_newline

; Each of these prints a fixed code or sequence.
; Clobbers: A, but not the flags
put_newline:
        mvi     a,CR
        put_char
        mvi     a,LF
        put_char
        ret

put_code macro  code
        mvi     a,code
        put_char
        ret
        endm

put_bell:
        put_code BELL
cursor_home:
        put_code VERTICAL_TAB
clear_screen:
        put_code FORM_FEED

escape  macro   letter
        mvi     a,letter
        jmp     put_escape
        endm

; Each of these prints ESC and a letter.
; Clobbers: A, but not the flags
keep_last_row:
        escape  'T'
free_last_row:
        escape  'U'
lock_scroll:
        escape  'V'
unlock_scroll:
        escape  'W'
show_cursor:
        escape  'P'
hide_cursor:
        escape  'Q'
delete_row:
        escape  'M'
insert_row:
        escape  'L'
erase_to_row_end:
        escape  'K'
reverse_video:
        escape  'p'

        org     426Dh
normal_video_early:
        nop
        fallthrough
normal_video:
        mvi     a,'q'
        fallthrough

; Print ESC, then A. Keeps the flags too.
put_escape:
        push    psw
        mvi     a,ESC
        put_char
        pop     psw
        put_char
        ret

; Move the cursor to the start of the last row.
; Clobbers: A, HL
locate_last_row:
        lxi     h,SCREEN_HEIGHT + (1 << 8)
        jmp     locate

; Move the cursor to column H and row L, both from 1.
; Clobbers: A
locate:
        mvi     a,'Y'
        call    put_escape
        mov     a,l
        call    .send
        mov     a,h
.send:  adi     ' ' - 1
        put_char
        ret

; Turn off reverse video, the scroll lock, the kept row, the cursor and CONSOLE_MODE.
; Clobbers: A, HL
reset_console:
        lxi     h,0
        shld    LAST_ROW_KEPT
        assert  SCROLL_LOCKED == LAST_ROW_KEPT + 1, "one store clears both"
        xra     a
        sta     CURSOR_ON
        sta     REVERSE_VIDEO
        sta     CONSOLE_MODE
        sta     escape_state
        ret

; Print the text at HL, up to a 00h.
; Out:      HL on the 00h; A = 0
put_text:
        mov     a,m
        ora     a
        rz
        put_char
        inx     h
        jmp     put_text

; As fresh_row, then put_quoted.
put_quoted_on_fresh_row:
        call    fresh_row
        fallthrough

; Print the text at HL, up to a 00h or a quote.
; Clobbers: A, HL
put_quoted:
        mov     a,m
        ora     a
        rz
        cpi     QUOTE
        rz
        put_char
        inx     h
        jmp     put_quoted

; Print the `dc` text that follows the call.
; Clobbers: A
put_inline:
        xthl
        call    put_marked
        xthl
        ret

; Print the `dc` text at HL.
; Out:      HL after it
; Clobbers: A
put_marked:
        mov     a,m
        ani     ~LAST_OF_TEXT
        put_char
        cmp     m
        inx     h
        jz      put_marked
        ret
