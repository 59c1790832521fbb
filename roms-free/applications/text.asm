; TEXT: starting, leaving, and the loop that reads its keys.

HOOK_TEXT_F8    equ     56
CONTROL         equ     1Fh                     ; 'A' & CONTROL is CTRL-A
RAM_PAGES       equ     100h - high LOWEST_RAM
TEXT_F8_LABEL   equ     FUNCTION_KEYS + 7 * FUNCTION_KEY_BYTES

; TEXT's codes for the keys that have no control letter, after the 32 that have.
TEXT_DEL        equ     20h
TEXT_F8         equ     21h
TEXT_LABEL      equ     22h
TEXT_PRINT      equ     23h
TEXT_PASTE      equ     24h

; TEXT's variables are in LINE_BUFFER, after the answer to a prompt. Those before text_exit start as zero.
TEXT_ANSWER_SIZE equ    25
text_sought     equ     LINE_BUFFER + TEXT_ANSWER_SIZE
text_first      equ     text_sought + TEXT_ANSWER_SIZE  ; word: the file's first byte
text_top        equ     text_first + 2          ; word: the start of the window's first row
text_cursor     equ     text_top + 2            ; word: the character that the cursor stands for
text_cursor_row equ     text_cursor + 2         ; word: the start of its row
text_row        equ     text_cursor_row + 2     ; the cursor's cell, from 0
text_column     equ     text_row + 1            ; COLUMN_UNKNOWN: wherever that character starts
text_anchor     equ     text_column + 1         ; word: where the selection began; the high byte is 0 for none
text_last_key   equ     text_anchor + 2
text_drawn      equ     text_last_key + 1       ; see text-draw.asm
text_drawn_top  equ     text_drawn + 1          ; word: text_top as it was then
text_row_marks  equ     text_drawn_top + 2      ; a word for each row
text_cell       equ     text_row_marks + 2 * SCREEN_HEIGHT ; word: the next cell to draw, in SCREEN_TEXT
text_cell_bits  equ     text_cell + 2           ; word: its byte in reverse_cells
text_row_differs equ    text_cell_bits + 2
text_has_reverse equ    text_row_differs + 1    ; not zero while a cell of the window may be reversed
text_nothing    equ     text_has_reverse + 1    ; an empty text
text_exit       equ     text_nothing + 1        ; word: where F8 goes
text_landmarks  equ     (text_exit | 0FFh) + 1  ; see text-window.asm
        assert  text_landmarks + RAM_PAGES <= PRINT_COLUMN, "TEXT's landmarks must fit in LINE_BUFFER"

; Ask at the cursor which file to edit.
; Pinned:   5DEEh
text_start:
        call    close_blocks
.ask:   lxi     h,.again
        call    app_begin
        call    clear_function_keys
        sta     LABEL_KEY_ENABLED
        mvi     a,CTRL_C
        sta     TEXT_F8_LABEL
        lxi     h,text_question
        call    put_text
        call    app_ask_file_name
        jz      menu_start
        call    make_text
        jmp     text_open
.again: call    fresh_row
        jmp     .ask

; Pinned:   5E14h, where programs borrow the question, with or without the mark before it, and the key table.
        org     5E14h
        db      "_"
        fallthrough
text_question:
        db      "File to edit", 0
        fallthrough
empty_key_table:
        ds      FUNCTION_KEY_COUNT, NO_KEY

; Edit the file named at HL, making it if need be.
; Pinned:   5E0Fh
text_open_name:
        call    close_blocks
        call    make_named_text
        jmp     text_open

; Edit the file whose directory entry is at HL.
; Pinned:   5940h
text_open_entry:
        call    close_blocks                    ; a program that calls this may be writing that very file
        call    file_start
        fallthrough

; Edit the file whose first byte is at HL.
text_open:
        call    new_stack
        push    h
        lxi     h,menu_start
        fallthrough

; Edit the file whose first byte's address is on the stack. F8 goes to HL, with one word pushed below frame_top.
; The stack from frame_top up is left alone, so a caller that lowers it can return to BASIC.
text_edit_at:
        lxi     d,0
        fallthrough

; The same, with the cursor DE bytes into the file.
text_edit_from:
        shld    text_exit
        lxi     h,text_sought
        mvi     b,text_exit - text_sought
        call    zero_bytes
        pop     h
        shld    text_first
        shld    text_top
        dad     d
        call    text_set_cursor
        call    reset_console
        call    clear_screen
        lxi     h,text_keys
        call    set_function_keys
        lda     edit_state
        ora     a
        lxi     d,TEXT_F8_LABEL
        mvi     b,LABEL_WIDTH
        cnz     copy_hl_to_de
        mvi     a,MODE_EDITOR
        sta     CONSOLE_MODE
        sta     SCROLL_LOCKED
        sta     LABEL_KEY_ENABLED
        fallthrough

; Show the window and act on keys. Any depth of stack will do.
text_loop:
        call    text_show
.key:   lxi     h,text_failed
        shld    ERROR_EXIT
        lhld    frame_top
        sphl
        lxi     h,text_loop
        push    h
        ; Wait for a key at the cursor. B = the key before it.
        lhld    text_row
        xchg
        mov     a,e
        call    place_cursor
        call    text_wait_key
        lxi     h,text_last_key
        mov     b,m
        mov     m,a
        ; Turn it into its place in text_handlers, unless it is a character to insert.
        jc      .special
        cpi     ' '
        jc      .control
        cpi     DELETE
        jnz     text_type
        mvi     a,TEXT_DEL
        jmp     .control
.special:
        lxi     h,text_special_keys
        call    add_a_to_hl
        mov     a,m
.control:
        lhld    text_cursor
        xchg
        lxi     h,text_handlers
        jmp     app_dispatch

; As wait_key, after the hook that get_key calls.
text_wait_key:
        hook    HOOK_GET_KEY
        jmp     wait_key

; In:       B = the key before this one
text_escape:
        mov     a,b
        cpi     ESC
        rnz
        fallthrough

; F8, or a second ESC.
text_leave:
        call    gap_close
        hook    HOOK_TEXT_F8
        call    app_end
        call    locate_last_row
        call    put_newline
        lhld    text_exit
        pchl

; LABEL.
text_toggle_labels:
        call    toggle_labels
        jmp     text_forget_drawing

; An error, with its code in E, becomes a message, unless BREAK caused it.
text_failed:
        call    abandon_transfer
        call    app_swallow_break
        jc      text_loop
        mov     a,e
        cpi     ERR_OM
        lxi     h,app_aborted
        jnz     text_say
        lxi     h,text_memory_full
        fallthrough

; Show the `dc` text at HL until the next key.
text_say:
        call    text_show_with_line
        jmp     text_loop.key

text_memory_full:
        dc      "Memory full"

; The labels.
text_keys:
        dc      "Find"
        dc      "Load"
        dc      "Save"
        db      NO_KEY
        dc      "Copy"
        dc      "Cut"
        dc      "Sel"
        dc      "Menu"
        db      "Exit"                          ; in EDIT

; TEXT's codes for F1 to F8, LABEL, PRINT, SHIFT-PRINT and PASTE.
text_special_keys:
        db      'N' & CONTROL, 'V' & CONTROL, 'G' & CONTROL, NUL
        db      'O' & CONTROL, 'U' & CONTROL, 'L' & CONTROL, TEXT_F8
        db      TEXT_LABEL, TEXT_PRINT, 'Y' & CONTROL, TEXT_PASTE

; Each is called with HL = text_cursor, and may clobber every register.
text_handlers:
        dw      text_loop                       ; @
        dw      text_word_left                  ; A
        dw      text_page_down                  ; B
        dw      text_end_selection              ; C
        dw      text_right                      ; D
        dw      text_up                         ; E
        dw      text_word_right                 ; F
        dw      text_save                       ; G
        dw      text_backspace                  ; H
        dw      text_type                       ; I
        dw      text_loop                       ; J
        dw      text_loop                       ; K
        dw      text_select                     ; L
        dw      text_type                       ; M
        dw      text_find                       ; N
        dw      text_copy                       ; O
        dw      text_type_next_key              ; P
        dw      text_to_row_start               ; Q
        dw      text_to_row_end                 ; R
        dw      text_left                       ; S
        dw      text_page_up                    ; T
        dw      text_cut                        ; U
        dw      text_load                       ; V
        dw      text_to_start                   ; W
        dw      text_down                       ; X
        dw      text_print                      ; Y
        dw      text_to_end                     ; Z
        dw      text_escape
        dw      text_right
        dw      text_left
        dw      text_up
        dw      text_down
        dw      text_delete                     ; TEXT_DEL
        dw      text_leave                      ; TEXT_F8
        dw      text_toggle_labels              ; TEXT_LABEL
        dw      print_screen                    ; TEXT_PRINT
        dw      text_paste                      ; TEXT_PASTE
