; Stepping through, searching and copying texts.

COMMAND_ENTRY_SIZE equ  COMMAND_LETTERS + 2

; Copy the text at HL, with its 00h, to DE.
; Out:      DE after it; A = 0, Z
copy_whole_text:
        push    h
.next:  mov     a,m
        inx     h
        stax    d
        inx     d
        ora     a
        jnz     .next
        pop     h
        ret

; As skip_one_space; DE = the word at BOOK_TEXT.
book_text:
        lxi     d,BOOK_TEXT
        push    h
        lhlx
        xchg
        pop     h
        fallthrough

; A = the byte at HL. If it is a space: Z, and HL after it.
skip_one_space:
        mov     a,m
        cpi     ' '
        rnz
        jmp     step_hl

; Take the byte at DE, or a CR and an LF together.
; Out:      DE after it; A = the byte, or LF with Z for the pair
next_text_byte:
        ldax    d
        inx     d
        cpi     CR
        rnz
        ldax    d
        cpi     LF
        rnz
        inx     d
        ret

; Step DE past the next CR LF.
; Clobbers: A
next_text_line:
        call    next_text_byte
        rz
        jmp     next_text_line

; Look for the word at HL, in either case, in the text at DE, which ends in 1Ah.
; Out:      found: carry, BC = the match, DE = where its line or the search began
; Clobbers: A, BC, DE
search_for_word:
        push    h
        xchg
        call    search_text
        cmc
        mov     b,h
        mov     c,l
        lhld    search_record
        xchg
        pop     h
        ret

; Look up the word that follows any blanks at HL.
; In:       DE = a table of COMMAND_LETTERS capitals and an address each, ended by FFh
; Out:      found: NZ, HL after the letters, and the address pushed for the caller's RNZ. Else Z, HL at the word.
; Clobbers: A, BC, DE
find_command:
        call    this_char
.entry: ldax    d
        inr     a
        rz
        push    h
        push    d
        mvi     b,COMMAND_LETTERS
.letter:
        call    upper_at
        xchg
        cmp     m
        xchg
        jnz     .other
        inx     h
        inx     d
        dcr     b
        jnz     .letter
        ; Found: DE is at its address, which goes beneath the return address.
        pop     b
        pop     b
        pop     b
        push    h
        lhlx
        xthl
        push    b
        ori     1
        ret
.other: pop     h
        ldhi    COMMAND_ENTRY_SIZE
        pop     h
        jmp     .entry
