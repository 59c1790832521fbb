; The command prompt of ADDRSS, SCHEDL and TELCOM. Their commands are the words on their function keys.
;
; An application is described by the name of its file (BOOK_NAME_SIZE bytes with the 00h), its `dc` prompt, and the
; address of a key table. After that table comes a handler for each key that has a text. A handler is called with
; HL at its argument, and may clobber every register; its return, or any error, leads to the next prompt.

BOOK_NAME_SIZE  equ     8
COMMAND_LETTERS equ     4
F2_TEXT         equ     FUNCTION_KEYS + FUNCTION_KEY_BYTES

command_application var 2, commands

; Turn the labels on, and take commands for the application that HL describes.
command_start:
        shld    command_application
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
        lhld    command_application
        ldhi    BOOK_NAME_SIZE
        xchg
        call    put_marked
        xchg
        lhlx
        call    command_use_keys
        push    h
        call    get_line
        next_char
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

; As set_function_keys, showing the new labels if they are on.
command_use_keys:
        call    set_function_keys
        jmp     redraw_labels

; Wait for More, Quit or, if F2 has a text, Call. Quit goes to the prompt.
; In:       DE = the key table
; Out:      Z for More
; Clobbers: A, BC, DE
command_ask_more:
        push    h
        xchg
        call    command_use_keys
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
