; FILES, KILL, NAME, IPL and MOTOR.

LONGEST_IPL     equ     9

; FILES
stmt_files:
        jnz     error_sn
        jmp     list_files

; KILL name. Killing a program ends the run, as the current one may move.
; Errors:   FF, FC
stmt_kill:
        call    eval_stored_name
        jc      kill_on_disk
        call    close_all_files
        push    h
        call    require_entry
        xchg
        lhld    PROGRAM_ENTRY
        compare_hl_de
        jz      error_fc
        xchg
        mov     b,m
        call    kill_file
        mov     a,b
        ani     FLAG_TEXT|FLAG_CODE
        jnz     pop_hl_ret
        xchg                                    ; the current program may have moved
        jmp     select_and_stop

; NAME old AS new. What is wrong with the new name is reported before a missing file.
; Errors:   SN, NM, FC, FF
stmt_name:
        call    eval_stored_name
        jc      name_on_disk

        ; Push the old name's entry, and Z if it has none.
        push    h
        call    find_entry
        xthl
        push    psw

        ; The new name must be free.
        call    expect_as
        call    eval_stored_name
        jc      error_fc
        push    h
        call    find_entry
        jnz     error_fc
        pop     h
        pop     psw
        jz      error_ff
        xthl                                    ; HL = the old entry, and the text is pushed
        push    h

        ; The extension must stay.
        ldhi    ENTRY_EXTENSION
        lhlx
        xchg
        lhld    FILE_EXTENSION
        compare_hl_de
        jnz     error_fc
        pop     h
        mov     d,h
        mov     e,l
        call    rename_file
        pop     h
        ret

; IPL [name]
; Errors:   FC
stmt_ipl:
        mvi     b,0
        cnz     eval_string
        mov     a,b
        cpi     LONGEST_IPL+1
        jnc     error_fc
        push    h
        lxi     h,IPL_NAME
        ora     a
        jz      .end
        call    copy_de_to_hl
        mvi     m,CR
        inx     h
.end:   mvi     m,NUL
        pop     h
        ret

; MOTOR ON and MOTOR OFF
; Errors:   SN
stmt_motor:
        sui     TK_OFF
        jz      .switch
        cpi     (TK_ON-TK_OFF) & 0FFh
        jnz     error_sn
        ora     a
.switch:
        call    switch_motor
        next_char
        ret
