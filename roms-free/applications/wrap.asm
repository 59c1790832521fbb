; Text as rows of cells: the one word wrap that TEXT, ADDRSS, SCHEDL, printing and uploads share.

TAB_STOP        equ     8
CARET_OFFSET    equ     40h                     ; 01h shows as ^A
WRAP_NARROWEST  equ     10
WRAP_WIDEST     equ     132

wrap_width      var     1
wrap_sink       var     2                       ; takes each cell in A, with HL after its character; keeps BC DE HL
wrap_tab        var     1                       ; a space to expand tabs, TAB to pass them on

; Choose where rows go, with tabs expanded.
; In:       A = width, HL = the sink
; Clobbers: A
wrap_setup:
        sta     wrap_width
        shld    wrap_sink
        mvi     a,' '
        sta     wrap_tab
        ret

; Step over one character. CR LF is one, and the gap, which stops just before the 1Ah, reads as the end too.
; In:       HL = the character, C = its column
; Out:      HL and C after it; A = its first byte; carry for a mark, with Z if it is the end of the file
wrap_step:
        mov     a,m
        inx     h
        inr     c
        cpi     ' '
        rnc
        ; A control code: a tab, a mark, or else two cells such as ^A.
        cpi     TAB
        jz      .tab
        cpi     END_OF_TEXT
        jz      .mark
        ora     a
        jz      .mark
        cpi     CR
        jnz     .caret
        mov     a,m
        cpi     LF
        mvi     a,CR
        jnz     .caret
        inx     h
        ora     a
.mark:  stc
        ret
.caret: inr     c
        ora     a
        ret
.tab:   mov     a,c
        adi     TAB_STOP - 1
        ani     -TAB_STOP & 0FFh
        mov     c,a
        mvi     a,TAB
        ret

; Carry if the byte at HL is part of a word.
; Clobbers: A
wrap_in_word:
        mov     a,m
        cpi     ' ' + 1
        cmc
        rnc
        cpi     ']' + 1
        cmc
        rc
        push    h
        lxi     h,.separators - 1
.next:  inx     h
        cmp     m
        jz      pop_hl_ret
        jnc     .next
        pop     h
        ret
.separators:
        db      "()*+-/<>[]"                    ; in order

; Find where a row ends. BASIC's EDIT cuts rows without regard to words.
; In:       HL = the start of a row
; Out:      HL = the start of the next; Z if this row holds the end of the file
; Clobbers: A
wrap_next_row:
        push    b
        push    d
        call    gap_reach
        call    .find
        pop     d
        pop     b
        ret
        ; Fill the row. DE = its start, B = the width, C = the columns used.
.find:  mov     d,h
        mov     e,l
        lda     wrap_width
        mov     b,a
        mvi     c,0
.char:  mov     a,m                             ; wrap_step's usual case, inline: this loop sets the pace of a long jump
        cpi     ' '
        jc      .control
        inx     h
        inr     c
.fits:  mov     a,c
        cmp     b
        jc      .char
        ; It is full. If a word goes on at HL, cut after the row's last separator, if it has one.
        lda     edit_state
        ora     a
        rnz
        call    wrap_in_word
        jnc     .more
        push    h
.back:  dcx     h
        call    wrap_in_word
        jnc     .cut
        compare_hl_de
        jnz     .back
        pop     h
.more:  ora     h
        ret
.cut:   pop     d
        inx     h
        jmp     .more
        ; A mark ends the row, and a tab may run past its end.
.control:
        call    wrap_step
        rc
        cpi     TAB
        jz      .fits
        mov     a,b
        cmp     c
        jnc     .fits
        dcx     h                               ; a caret and its letter stay together
        ret

; Give a row's cells to the sink, but for its mark.
; In:       HL = the start of a row
; Out:      HL = the start of the next; C = the columns used; carry if a mark ends it, Z if that of the file
; Clobbers: A, B, DE
wrap_put_row:
        push    h
        call    wrap_next_row
        xchg
        pop     h
        mvi     c,0
        ; DE = the start of the next row, B = the column at which this character starts.
.char:  mov     b,c
        call    wrap_step
        rc
        cpi     ' '
        jnc     .put
        cpi     TAB
        jz      .tab
        push    psw
        mvi     a,'^'
        call    wrap_put
        pop     psw
        adi     CARET_OFFSET
.put:   call    wrap_put
.next:  compare_hl_de
        jc      .char
        ora     h
        ret
        ; Pass a tab on, or give spaces up to its stop, C, or the end of the row.
.tab:   lda     wrap_tab
        cpi     TAB
        jz      .put
        call    wrap_put
        inr     b
        lda     wrap_width
        cmp     b
        jz      .next
        mov     a,b
        cmp     c
        jc      .tab
        jmp     .next

; Give the sink a row as it is printed: with a CR, and without a single space that follows a full row.
; In, Out:  as wrap_put_row
wrap_print_row:
        call    wrap_put_row
        push    psw
        jc      .end
        lda     wrap_width
        cmp     c
        jnz     .end
        mvi     a,' '
        cmp     m
        jnz     .end
        inx     h
        cmp     m
        jnz     .end
        dcx     h
.end:   mvi     a,CR
        call    wrap_put
        pop     psw
        ret

; Give the sink every row from HL on, as they are printed.
; Clobbers: all
wrap_print_file:
        call    wrap_print_row
        jnz     wrap_print_file
        ret

; Give A to the sink.
; Clobbers: A
wrap_put:
        push    h
        lhld    wrap_sink
        xthl
        ret

; Read a printing width.
; In:       HL = its digits, ended by 00h
; Out:      A = the width
; Errors:   FC, OV
; Clobbers: all
wrap_read_width:
        call    read_number
        mov     a,m
        ora     a
        jnz     error_fc
        call    to_byte
        cpi     WRAP_NARROWEST
        jc      error_fc
        cpi     WRAP_WIDEST + 1
        rc
        jmp     error_fc

; Send rows, and put_char, to the printer at PRINT_WIDTH.
; Clobbers: A, HL
wrap_to_printer:
        lda     PRINT_WIDTH
        sta     OUTPUT_TO_PRINTER
        lxi     h,app_put
        jmp     wrap_setup
