; LIST and LLIST.

LONGEST_LISTED  equ     255
PAST_EVERY_LINE equ     0FFFFh

; Why the bytes of a line are not tokens.
IN_STRING       equ     1
IN_REMARK       equ     2

; LLIST [range], which ends with an empty line if it lists any
stmt_llist:
        call    output_to_printer
        fallthrough

; LIST [range], where a range is line, [first]-[last] or nothing, and a dot is the line last worked on
; Errors:   SN
stmt_list:
        call    parse_line_range
        call    enter_direct_mode
        push    b
        call    list_lines
        pop     d
        compare_hl_de
        jz      basic_ready
        lda     OUTPUT_TO_PRINTER
        ora     a
        cnz     put_newline
        jmp     basic_ready

; Read a range of lines, which must end the statement.
; Out:      BC = the address of its first line; DE = its last number
; Clobbers: A, HL
; Errors:   SN
parse_line_range:
        ; Push the first number. One that stands alone is also the last.
        lxi     d,0
        call    this_char
        push    psw
        call    range_bound
        pop     psw
        push    d
        jz      .open
        mov     a,m
        cpi     TK_MINUS
        jnz     .closed
        next_char
.open:  lxi     d,PAST_EVERY_LINE
        call    range_bound

        ; Find the first line, with the last number pushed.
.closed:
        call    expect_end
        xchg
        xthl
        xchg
        call    find_line
        mov     b,h
        mov     c,l
        pop     d
        ret

; Read the line number or the dot at HL into DE, if there is one.
; Clobbers: A
range_bound:
        call    this_char
        jc      read_digits
        cpi     '.'
        rnz
        xchg
        lhld    dot_line
        xchg
        next_char
        ret

; List the whole program through put_char.
; Clobbers: all
list_program:
        lhld    PROGRAM_START
        mov     b,h
        mov     c,l
        lxi     d,PAST_EVERY_LINE
        fallthrough

; List lines through put_char. BREAK ends it at the prompt.
; In:       BC = the address of the first; DE = the last number
; Out:      HL = the address of the first line not listed
; Clobbers: all
list_lines:
        mov     h,b
        mov     l,c
.line:  call    check_break
        jc      .break

        ; BC = the link. Stop at the program's end, or at a number above DE.
        push    h
        mov     c,m
        inx     h
        mov     b,m
        inr     b
        dcr     b
        jz      pop_hl_ret
        inx     h
        mov     a,e
        sub     m
        inx     h
        mov     a,d
        sbb     m
        jc      pop_hl_ret

        ; Print the line, with its link and the last number pushed.
        pop     h
        push    b
        push    d
        ldhi    2
        push    d
        lhlx
        shld    dot_line
        call    put_number
        call    put_space
        pop     h
        inx     h
        call    list_text
        call    put_newline
        pop     d
        pop     h
        jmp     .line
.break: call    abandon_transfer
        jmp     report_break

; Print the tokenized text that follows HL.
; Clobbers: all
list_text:
        lxi     b,LONGEST_LISTED << 8           ; B = characters left; C = IN_STRING and IN_REMARK
.next:  inx     h
        mov     a,m
        ora     a
        rz
        cpi     QUOTE
        jnz     .quoted
        mov     a,c
        xri     IN_STRING
        mov     c,a
.quoted:

        ; In a string or a remark every byte stands for itself.
        inr     c
        dcr     c
        mov     a,m
        jnz     .plain
        cpi     ':'
        jz      .colon
        ora     a
        jm      .token
.plain: call    .put
        jmp     .next

.colon: ldhi    1                               ; ELSE and the apostrophe hide what is stored before them
        ldax    d
        cpi     TK_ELSE
        jz      .next
        cpi     TK_REM
        jnz     .shown
        inx     d
        ldax    d
        cpi     TK_APOSTROPHE
.shown: mov     a,m
        jnz     .plain
        xchg
        mov     a,m

        ; A token. After REM or the apostrophe comes a remark.
.token: cpi     TK_REM
        jz      .remark
        cpi     TK_APOSTROPHE
        jnz     .spell
.remark:
        mvi     c,IN_REMARK

        ; Find its keyword, and print up to the start of the next.
.spell: push    h
        lxi     h,keyword_table - 1
        sui     TK_END
        mov     e,a
.skip:  inx     h
        mov     a,m
        ora     a
        jp      .skip
        dcr     e
        jp      .skip
        ani     ~FIRST_OF_KEYWORD
.letter:
        call    .put
        inx     h
        mov     a,m
        ora     a
        jp      .letter
        pop     h
        jmp     .next

        ; Print A, unless the line is at its longest.
.put:   inr     b
        dcr     b
        rz
        dcr     b
        put_char
        ret
