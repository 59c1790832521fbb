; The lines of the current program: finding, storing and linking them.
; A line is a link to the next, its number, its tokens and 00h. A link is 0 only if its high byte is.

dot_line        var     2                       ; the line that `.` stands for

; Find the first line whose number is at least DE.
; Out:      HL = that line, or the program's end; Z if its number is DE, and then BC = the next line
; Clobbers: A, BC
find_line:
        lhld    PROGRAM_START
        fallthrough

; As find_line, from the line at HL on.
find_line_from:
        mov     c,m
        inx     h
        mov     b,m
        inr     b
        dcr     b
        jz      .end
        inx     h
        mov     a,m
        sub     e
        inx     h
        mov     a,m
        sbb     d
        jnc     .reached
        mov     h,b
        mov     l,c
        jmp     find_line_from

        ; A = the difference of the numbers' high bytes. Step back to the link, with Z if the low bytes agree too.
.reached:
        dcx     h
        jnz     .back
        mov     a,m
        cmp     e
.back:  dcx     h
        skip1_losing_a
.end:   inr     b
        dcx     h
        ret

; As line_reference, but a missing number or 0 means no line.
; Out:      DE = 0 and Z for none
optional_line:
        call    read_line_number
        mov     a,d
        ora     e
        rz
        call    existing_line
        ora     d
        ret

; Read a line number and find its line.
; Out:      DE = the line; HL after the number
; Clobbers: A, BC
; Errors:   UL
line_reference:
        call    read_line_number
        fallthrough

; As line_reference, for the number in DE. HL is in the running line.
; line_cache has the addresses of lines lately jumped to, by a hash of their numbers. An entry is checked before use.
existing_line:
        ; HL = the number's entry in line_cache, which is pushed over the text pointer.
        push    h
        mov     a,e                             ; spreads numbers that go up by 1, by 10 or by 100
        rrc
        rrc
        rrc
        ani     CACHE_SIZE / 2
        add     e
        add     d
        add     d
        ani     CACHE_SIZE - 2
        adi     low line_cache
        mov     l,a
        aci     high line_cache
        sub     l
        mov     h,a
        push    h

        ; The entry is right if the line that it points at, BC, has the number.
        mov     c,m
        inx     h
        mov     b,m
        inr     b
        dcr     b
        jz      .search
        lxi     h,2
        dad     b
        mov     a,m
        cmp     e
        jnz     .search
        inx     h
        mov     a,m
        cmp     d
        jnz     .search
        mov     d,b
        mov     e,c
        pop     h
        pop     h
        ret

        ; Search from the start of the program, or from here, and keep what is found.
.search:
        lhld    CURRENT_LINE
        compare_hl_de
        lhld    PROGRAM_START
        jnc     .from
        pop     b                               ; a later line: look from the next one on
        pop     h
        push    h
        push    b
        call    skip_line
        inx     h
.from:  lda     pacing
        ora     a
        push    psw
        cnz     pace_line_search
        call    find_line_from
        jnz     error_ul
        pop     psw
        pop     d
        jnz     .found                          ; the period pace does without the cache
        shlx
.found: xchg
        pop     h
        ret

; Enter a line of program text from a file. Variables are erased if it changes the program.
; In:       HL = the text, ended by 00h, in LINE_BUFFER
; Out:      carry, and nothing done, if it is neither blank nor numbered
; Clobbers: all
; Errors:   UL, OM
enter_line:
        call    this_char
        jc      .numbered
        adi     0FFh
        ret
.numbered:
        call    read_line_number
        jmp     store_line

; Store, replace or delete a line, and erase the variables. The old line goes only once the new one is in.
; In:       DE = its number; HL = the first non-blank after that, in LINE_BUFFER
; Out:      no carry
; Clobbers: all
; Errors:   UL, OM
store_line:
        ; BC = the size of the line that has this number now. A number alone must have one to delete.
        push    h
        call    find_line
        jz      .measure
        mov     b,h
        mov     c,l
.measure:
        mov     a,c
        sub     l
        mov     c,a
        mov     a,b
        sbb     h
        mov     b,a                             ; the old line's size, or 0
        xthl
        ora     c
        ora     m
        jz      error_ul

        ; Tokenize the text, with Z pushed if there is none.
        push    b
        push    h
        xchg
        shld    dot_line
        call    forget_run
        pop     h
        mov     a,m
        ora     a
        push    psw
        cnz     tokenize_after_number
        pop     psw

        ; Put the new line in before the old one, and then take that out.
        pop     b
        pop     h
        push    h
        push    b
        cnz     insert_line
        pop     b
        mov     a,b
        ora     c
        cnz     close_gap
        pop     h
        jmp     relink_program

; Tokenize the text after a line number, less one space.
; In:       HL = its first non-blank
; Out:      as tokenize
tokenize_after_number:
        dcx     h
        mov     a,m
        cpi     '0'
        jc      tokenize_after_number
        inx     h
        mov     a,m
        cpi     ' '
        jnz     tokenize
        inx     h
        jmp     tokenize

; Put the tokenized line into the program under the number dot_line, with a link that is not yet right.
; In:       HL = its place; DE = the closing 00h in TOKEN_BUFFER
; Out:      HL = the byte after it
; Clobbers: all
; Errors:   OM
insert_line:
        push    h
        lxi     h,1 - TOKEN_BUFFER
        dad     d
        xthl
        pop     b
        push    b
        inx     b
        inx     b
        inx     b
        inx     b
        call    program_open_gap
        inx     h
        mov     m,h
        ldhi    1
        lhld    dot_line
        shlx
        inx     d
        inx     d
        lxi     h,TOKEN_BUFFER
        pop     b
        call    copy_up
        xchg
        jmp     keep_gap
