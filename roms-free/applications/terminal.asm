; TELCOM's terminal mode.

HOOK_TERMINAL_F6 equ    50
HOOK_TERMINAL_F7 equ    52
DUPLEX_LABEL    equ     FUNCTION_KEYS + 3 * FUNCTION_KEY_BYTES
ECHO_LABEL      equ     FUNCTION_KEYS + 4 * FUNCTION_KEY_BYTES
WAIT_LABEL      equ     FUNCTION_KEYS + 5 * FUNCTION_KEY_BYTES
LABEL_ROW_BITS  equ     reverse_cells + LAST_ROW * REVERSE_ROW_BYTES

; Values of terminal_transfer: the cells of the label row to reverse.
DOWNLOADING     equ     1111b << 5
UPLOADING       equ     1111b << 10

terminal_transfer var   2, terminal             ; its low byte is not 0 only during a download
terminal_task   var     2, terminal             ; the `dc` name of what an error aborts; the high byte is 0 for nothing

; Open the port as COM_SETTING says, then as terminal_on_open_port.
; Pinned:   5452h, 5455h
terminal_start:
        lxi     h,telcom_start
        call    app_begin
        call    phone_open
        jc      terminal_close
        fallthrough

; Run the terminal on the port as it is.
; Pinned:   5468h
terminal_on_open_port:
        mvi     a,MODE_TERMINAL
        sta     CONSOLE_MODE
        call    clear_previous_screen
        lda     COM_IS_OPEN                     ; without its clock, the UART would never take a second key
        ora     a
        lhld    com_format
        cz      com_set_baud
        call    clear_function_keys
        call    labels_on
        fallthrough

; End any transfer, then as terminal_resume.
terminal_end_transfer:
        call    gap_close
        lxi     h,0
        shld    terminal_transfer
        fallthrough

; Show what arrives and act on keys. Any depth of stack will do.
terminal_resume:
        lxi     h,terminal_failed
        call    app_begin
        xra     a
        sta     terminal_task + 1
        call    terminal_show_labels
        call    show_cursor
        ; Sleep only while there is neither a key nor a byte.
.idle:  call    terminal_poll
        call    key_ready
        jnz     .key
        call    com_waiting
        cz      idle
        jmp     .idle
        ; H is not 0 for a key that has no code of its own.
.key:   lhld    KEY_BUFFER
        call    get_key_or_function
        jc      .function
        mov     c,a
        ora     a
        jnz     .coded
        ora     h                               ; LABEL and PRINT give 00h too, but are not sent
        jnz     terminal_resume
.coded: cpi     CTRL_C
        jnz     .send
        lda     LAST_KEY                        ; nor is the 03h that BREAK gives
        cpi     NUMBER_OF_PAUSE
        jz      .idle
        ; Send the code, C, and show it in half duplex.
.send:  mov     a,c
        call    terminal_send
        lda     FULL_DUPLEX
        ora     a
        mov     a,c
        cz      putc
        jmp     .idle
.function:
        lxi     h,terminal_resume
        push    h
        lxi     h,terminal_handlers
        jmp     app_dispatch

; For F1 to F8. Each may clobber every register, and returns to terminal_resume.
terminal_handlers:
        dw      show_previous_screen, terminal_download, terminal_upload, terminal_switch_duplex
        dw      terminal_switch_echo, terminal_f6, terminal_f7, terminal_bye

; F4.
terminal_switch_duplex:
        lxi     h,FULL_DUPLEX
        jmp     terminal_switch_echo.switch

; F5.
terminal_switch_echo:
        lxi     h,PRINTER_ECHO
.switch:
        mov     a,m
        cpi     1
        sbb     a
        mov     m,a
        ret

; F6. The hooks of F6 and F7 may never come back, so they get no gap.
terminal_f6:
        call    gap_close
        hook    HOOK_TERMINAL_F6
        ret

; F7.
terminal_f7:
        call    gap_close
        hook    HOOK_TERMINAL_F7
        ret

; F8: ask whether to hang up.
terminal_bye:
        call    fresh_row
        call    put_inline
        dc      "Disconnect"
        call    ask_line
        next_char
        call    upper
        cpi     'Y'
        jnz     terminal_failed.aborted
        fallthrough

; Hang up, and go back to TELCOM's commands.
terminal_close:
        call    gap_close
        call    com_close
        call    phone_hang_up
        call    app_swallow_break
        call    reset_console
        jmp     telcom_start

; An error, with its code in E, aborts terminal_task. Only a download runs out of memory.
terminal_failed:
        call    app_swallow_break
        lhld    terminal_task
        mov     a,e
        cpi     ERR_OM
        jnz     .task
        xra     a
        sta     terminal_transfer
        lxi     h,download_name
.task:  mov     a,h
        ora     a
        jz      terminal_resume
        call    fresh_row
        call    put_marked
.aborted:
        lxi     h,app_aborted
        call    put_marked
        call    put_newline
        lda     terminal_transfer
        ora     a
        jnz     terminal_resume
        jmp     terminal_end_transfer

; Send A, once the other end lets us, showing what arrives meanwhile.
; Errors:   IO while BREAK is down
terminal_send:
        call    keep_registers
        push    psw
.wait:  call    terminal_poll
        call    app_check_break
        lda     XOFF_RECEIVED
        ora     a
        jz      .send
        call    idle
        jmp     .wait
.send:  pop     psw
        jmp     com_put

; Keep the Wait label right, and deal with a received byte if there is one.
; Clobbers: all
terminal_poll:
        ; The label starts with W just while an XOFF holds.
        lda     XOFF_RECEIVED
        adi     0FFh
        sbb     a
        ani     'W'
        lxi     h,WAIT_LABEL
        cmp     m
        cnz     terminal_show_labels
        ; Show the byte, C, and print it and store it if that is asked for.
        call    com_waiting
        rz
        call    stay_awake
        call    com_get
        put_char
        mov     c,a
        lxi     h,PRINTER_ECHO
        mov     b,m
        mvi     m,0                             ; stays so if BREAK gives up on the printer
        inr     b
        dcr     b
        cnz     printer_putc
        mov     m,b
        lda     terminal_transfer
        ora     a
        rz
        mov     a,c
        jmp     append_byte

; Set the labels by the state of the terminal, and draw them if they are on.
; Clobbers: all
terminal_show_labels:
        lxi     h,terminal_keys
        call    set_function_keys
        lda     FULL_DUPLEX
        ora     a
        lxi     d,DUPLEX_LABEL
        mvi     b,LABEL_WIDTH
        cz      copy_hl_to_de
        lda     PRINTER_ECHO
        lxi     h,ECHO_LABEL
        call    .blank_unless
        lda     XOFF_RECEIVED
        lxi     h,WAIT_LABEL
        call    .blank_unless
        ; Draw them, with that of a transfer in reverse.
        lda     LAST_ROW_KEPT
        ora     a
        rz
        call    labels_on
        lhld    terminal_transfer
        shld    LABEL_ROW_BITS
        mvi     e,LAST_ROW
        jmp     redraw_row
        ; Erase the label at HL if A is 0.
.blank_unless:
        ora     a
        rnz
        mvi     b,LABEL_WIDTH
        jmp     zero_bytes

; The labels in full duplex with every switch on, then the one for half duplex.
terminal_keys:
        dc      "Prev"
        dc      "Down"
        dc      " Up"
        dc      "Full"
        dc      "Echo"
        dc      "Wait"
        db      NO_KEY
        dc      "Bye"
        db      "Half"
