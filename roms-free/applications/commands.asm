; The command prompt of ADDRSS, SCHEDL and TELCOM. Their commands are the words on their function keys.
;
; An application is described by its `dc` prompt and the address of a key table. After that table comes a handler
; for each key that has a text. A handler is called with HL at its argument, and may clobber every register; its
; return, or any error, leads to the next prompt.

COMMAND_LETTERS equ     4
F2_TEXT         equ     FUNCTION_KEYS + FUNCTION_KEY_BYTES

command_application var 2, commands
command_file    var     2, commands             ; the name of the file that Find searches

; Turn the labels on, and take commands for the application that HL describes, on the file named at DE.
command_start:
        shld    command_application
        xchg
        shld    command_file
        call    clear_function_keys
        sta     CONSOLE_MODE
        call    labels_on
        fallthrough

; Take a command. Any depth of stack will do.
command_prompt:
        lxi     h,command_prompt
        call    app_begin
        lxi     h,command_prompt
        push    h
        call    output_to_screen
        call    fresh_row
        ; Prompt and read a line, with the address of the first handler on the stack.
        lhld    command_application
        call    put_marked
        xchg
        lhlx
        call    use_function_keys
        push    h
        call    get_line
        next_char
        ; Try each key that has a text. HL = the command, DE = the key's text.
        lxi     d,FUNCTION_KEYS
.key:   ldax    d
        ora     a
        jz      .next
        push    h
        push    d
        mvi     b,COMMAND_LETTERS
.letter:
        ldax    d
        xra     m
        ani     ~CASE_BIT & 0FFh
        jnz     .other
        inx     h
        inx     d
        dcr     b
        jnz     .letter
        ; It matches: skip one space, and go to its handler.
        mov     a,m
        cpi     ' '
        jnz     .run
        inx     h
.run:   pop     d
        pop     d
        pop     d
        push    h
        lhlx
        xthl
        ret
        ; It does not: on to the next handler and the next key.
.other: pop     d
        pop     h
        pop     b
        inx     b
        inx     b
        push    b
.next:  mov     a,e
        adi     FUNCTION_KEY_BYTES
        mov     e,a
        jnc     .key
        assert  low (FUNCTION_KEYS + FUNCTION_KEYS_BYTES) < FUNCTION_KEY_BYTES, "the last key must end the page"
        jmp     command_prompt

; Wait for More, Quit or, if F2 has a text, Call. Quit goes to the prompt.
; In:       DE = the key table
; Out:      Z for More
; Clobbers: A, BC, DE
command_ask_more:
        push    h
        xchg
        call    use_function_keys
.key:   call    get_key
        call    upper
        mov     c,a
        xra     a
        sta     typing                          ; a function key counts by its first letter
        ora     c
        jz      .key
        cpi     'Q'
        jz      command_prompt
        cpi     'M'
        jz      pop_hl_ret
        cpi     ' '
        jz      pop_hl_ret
        lda     F2_TEXT
        cmp     c
        jnz     .key
        ora     a
        pop     h
        ret
