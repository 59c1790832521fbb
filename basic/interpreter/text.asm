; Stepping through program text. HL is the text pointer throughout the interpreter.

LETTERS         equ     26
LAST_LINE_NUMBER equ    65529

; The `expect` restart.
; Pinned:   0008h
        org     0008h
expect_inline_byte:
        mov     a,m
        xthl
        cmp     m
        inx     h
        xthl
        jnz     error_sn
        fallthrough

; The `next_char` restart.
; Pinned:   0010h
advance_text:
        assert  advance_text == 0010h, "next_char must be RST 2"
        inx     h
        fallthrough

; As next_char, starting with the byte at HL itself.
this_char:
        mov     a,m
        cpi     ':'
        rnc
        jmp     classify_low_char

; The rest of next_char, for a byte in A that is below ':'.
classify_low_char:
        cpi     '0'
        jnc     .digit
        cpi     ' '
        jz      advance_text
        rnc
        ora     a
        rz
        call    is_tab_or_line_feed
        jc      advance_text
        ora     a
        ret
.digit: cpi     ':'
        ret

; Carry if A is one of the blanks other than a space.
is_tab_or_line_feed:
        cpi     TAB
        cmc
        rnc
        cpi     LF + 1
        ret

; The `compare_hl_de` restart.
; Pinned:   0018h
        org     0018h
compare_words:
        mov     a,h
        cmp     d
        rnz
        mov     a,l
        cmp     e
        ret

; Require the end of the statement at HL.
; Clobbers: A
; Errors:   SN
expect_end:
        call    this_char
        rz
        jmp     error_sn

; A = the place in the alphabet, from 0, of the letter at HL.
; Errors:   SN
letter_index:
        mov     a,m
        sui     'A'
        cpi     LETTERS
        rc
        jmp     error_sn

; Read the digits of a line number. None at all give 0.
; In:       HL = the first of them
; Out:      DE = the number; HL, A and flags as this_char leaves them after it, so carry if a digit was too many
read_line_number:
        dcx     h
        fallthrough

; As read_line_number, starting after HL.
next_line_number:
        lxi     d,0
        next_char
        rnc
        fallthrough

; As read_line_number, with the first digit in A and at HL.
read_digits:
        sui     '0'
        mov     e,a
        mvi     d,0
.next:  inx     h
        mov     a,m
        cpi     ':'
        rnc
        cpi     '0'
        jnc     .digit
        call    classify_low_char
        rnc

        ; DE = 10 * DE + the digit, unless that would pass the last line number.
.digit: push    h
        lxi     h,-(LAST_LINE_NUMBER / 10 + 1)
        dad     d
        jc      pop_hl_ret
        mov     h,d
        mov     l,e
        dad     h
        dad     h
        dad     d
        dad     h
        sui     '0'
        mov     e,a
        mvi     d,0
        dad     d
        xchg
        pop     h
        jmp     .next

; Move HL to the 00h that ends its line. Also the statements REM and ELSE.
; Out:      A = 0
skip_line:
        dcx     h
        xra     a
.next:  inx     h
        cmp     m
        jnz     .next
        ret

; Move HL to the first colon outside quotes, or to the end of the line. Also the statement DATA.
; Clobbers: A
skip_statement:
        dcx     h
.next:  inx     h
        mov     a,m
        cpi     ':'
        rz
        jnc     .next
        ora     a
        rz
        cpi     QUOTE
        cz      skip_quoted
        jmp     .next

; Move HL from an opening quote to the closing one, or to the line's last byte if there is none.
; Clobbers: A
skip_quoted:
        inx     h
        mov     a,m
        cpi     QUOTE
        rz
        ora     a
        jnz     skip_quoted
        dcx     h
        ret
