; LFILES, and KILL and NAME on the drive.

LFILES_HOOK     equ     82
LISTED_WIDTH    equ     SCREEN_WIDTH/4          ; a name, with some of its padding

; LFILES. What follows it, such as the drive's number, is passed over.
; A hook that a program has set comes first. The cold one only refuses, and programs take it for no disk system.
stmt_lfiles:
        push    h
        lhld    HOOKS+LFILES_HOOK
        lxi     d,REFUSING_HOOK
        compare_hl_de
        pop     h
        jz      .drive
        hook    LFILES_HOOK
.drive: push    h
        lxi     b,DISK_STATUS
        call    disk_try
        jz      .list
        mov     a,e
        cpi     ERR_NM
        jnz     error
        jmp     error_fc

.list:  call    fresh_row
        mvi     a,SEARCH_FIRST
.entry: call    disk_search
        jz      .end
        xchg
        mvi     b,LISTED_WIDTH
        call    put_name.bytes
        call    check_break
        mvi     a,SEARCH_NEXT
        jnc     .entry
        jmp     error_io
.end:   call    fresh_row
        pop     h
        jmp     skip_statement

; KILL, with the name at FILE_NAME.
kill_on_disk:
        call    keep_registers
        call    close_all_files
        call    disk_choose
        jmp     disk_delete

; NAME, with the old name at FILE_NAME. A real TPDD1 does not answer the request.
; In:       HL at AS
name_on_disk:
        push    h
        call    disk_choose
        lhld    FILE_EXTENSION
        xthl
        call    expect_as
        call    eval_stored_name
        jnc     error_fc
        pop     d
        call    keep_registers
        lhld    FILE_EXTENSION
        compare_hl_de
        jnz     error_fc
        lxi     b,(DISK_NAME_SIZE+1)<<8|DISK_RENAME
        jmp     disk_command_with_name
