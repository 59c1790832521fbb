; BASIC's EDIT: lines are listed into the scratch file of EDIT_ENTRY, edited by TEXT, and entered again.
; The old lines stay in the program until their text comes back, and those whose text is the same are left alone:
; entering a line moves every file, which would take minutes for a long program.

; Values of edit_state, which is 0 outside an EDIT.
EDIT_NO_TEXT    equ     01h                     ; the scratch file, if there is one, is of no use
EDIT_HAS_TEXT   equ     80h

ABOVE_ALL_LINES equ     0FFFFh

edit_state      var     1
edit_labels     var     1, edit                 ; LAST_ROW_KEPT as it was
edit_first      var     2, edit                 ; the first line's number
edit_end        var     2, edit                 ; a number just above the last
edit_unseen     var     2, edit                 ; the lines from this number to edit_end have not come back yet
edit_offset     var     2, edit                 ; in the text, of the last byte of the line in hand

; EDIT [range]
stmt_edit:
        ; DE = the last number, BC = the first line. With no line between them there is nothing to do.
        call    parse_line_range
        push    d
        push    b
        inx     d
        jnk     .end
        dcx     d
.end:   xchg
        shld    edit_end
        xchg
        call    find_line
        pop     d
        compare_hl_de
        jc      basic_ready
        jz      basic_ready
        ; Note the range, and what BASIC gets back afterwards.
        push    d
        inx     d
        inx     d
        lhlx
        shld    edit_first
        call    forget_run
        call    close_all_files
        lda     LAST_ROW_KEPT
        sta     edit_labels
        mvi     a,EDIT_NO_TEXT
        sta     edit_state
        mvi     a,MODE_EDITOR                   ; so that BREAK cannot leave half a listing
        sta     CONSOLE_MODE
        ; List the lines into the scratch file.
        lxi     h,.no_room
        shld    ERROR_EXIT
        lxi     h,EDIT_ENTRY
        call    create_text_in
        xra     a
        sta     EDIT_ENTRY + ENTRY_NAME         ; so that nothing can name it
        xchg
        mvi     e,MODE_OUTPUT
        call    open_entry_transfer
        pop     b
        pop     d
        call    list_lines
        call    close_transfer
        mvi     a,EDIT_HAS_TEXT
        sta     edit_state
        lxi     h,0
        jmp     edit_text
.no_room:
        call    edit_close
        jmp     error_om

; A line cannot be entered, for the reason in E: say so, and go back to TEXT at the end of that line.
edit_failed:
        call    clear_screen
        mov     a,e
        cpi     ERR_OM
        lxi     h,text_memory_full
        jz      .say
        lxi     h,.ill_formed
.say:   call    put_marked
        lxi     h,.application
        call    app_await_space
        lhld    edit_offset
        jmp     edit_text
.ill_formed:
        dc      "Text ill-formed"
.application:
        db      "TEXT", 0

; Run TEXT on the scratch file, with the cursor HL bytes into it.
edit_text:
        call    new_stack
        xchg
        lhld    EDIT_ENTRY + ENTRY_ADDRESS
        push    h
        lxi     h,.exit
        jmp     text_edit_from
.exit:  call    clear_screen
        lxi     h,edit_failed
        call    edit_finish
        jmp     reset_and_stop

; End an EDIT that a reset cut short, and go to the menu. Text that cannot be entered becomes the file EDITA.DO,
; or EDITB.DO if that name is taken, and so on. Only if the directory is full does it go back to TEXT.
edit_recover:
        call    new_stack
        lxi     h,.keep_text
        call    edit_finish
        jmp     menu_start
.keep_text:
        lxi     h,edit_failed
        shld    ERROR_EXIT
        lxi     h,.name
        call    parse_name_text
.taken: lxi     h,FILE_NAME + .letter - .name
        inr     m
        call    find_entry
        jnz     .taken
        call    free_entry
        xchg
        lxi     h,EDIT_ENTRY
        call    rename_file
        jmp     menu_start
.name:  db      "EDIT"
.letter:
        db      'A' - 1, ".DO", 0

; Enter the text, if there is one, into the program and end the EDIT.
; In:       HL = where an error goes
; Clobbers: all
edit_finish:
        shld    ERROR_EXIT
        lda     edit_state
        lxi     h,EDIT_ENTRY
        ana     m
        assert  EDIT_HAS_TEXT == FLAG_IN_USE, "one test serves for both"
        cm      edit_enter_lines
        fallthrough

; Drop the scratch file, and give BASIC its keys and labels back.
; Clobbers: all
edit_close:
        mvi     a,EDIT_NO_TEXT
        sta     edit_state
        call    abandon_transfer
        lxi     h,EDIT_ENTRY
        mov     a,m
        ora     a
        cm      kill_file
        xra     a
        sta     edit_state
        call    app_end
        lda     edit_labels
        ora     a
        rz
        jmp     labels_on

; Make the lines from edit_first to edit_end those of the text.
; Errors:   DS, LS, UL, OM
; Clobbers: all
edit_enter_lines:
        lhld    edit_first
        shld    edit_unseen
        lxi     d,0
        ; DE = the offset of a line of the text. Enter it, unless it is empty or the program has it already.
.line:  push    d
        call    edit_fetch_line
        call    this_char
        jc      .numbered
        ora     a
        jnz     error_ds
.numbered:
        cc      edit_make_way
        pop     d
        jz      .next
        call    edit_fetch_line                 ; again, as tokenizing spoils LINE_BUFFER
        call    enter_line
        ; Go on after its last byte, unless that ends the file.
.next:  lhld    edit_offset
        ldhi    1
        lhld    EDIT_ENTRY + ENTRY_ADDRESS
        dad     d
        dcx     h
        mov     a,m
        cpi     END_OF_TEXT
        jnz     .line
        lxi     d,ABOVE_ALL_LINES
        jmp     edit_drop_below

; Copy a line of the text to LINE_BUFFER, less its control codes but TAB, and set edit_offset.
; In:       DE = its offset
; Out:      HL = LINE_BUFFER
; Errors:   LS if it is longer than MERGE takes
; Clobbers: all
edit_fetch_line:
        lhld    EDIT_ENTRY + ENTRY_ADDRESS
        push    h
        dad     d
        lxi     d,LINE_BUFFER
        ; HL = the text, DE = the copy, which stops growing once it is too long.
.char:  call    wrap_step
        jc      .end
        stax    d
        cpi     TAB
        jz      .keep
        cpi     ' '
        jc      .char
.keep:  call    .is_over
        jz      .char
        inx     d
        jmp     .char
        ; End the copy and note the offset, which edit_failed needs, before judging the length.
.end:   xra     a
        stax    d
        call    .is_over
        pop     d
        push    psw
        call    subtract_de
        dcx     h
        shld    edit_offset
        pop     psw
        jz      error_ls
        lxi     h,LINE_BUFFER
        ret
        ; Z if the copy, up to DE, is too long.
.is_over:
        push    h
        lxi     h,LINE_BUFFER + LONGEST_LINE + 1
        compare_hl_de
        pop     h
        ret

; Drop the old lines that a numbered line of the text has passed over or replaces.
; In:       HL = its first digit, in LINE_BUFFER
; Out:      Z if the program has that very line already
; Clobbers: all
edit_make_way:
        call    read_line_number
        push    d
        call    tokenize_after_number
        pop     d
        call    find_line
        jnz     .differs
        ; The program has a line of that number, DE: compare their tokens.
        lxi     b,LINE_HEADER
        dad     b
        lxi     b,TOKEN_BUFFER
.byte:  ldax    b
        cmp     m
        jnz     .differs
        inx     b
        inx     h
        ora     a
        jnz     .byte
        ; They are the same, so the old line stays, and counts as having come back.
        push    d
        call    edit_drop_below
        pop     d
        lhld    edit_unseen
        compare_hl_de
        jnz     .same
        inx     h
        shld    edit_unseen
.same:  xra     a
        ret
        ; Any old line of this number goes too.
.differs:
        inx     d
        call    edit_drop_below
        ori     1
        ret

; Delete the old lines that have not come back and whose numbers are below DE.
; Clobbers: all
edit_drop_below:
        lhld    edit_end
        compare_hl_de
        jnc     .limited
        xchg
.limited:
        lhld    edit_unseen
        compare_hl_de
        rnc
        push    h
        xchg
        shld    edit_unseen
        xchg
        call    find_line
        xthl
        xchg
        call    find_line
        xchg
        pop     h
        call    measure_span
        call    close_gap
        jmp     relink_program
