; INPUT, LINE INPUT and INPUT$.

item_text       var     2                       ; the byte before the next item of an answer or of DATA

; INPUT ["prompt";] v[,v...]. With a # it reads a file.
; Errors:   ID, SN, OV
stmt_input:
        cpi     '#'
        jz      input_from_file

        ; The start of the statement stays pushed, for a bad item.
.start: push    h
        call    put_prompt

        ; Read a line. ENTER alone leaves the remaining variables as they are.
.ask:   push    h
        call    ask_line
        jc      break_input
        shld    item_text
        inx     h
        mov     a,m
        pop     h
        ora     a
        jz      .unchanged

        ; Assign an item to the variable at HL. B = what ended the item. If the line is used up first, ask with ??.
.item:  call    find_target
        mvi     c,','
        call    assign_item
        jc      .redo
        mov     b,a
        call    this_char
        jz      .end
        expect  ','
        mov     a,b
        cpi     ','
        jz      .item
        mvi     a,'?'
        put_char
        jmp     .ask

        ; A bad item.
.redo:  call    put_inline
        dc      "?Redo from start", CR, LF
        pop     h
        jmp     .start

        ; No variable is left.
.end:   inr     b
        dcr     b
        jz      .unchanged
        call    put_inline
        dc      "?Extra ignored", CR, LF
.unchanged:
        pop     d
        jmp     skip_statement

; Print the `"prompt";` at HL, if there is one, and step over it.
; Clobbers: A, BC, DE
; Errors:   ID, SN
put_prompt:
        call    require_program
        mov     a,m
        cpi     QUOTE
        rnz
        call    string_literal
        expect  ';'
        jmp     print_string

; BREAK has ended a line of input. CONT will ask again.
break_input:
        lhld    statement_text
        inx     h
        jmp     break_at

; LINE INPUT ["prompt";] v$. With a # it reads a file, and without INPUT it draws.
; Errors:   ID, SN, TM
stmt_line:
        cpi     TK_INPUT
        jz      .input
        call    this_char
        jmp     line_graphics
.input: next_char
        cpi     '#'
        jz      line_input_from_file
        call    put_prompt
        call    find_string_target
        push    h
        push    d
        call    get_line
        jc      break_input
        lxi     b,NUL
        call    scan_literal
        pop     d
        pop     h
        mvi     a,STRING
        jmp     store_target

; Assign the item after item_text to the variable of type A at DE.
; In:       C = a byte that ends an unquoted string, as a comma does
; Out:      item_text and A = what ended the item; carry if that is no comma, colon or 00h
; Clobbers: BC, DE
assign_item:
        push    h
        push    d
        push    psw
        mov     b,a
        lhld    item_text
        next_char
        call    .value
        pop     psw
        pop     d
        call    store_target
        call    this_char
        shld    item_text
        pop     h
        rz
        cpi     ','
        rz
        stc
        ret
.value: mov     a,b
        cpi     STRING
        jnz     read_number
        mov     a,m
        cpi     QUOTE
        jz      string_literal
        dcx     h
        mvi     b,','
        jmp     scan_literal

; INPUT$(n) and INPUT$(n,[#]file)
; Errors:   SN, FC, OS
fn_input:
        expect  '$'
        expect  '('
        call    eval_nonzero_byte
        mov     b,e
        cpi     ','
        jnz     .keyboard
        next_char
        call    input_string_from_file
        expect  ')'
        ret

        ; Fill a new string, at DE, with B keys. BREAK goes to the prompt without a message.
.keyboard:
        expect  ')'
        mov     a,b
        call    new_string
        mvi     a,WAIT_IN_INPUT_FUNCTION
        sta     key_wait
.key:   call    get_key
        cpi     CTRL_C
        jz      .break
        stax    d
        inx     d
        dcr     b
        jnz     .key
        jmp     end_key_wait
.break: call    forget_continuation
        jmp     basic_ready

; Note that neither the prompt nor INPUT$ is waiting for keys.
; Clobbers: A
end_key_wait:
        xra     a
        sta     key_wait
        ret
