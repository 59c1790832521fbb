; The keyboard, the function keys and the serial port, as terminal programs use them.

TERMINAL_F1_CODE equ    0F8h

; As get_key, but while CONSOLE_MODE is the terminal's, F1 to F8 give carry and A = F8h to FFh.
get_program_key:
        call    get_key_or_function
        rnc
        push    psw
        lda     CONSOLE_MODE
        ani     MODE_TERMINAL
        jz      .no_code
        pop     psw
        sui     100h - TERMINAL_F1_CODE         ; borrows, which is the carry
        ret
.no_code:
        pop     psw
        xra     a
        ret

; The same, in upper case.
get_upper_key:
        call    get_program_key
        jmp     upper

; Empty all eight keys, then as redraw_labels.
        org     5A79h
use_empty_keys:
        lxi     h,empty_key_table
        fallthrough
use_key_table:
        jmp     use_function_keys

; Each of these labels a key by a switch of the terminal, as label_key_two_ways.
label_duplex_key:
        lda     FULL_DUPLEX
        lxi     h,.labels
        lxi     d,FUNCTION_KEYS + 3 * FUNCTION_KEY_BYTES
        jmp     label_key_two_ways
.labels:
        db      "FullHalf"

label_echo_key:
        lda     PRINTER_ECHO
        lxi     h,.labels
        lxi     d,FUNCTION_KEYS + 4 * FUNCTION_KEY_BYTES
        jmp     label_key_two_ways
.labels:
        db      "Echo    "

label_wait_key:
        lda     XOFF_RECEIVED
        lxi     h,.labels
        lxi     d,FUNCTION_KEYS + 5 * FUNCTION_KEY_BYTES
        jmp     label_key_two_ways
.labels:
        db      "Wait    "

; Give the key whose text is at DE the four characters at HL, or the next four if A is 0. Then as redraw_labels.
; Clobbers: A, B, DE, HL
label_key_two_ways:
        mvi     b,LABEL_WIDTH
        ora     a
        mov     a,b
        cz      add_a_to_hl
        call    copy_hl_to_de
        xchg
        mvi     b,FUNCTION_KEY_BYTES - LABEL_WIDTH
        call    zero_bytes
        jmp     redraw_labels

; Drop the bytes that the serial port has received, and an XOFF among them.
; Clobbers: A
com_forget_received:
        xra     a
        sta     COM_COUNT
        sta     faulty_place
        sta     XOFF_RECEIVED
        ret
