; PRINT and LPRINT.

ZONE_WIDTH      equ     14
LAST_PRINTER_ZONE equ   238

; Send output to the printer until the statement ends.
; Clobbers: A
output_to_printer:
        mvi     a,1
        sta     OUTPUT_TO_PRINTER
        ret

; Send the printer a CR, unless it is at the start of a line.
; Clobbers: A
; Errors:   IO
end_printer_line:
        lda     PRINTER_COLUMN
        ora     a
        rz
        mvi     a,CR
        jmp     printer_putc

; LPRINT items
stmt_lprint:
        call    output_to_printer
        jmp     print_items

; PRINT [@n,] items and PRINT #file, items
stmt_print:
        cpi     '#'
        jnz     .screen
        call    print_to_file
        jmp     print_items
.screen:
        cpi     '@'
        cz      print_at
        fallthrough

; Print the items at HL, and end the statement. Each is an expression, `;`, `,`, TAB(n) or, last, USING and its values.
print_items:
        call    this_char
        jz      print_end_line
.item:  cpi     ';'
        jz      .separator
        cpi     ','
        jz      .zone
        cpi     TK_TAB
        jz      .tab
        cpi     TK_USING
        jz      .using
        dcx     h
        call    next_expression
        push    h
        call    print_value
        pop     h
        jmp     print_items

.using: next_char
        jmp     print_using

        ; TAB(n): spaces up to column n, if that is still to come.
.tab:   call    next_byte
        cpi     ')'
        jnz     error_sn
        call    output_column
        sub     e
        jc      .spaces
        jmp     .separator

        ; A comma: spaces up to the next zone, or a new line after the last.
.zone:  call    output_column
        cmp     c
        jc      .within
        call    put_newline
        jmp     .separator
.within:
        sui     ZONE_WIDTH
        jnc     .within
.spaces:
        mov     b,a                             ; minus their number
.space: call    put_space
        inr     b
        jnz     .space

        ; After one of these, the end of the statement starts no new line.
.separator:
        next_char
        jnz     .item
        jmp     output_to_screen

; End a PRINT with CR LF.
print_end_line:
        call    put_newline
        jmp     output_to_screen

; Print the current value. A number is not split between rows of the screen.
; Clobbers: all
print_value:
        lda     VALUE_TYPE
        cpi     STRING
        jz      print_string
        call    number_text
        pace_times_b PRINTED_DIGIT_COST
        call    output_column
        jnc     .digits
        add     b
        cpi     SCREEN_WIDTH + 1
        cnc     put_newline
.digits:
        call    put_text
        jmp     put_space

; Print the current value, a string.
; Clobbers: A, B, DE
print_string:
        call    take_string
        rz
        pace_times_b PRINTED_BYTE_COST
.next:  ldax    d
        put_char
        inx     d
        dcr     b
        jnz     .next
        ret

; Where output stands on its line. In a file that is always column 0.
; Out:      A = the column, from 0; C = the column from which a comma starts a new line; carry for the screen
output_column:
        mvi     c,ZONE_WIDTH
        lda     output_file + 1
        ora     a
        mvi     a,0
        rnz
        lda     OUTPUT_TO_PRINTER
        ora     a
        jz      .screen
        mvi     c,LAST_PRINTER_ZONE
        lda     PRINTER_COLUMN
        ret
.screen:
        lda     CURSOR_COLUMN
        dcr     a
        stc
        ret
