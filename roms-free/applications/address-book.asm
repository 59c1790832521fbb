; ADDRSS and SCHEDL: one program that shows the lines of a file that contain a text.

BOOK_PAGE_ROWS  equ     6

book_rows_left  var     1, commands

; ADDRSS.
addrss_start:
        xra     a
        lxi     d,address_file
        jmp     book_start

; SCHEDL.
schedl_start:
        mvi     a,1
        lxi     d,.file
        jmp     book_start
.file:  db      "NOTE.DO", 0

; Run ADDRSS, if A is 0, or else SCHEDL, on the file named at DE, if it is there.
book_start:
        ora     a
        call    clear_screen
        lxi     h,addrss_application
        jz      .chosen
        lxi     h,schedl_application
.chosen:
        push    h
        call    find_file
        pop     h
        jnz     command_start
        xchg
        call    put_text
        call    put_inline
        dc      " not found"
        jmp     space_for_menu

address_file:
        db      "ADRS.DO", 0

; As command_start takes them.
addrss_application:
        dc      "Adrs: "
        dw      book_keys

schedl_application:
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
        ; Show a row. The flags that say whether it ends the record or the file wait on the stack.
.row:   call    wrap_put_row
        push    psw
        cc      put_newline
        call    fresh_row                       ; a full row has wrapped by itself
        ; Pause after each page.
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
        lhld    command_file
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
