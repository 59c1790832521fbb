; READ, DATA and RESTORE. Items are read as those of INPUT are, by assign_item.

; READ v[,v...]. The position moves only when the whole statement has worked.
; Errors:   OD, SN, OV
stmt_read:
        xchg
        lhld    DATA_POSITION
        shld    item_text
        xchg
.item:  call    find_target
        push    h
        push    psw
        lhld    item_text
        mov     a,m
        cpi     ','
        cnz     find_data
        shld    item_text
        pop     psw
        pop     h
        mvi     c,':'
        call    assign_item
        xchg
        lhld    item_text
        xchg
        jc      .bad
        call    next_in_list
        jz      .item
        xchg
        shld    DATA_POSITION
        xchg
        ret

        ; The error is that of the line which holds the item, at DE.
.bad:   mov     b,d
        mov     c,e
        lhld    PROGRAM_START
.line:  xchg
        lhlx
        mov     a,c
        sub     l
        mov     a,b
        sbb     h
        jnc     .line
        inx     d
        inx     d
        lhlx
        mvi     e,ERR_SN
        jmp     error_in_line

; Find the next DATA statement.
; In:       HL = the end of a statement
; Out:      HL = its token
; Clobbers: A
; Errors:   OD
find_data:
        mov     a,m
        ora     a
        jnz     .statement
        inx     h
        inx     h
        ora     m
        jz      error_od
        inx     h
        inx     h
.statement:
        next_char
        cpi     TK_DATA
        rz
        cpi     TK_REM
        cz      skip_line
        call    skip_statement
        jmp     find_data

; RESTORE [line]
; Errors:   UL
stmt_restore:
        jz      restore_data
        call    line_reference
        jmp     restore_data.to

; Make READ start again at the program's first item.
; Clobbers: DE
restore_data:
        xchg
        lhld    PROGRAM_START
        xchg
.to:    xchg
        dcx     h
        shld    DATA_POSITION
        xchg
        ret
