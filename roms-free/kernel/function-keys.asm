; The texts of the function keys, and the label row that shows them.

FUNCTION_KEY_COUNT      equ     8
FUNCTION_KEY_BYTES      equ     16
FUNCTION_KEYS_BYTES     equ     FUNCTION_KEY_COUNT * FUNCTION_KEY_BYTES
LABEL_WIDTH             equ     4

; A key table is eight texts, the last byte of each marked.
; Pinned:   5B46h, which programs pass to set_function_keys
        org     5B46h
basic_default_keys:
        db      "Files", CR | LAST_OF_TEXT
        db      "Load ", QUOTE | LAST_OF_TEXT
        db      "Save ", QUOTE | LAST_OF_TEXT
        db      "Run", CR | LAST_OF_TEXT
        db      "List", CR | LAST_OF_TEXT
        db      LAST_OF_TEXT
        db      LAST_OF_TEXT
        db      "Menu", CR | LAST_OF_TEXT

; HL = the text of function key A, from 0.
; Clobbers: A
function_key_text:
        add     a
        add     a
        add     a
        add     a
        lxi     h,FUNCTION_KEYS
        jmp     add_a_to_hl

; Empty all eight keys.
; Clobbers: A, B, HL
clear_function_keys:
        lxi     h,FUNCTION_KEYS
        mvi     b,FUNCTION_KEYS_BYTES
        jmp     zero_bytes

; Take the eight texts from the key table at HL. What a text has beyond 15 characters is dropped.
; Out:      HL after the table
; Clobbers: all
set_function_keys:
        xchg
        lxi     h,FUNCTION_KEYS
        mvi     c,FUNCTION_KEY_COUNT
        ; DE = the table, HL = a key's text, C = the keys left, B = the bytes left in this one.
.key:   mvi     b,FUNCTION_KEY_BYTES
.byte:  ldax    d
        ani     ~LAST_OF_TEXT & 0FFh
        mov     m,a
        inx     h
        dcr     b
        jnz     .kept
        ; A text that is too long stays on its last byte, which the padding then clears.
        dcx     h
        inr     b
.kept:  ldax    d
        inx     d
        ral
        jnc     .byte
        call    zero_bytes
        dcr     c
        jnz     .key
        xchg
        ret

; Copy the keys in use to BASIC's copy, or back.
; Clobbers: all
save_function_keys:
        stc
        skip1_losing_a
        fallthrough
restore_function_keys:
        xra     a
        lxi     h,BASIC_FUNCTION_KEYS
        lxi     d,FUNCTION_KEYS
        mvi     b,FUNCTION_KEYS_BYTES
        jc      copy_de_to_hl
        jmp     copy_hl_to_de

; What the LABEL key does.
; Clobbers: A
label_key:
        lda     LABEL_KEY_ENABLED
        ora     a
        rz
        fallthrough

; Show the labels if they are hidden, and the other way round.
toggle_labels:
        lda     LAST_ROW_KEPT
        ora     a
        jz      labels_on
        fallthrough

; Erase and release the last row, if it is kept.
; Clobbers: A
labels_off:
        lda     LAST_ROW_KEPT
        ora     a
        rz
        xra     a
        sta     LAST_ROW_KEPT
        push    d
        mvi     e,LAST_ROW
        call    erase_row
        pop     d
        ret

; As set_function_keys, then redraw_labels.
use_function_keys:
        call    set_function_keys
        fallthrough

; Draw the labels again, if the last row is kept.
; Clobbers: A
redraw_labels:
        lda     LAST_ROW_KEPT
        ora     a
        rz
        jmp     labels_on

; As set_function_keys, then labels_on.
set_labels:
        call    set_function_keys
        fallthrough

; Keep the last row and draw the labels in it. If the cursor is there, the screen scrolls first.
; Clobbers: A
labels_on:
        call    keep_registers
        ; With the last row let go, scroll the cursor out of it.
        xra     a
        sta     LAST_ROW_KEPT
        call    get_cursor
        mov     a,e
        cpi     LAST_ROW
        jnz     .draw
        call    scroll_up
        dcr     e
        call    set_cursor
        ; Keep the row and blank it.
.draw:  lxi     h,LAST_ROW_KEPT
        inr     m
        mvi     e,LAST_ROW
        call    erase_row
        lxi     d,SCREEN_TEXT + LAST_ROW * SCREEN_WIDTH
        lxi     h,FUNCTION_KEYS
        ; DE = a label's first cell, HL = its key's text. BC ends as the step to the next text.
.label: lxi     b,LABEL_WIDTH << 8 | (FUNCTION_KEY_BYTES - LABEL_WIDTH)
.cell:  call    visible_at
        stax    d
        inx     h
        inx     d
        dcr     b
        jnz     .cell
        inx     d
        dad     b
        mov     a,e
        cpi     low (SCREEN_TEXT + SCREEN_CELLS)
        jnz     .label
        mvi     e,LAST_ROW
        jmp     redraw_row

; Print B codes from HL, control codes as spaces.
; Out:      HL after them
; Clobbers: A, B
put_visible:
        call    visible_at
        put_char
        inx     h
        dcr     b
        jnz     put_visible
        ret

; A = the code at HL, or a space for a control code.
visible_at:
        mov     a,m
        cpi     DELETE
        jz      .blank
        cpi     ' '
        rnc
.blank: mvi     a,' '
        ret
