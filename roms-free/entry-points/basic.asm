; Numbers, statements and applications.

NUMBER_TEXT_SIZE equ    6                       ; before its 00h

; As read_line_number and next_line_number.
        org     08EBh
read_decimal:
        dcx     h
        fallthrough
next_decimal:
        jmp     next_line_number

; Write HL in decimal at the right of NUMBER_TEXT, with spaces before it.
; Out:      HL = the space before its first digit
; Clobbers: all, and the current value
write_decimal:
        call    unsigned_to_value
        call    number_text
        ; DE = the text with its space, C = its length.
        xchg
        mov     c,b
        lxi     h,NUMBER_TEXT
        mvi     b,NUMBER_TEXT_SIZE
        mvi     a,' '
        call    fill_bytes
        mov     m,b
        mov     a,l
        sub     c
        mov     l,a
        push    h
        xchg
        call    copy_up
        pop     h
        ret

; As put_quoted_on_fresh_row, then put_decimal for DE.
put_quoted_and_decimal:
        call    put_quoted_on_fresh_row
        xchg
        fallthrough

; As put_number, leaving the digits in NUMBER_TEXT.
put_decimal:
        call    write_decimal
        inx     h
        jmp     put_text

; As eval_byte, with the byte in A too.
eval_byte_to_a:
        call    eval_byte
        mov     a,e
        ret

; Each of these leaves DE and HL's result as the current value and, if that is an integer, in HL.
; Clobbers: all
; Errors:   /0
subtract_words:
        call    int_subtract
        jmp     integer_result

multiply_words:
        call    int_multiply
        jmp     integer_result

modulo_words:
        call    int_modulo
        jmp     integer_result

; This one also gives twice the remainder in DE.
divide_words:
        call    divide_magnitudes
        push    d
        call    signed_result
        pop     h
        dad     h
        xchg
        fallthrough
integer_result:
        lhld    VALUE_WORD
        ret

; As IPL with no name.
clear_ipl:
        xra     a
        jmp     stmt_ipl

; As MAXFILES=A, returning as empty_stack does.
; Clobbers: all
; Errors:   FC, OM
set_max_files:
        call    plan_max_files
        pop     h
        call    basic_reset
        call    build_blocks
        pchl

; As text_open, for the file whose first byte's address is on the stack.
text_open_pushed:
        pop     h
        jmp     text_open

; Programs go to the menu through both addresses.
        org     5795h
menu_start_early:
        nop
        nop
        fallthrough
menu_start_late:
        jmp     menu_start
