; The terminal's download and upload.

download_name:
        dc      "Download"
upload_name:
        dc      "Upload"

; F2 starts a download, or ends the one under way.
terminal_download:
        lda     terminal_transfer
        ora     a
        jnz     terminal_end_transfer
        lxi     h,download_name
        call    transfer_ask_name
        call    make_text
        call    append_start
        xchg
        call    empty_text
        lxi     h,DOWNLOADING
        shld    terminal_transfer
        ret

; F3 sends a file, unless a download is under way.
terminal_upload:
        lxi     h,upload_name
        shld    terminal_task
        lda     terminal_transfer
        ora     a
        jnz     error_io
        ; Ask for the file, whose first byte goes on the stack.
        call    transfer_ask_name
        call    require_text_extension
        call    find_entry
        jnz     .found
        call    put_inline
        dc      "No file"
        jmp     error_io
.found: call    file_start
        push    h
        ; Ask for the width: A = 0 for none.
        lxi     h,app_width_prompt
        call    put_marked
        call    get_line
        jc      error_io
        next_char
        ora     a
        cnz     wrap_read_width
        ; Reverse the label, and have the end of the file return to terminal_end_transfer.
        lxi     h,upload_put
        push    psw
        call    wrap_setup
        mvi     a,TAB
        sta     wrap_tab
        lxi     h,UPLOADING
        shld    terminal_transfer
        call    terminal_show_labels
        pop     psw
        lxi     h,terminal_end_transfer
        xthl
        ora     a
        jnz     wrap_print_file
        ; With no width, the bytes go as they are, but for the line ends.
.byte:  call    wrap_step
        jc      .mark
        call    terminal_send
        jmp     .byte
.mark:  rz
        call    upload_put
        jmp     .byte

; As terminal_send, with an LF after a CR if UPLOAD_LINE_FEEDS asks for it.
; Clobbers: A
upload_put:
        call    terminal_send
        cpi     CR
        rnz
        lda     UPLOAD_LINE_FEEDS
        ora     a
        rz
        mvi     a,LF
        jmp     terminal_send

; Ask for the file of a transfer, and leave its name in FILE_NAME.
; In:       HL = the transfer's `dc` name
; Errors:   NM, also for an empty answer
; Clobbers: all
transfer_ask_name:
        shld    terminal_task
        call    fresh_row
        call    put_inline
        dc      "File to "
        call    put_marked
        call    app_ask_file_name
        rnz
        jmp     error_nm
