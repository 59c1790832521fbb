; TEXT's commands that ask for something: Find, Save, Load and Print.

TEXT_MATCH_ROW  equ     3
PRINT_WIDTH_SIZE equ    4

; F1: find a string after the cursor.
text_find:
        lxi     h,.prompt
        lxi     d,text_sought
        push    d
        call    text_ask
        pop     d
        push    d
        mvi     b,TEXT_ANSWER_SIZE
        call    copy_hl_to_de
        pop     d
        lhld    text_cursor
        call    search_text.step
        jc      .none
        call    text_set_cursor
        mvi     a,TEXT_MATCH_ROW
        jmp     text_place_in_row
.none:  lxi     h,.no_match
        jmp     text_say
.prompt:
        dc      "String:"
.no_match:
        dc      "No match"

; F3: send the file to a device.
text_save:
        lxi     h,.prompt
        mvi     a,MODE_OUTPUT
        call    text_open_device
        lhld    text_first
.byte:  mov     a,m
        cpi     END_OF_TEXT
        jz      close_transfer
        call    app_put
        inx     h
        jmp     .byte
.prompt:
        dc      "Save to:"

; F2: add what a device sends to the end of the file.
text_load:
        lxi     h,.prompt
        mvi     a,MODE_INPUT
        call    text_open_device
        call    text_to_end
        call    append_start
.byte:  call    file_get
        jc      close_transfer
        call    append_byte
        jmp     .byte
.prompt:
        dc      "Load from:"

; Ask for a device, the cassette by default, and open it.
; In:       HL = the `dc` prompt, A = the mode
; Errors:   NM, also for RAM: and LCD:
; Clobbers: all
text_open_device:
        push    psw
        lxi     d,text_nothing
        call    text_ask
        call    parse_name_text
        lxi     h,file_device
        jnz     .named
        mvi     m,DEVICE_CAS
.named: mov     a,m
        cpi     DEVICE_RAM
        jz      error_nm
        cpi     DEVICE_LCD
        jz      error_nm
        pop     d
        mov     e,d
        jmp     open_transfer

; SHIFT-PRINT: print the file, wrapped at a width that is kept for the next time.
text_print:
        lxi     h,app_width_prompt
        lxi     d,PRINT_WIDTH_TEXT
        push    d
        call    text_ask
        call    wrap_read_width
        sta     PRINT_WIDTH
        call    return_byte
        call    number_text
        inx     h
        pop     d
        mvi     b,PRINT_WIDTH_SIZE
        call    copy_hl_to_de
        call    wrap_to_printer
        mvi     a,CR
        put_char
        lhld    text_first
        call    wrap_print_file
        jmp     output_to_screen

; Read an answer in the window's last row, and close the gap. An empty one, or BREAK, goes back to text_loop.
; In:       HL = the `dc` prompt, DE = the answer to offer, ended by 00h
; Out:      HL = the answer, ended by 00h
; Clobbers: all
text_ask:
        push    d
        call    text_free_bottom_row
        call    text_show_with_line
        sta     typing                          ; the rest of what PASTE gave an earlier prompt
        pop     d
        ; Type the offered answer. As edit_line has them, HL = its end, B = its length and C = its first column.
        lhld    PRINT_COLUMN
        mov     c,l
        mvi     b,0
        lxi     h,LINE_BUFFER
        push    h
.offer: ldax    d
        inx     d
        ora     a
        push    d
        push    psw
        call    edit_line
        pop     psw
        pop     d
        jnz     .offer
        ; Any first key but ENTER erases it.
        call    get_key
        cpi     CR
        push    psw
        cnz     edit_line.all
        pop     psw
        ; Edit the answer, taking back a character that makes it too long.
.key:   cpi     CTRL_C
        jz      text_loop
        cpi     CR
        jz      .done
        call    edit_line
        mov     a,b
        cpi     TEXT_ANSWER_SIZE
        cz      rub_out
        call    get_key
        jmp     .key
.done:  mvi     m,0
        dcr     b
        jm      text_loop
        call    gap_close
        pop     h
        ret
