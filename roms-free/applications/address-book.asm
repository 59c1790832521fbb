; ADDRSS and SCHEDL: one program that shows the lines of a file that contain a text.

BOOK_PAGE_ROWS  equ     6

book_rows_left  var     1, commands

; Start ADDRSS.
; Pinned:   5B68h
addrss_start:
        lxi     h,addrss_application
        jmp     book_start

; Start SCHEDL.
; Pinned:   5B6Fh
schedl_start:
        lxi     h,schedl_application
        fallthrough

; Run the application that HL describes, if its file is there.
book_start:
        call    clear_screen
        push    h
        xchg
        call    find_file
        pop     h
        jnz     command_start
        call    put_text
        call    put_inline
        dc      " not found"
        jmp     space_for_menu

; As command_start takes them.
addrss_application:
        db      "ADRS.DO", 0
        dc      "Adrs: "
        dw      book_keys

schedl_application:
        db      "NOTE.DO", 0
        dc      "Schd: "
        dw      book_keys

book_keys:
        dc      "Find "
        db      NO_KEY, NO_KEY, NO_KEY
        dc      "Lfnd "
        db      NO_KEY, NO_KEY
        db      "Menu", KEY_TEXT_END
        dw      book_find, book_list, menu_start

; The keys while Find pauses.
book_more_keys:
        db      NO_KEY, NO_KEY
        dc      "More"
        dc      "Quit"
        db      NO_KEY, NO_KEY, NO_KEY, NO_KEY

; Lfnd.
book_list:
        push    h
        call    wrap_to_printer
        call    book_open
.record:
        call    book_next_record
.row:   call    wrap_print_row
        jnc     .row
        jnz     .record
        jmp     command_prompt

; Find.
book_find:
        push    h
        mvi     a,BOOK_PAGE_ROWS
        sta     book_rows_left
        mvi     a,SCREEN_WIDTH
        lxi     h,putc
        call    wrap_setup
        call    book_open
.record:
        call    book_next_record
.row:   call    wrap_put_row
        push    psw
        cc      put_newline
        call    fresh_row                       ; a full row has wrapped by itself
        xchg
        lxi     h,book_rows_left
        dcr     m
        jnz     .counted
        mvi     m,BOOK_PAGE_ROWS
.counted:
        xchg
        lxi     d,book_more_keys
        cz      command_ask_more
        pop     psw
        jnc     .row
        jnz     .record
        jmp     command_prompt

; HL = the first byte of the application's file. Without one, go to the prompt.
; Clobbers: all
book_open:
        lhld    command_application
        xchg
        call    find_file
        jz      command_prompt
        jmp     file_start

; Find the next record that contains a text. If there is none, go to the prompt.
; In:       HL = the start of a record; the text's address is on the caller's stack, and stays there
; Out:      HL = the start of the record found
; Clobbers: all
book_next_record:
        pop     b
        pop     d
        push    d
        push    b
        call    search_text
        jc      command_prompt
        lhld    search_record
        ret
