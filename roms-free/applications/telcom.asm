; TELCOM's commands.

DIAL_SLOW       equ     1                       ; DIAL_SPEED for 10 pulses a second
COLONS_SHOWN    equ     2                       ; Find shows a record up to this colon

; Print the status and take commands.
; Pinned:   5146h
telcom_start:
        call    telcom_status
        lxi     h,.application
        lxi     d,address_file
        jmp     command_start
.application:
        dc      "Telcom: "
        dw      telcom_keys

telcom_keys:
        dc      "Find "
        dc      "Call "
        dc      "Stat "
        db      "Term", KEY_TEXT_END
        db      NO_KEY, NO_KEY, NO_KEY
        db      "Menu", KEY_TEXT_END
        dw      telcom_find, telcom_call, telcom_stat, terminal_start, menu_start

; The keys while Find pauses.
telcom_more_keys:
        db      NO_KEY
        dc      "Call"
        dc      "More"
        dc      "Quit"
        db      NO_KEY, NO_KEY, NO_KEY, NO_KEY

; Stat: show the status, or take a setting, a dial rate or both.
telcom_stat:
        call    this_char
        jz      telcom_status
        cpi     ','
        jz      .rate
        ldhi    SETTING_SIZE
        push    d
        call    com_store_setting
        pop     h
.rate:  expect  ','
        sui     '1'
        cpi     2
        rnc
        mov     c,a
        next_char
        expect  '0'
        rnz
        mov     a,c
        adi     DIAL_SLOW
        sta     DIAL_SPEED
        ret

; Print a line like `M7I1E,10 pps`, without its end.
; Clobbers: all
telcom_status:
        lxi     d,COM_SETTING
        mvi     b,SETTING_SIZE
        call    put_name.bytes
        mvi     a,','
        put_char
        lda     DIAL_SPEED
        cpi     DIAL_SLOW
        mvi     a,'1'
        jz      .tens
        inr     a
.tens:  put_char
        call    put_inline
        dc      "0 pps"
        ret

; Show each matching record up to its second colon, less what is between < and >.
telcom_find:
        push    h
        call    book_open
.record:
        call    book_next_record
        lxi     d,COLONS_SHOWN << 8                ; D = colons to go, E = the last character shown
.char:  call    wrap_step
        jc      .shown
        dcr     d
        inr     d
        jz      .char
        ; After a <, E stays < until the >, which hides all between them.
        mov     c,a
        cpi     '>'
        jz      .show
        mov     a,e
        cpi     '<'
        jz      .char
        mov     a,c
        cpi     ':'
        jnz     .show
        dcr     d
        jz      .char
.show:  put_char
        mov     e,a
        jmp     .char
        ; Ask what to do next. Z on the stack says that this was the last record.
.shown: push    psw
        call    fresh_row
        lxi     d,telcom_more_keys
        call    command_ask_more
        jnz     telcom_call_record
        pop     psw
        jnz     .record
        jmp     command_prompt

; Call the number that follows the first colon of search_record.
telcom_call_record:
        call    telcom_announce
        lhld    search_record
.name:  call    wrap_step
        jc      command_prompt
        put_char
        cpi     ':'
        jnz     .name
        lxi     d,LINE_BUFFER                   ; a copy, so that nothing past the record is dialled or sent
        push    d
        mvi     b,LONGEST_TYPED_LINE
.copy:  call    wrap_step
        jc      .copied
        stax    d
        inx     d
        dcr     b
        jnz     .copy
.copied:
        xra     a
        stax    d
        pop     h
        jmp     telcom_call.dial

; Call: dial the number at HL, and go on to the terminal if that leaves the line taken.
telcom_call:
        call    telcom_announce
.dial:  call    phone_dial
        cc      app_swallow_break
        lda     MODEM_LATCH
        ora     a
        jz      command_prompt
        call    fresh_row
        jmp     terminal_on_open_port

; Print what comes before the number being dialled.
; Clobbers: A
telcom_announce:
        call    put_inline
        dc      "Calling "
        ret
