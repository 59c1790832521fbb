; SAVEM, LOADM, RUNM and their cassette forms. Each is entered with HL at the M.

; CSAVEM name,top,end[,exe]
stmt_csavem:
        next_char
        call    eval_tape_name
        jmp     save_code

; SAVEM name,top,end[,exe]
stmt_savem:
        next_char
        call    eval_file_name
        fallthrough

; The rest of SAVEM and CSAVEM. The variables stay, but the run ends.
; In:       HL after the name, A = the device
; Errors:   SN, FC, OV, OM, FL
save_code:
        call    check_code_device
        push    psw

        ; Push top and end; DE = exe, or 0.
        call    comma_address
        push    d
        call    comma_address
        push    d
        lxi     d,0
        cnz     comma_address
        call    expect_end

        ; Fill in the header. DE = top, and HL = the length.
        call    tape_new_header                 ; a .CO file's header is built in the same place
        xchg
        shld    tape_fields+CODE_ENTRY-CODE_TOP
        pop     h
        pop     d
        call    subtract_de
        jc      error_fc
        inx     h
        shld    tape_length
        xchg
        shld    tape_fields
        pop     psw
        mvi     a,TAPE_CODE
        jz      .ram
        jc      .disk
        call    tape_write_file
        jmp     .stop
.disk:  call    save_code_to_disk
        jmp     .stop

        ; In RAM the file goes after all others. BC = its size, header included.
.ram:   dcx     d
        lxi     h,1+CODE_HEADER_SIZE
        dad     d
        jc      error_om
        push    h
        call    kill_if_present
        call    free_entry
        xchg
        pop     b
        lhld    VARIABLES
        mvi     a,KIND_CODE
        call    begin_file
        lxi     d,tape_fields
        xchg
        call    copy_6
        lhld    tape_length
        mov     b,h
        mov     c,l
        lhld    tape_fields
        call    copy_up
        call    finish_file
.stop:  call    new_stack
        jmp     basic_ready

; Give FILE_NAME the extension CO, whatever it had.
; In:       A = the device
; Out:      Z for RAM, carry for the disk, neither for the cassette
; Errors:   FC for another
check_code_device:
        push    h
        lxi     h,EXTENSION_CO
        shld    FILE_EXTENSION
        pop     h
        cpi     DEVICE_RAM
        rz
        rc
        cpi     DEVICE_CAS
        jnz     error_fc
        ora     a
        ret

; CLOADM [name]
stmt_cloadm:
        mvi     b,0
        push    b
        next_char
        call    optional_tape_name
        jmp     load_code

; LOADM name and RUNM name, with BC pushed and LOAD_AND_RUN or 0 in its B
stmt_loadm:
        next_char
        call    eval_file_name
        fallthrough

; The rest of LOADM, RUNM and CLOADM. The variables are erased, but the program goes on.
; In:       HL after the name, A = the device, BC pushed
; Errors:   FF, FC, OM, IO
load_code:
        ; Find the file, with the text pointer and the options pushed. HL = its header.
        call    check_code_device
        pop     b
        push    h
        push    b
        jc      .disk
        push    psw
        jz      .ram
        lxi     b,TAPE_CODE<<8|TAPE_CODE
        call    tape_search
        lxi     h,tape_fields
        jmp     .header
.ram:   call    require_entry
        call    file_start

        ; Check that, and bring the bytes in.
.header:
        call    read_code_header
        pop     psw
        pop     b
        push    b
        push    psw
        call    check_code_header
        pop     psw
        jz      .copy
        lhld    CODE_TOP
        call    tape_read_file
        jmp     .loaded
.disk:  call    load_code_from_disk
        jmp     .loaded
.copy:  call    copy_code

        ; Reset BASIC, which empties the stack. RUNM then calls the code.
.loaded:
        call    close_all_files
        pop     psw
        sta     load_options
        pop     h
        call    basic_reset
        push    h
        lda     load_options
        lhld    CODE_ENTRY
        ora     a
        cnz     call_hl
        pop     h
        jmp     next_statement_on_new_frame     ; as after CALL

; Show the header in direct mode, and refuse a file that cannot be loaded or run.
; In:       B = LOAD_AND_RUN or 0
; Clobbers: A
; Errors:   FC, OM
check_code_header:
        call    keep_registers

        ; Push Z if it has no entry address, and so cannot be run.
        lhld    CODE_ENTRY
        mov     a,h
        ora     l
        push    psw
        jnz     .show
        ora     b
        jnz     error_fc

        ; Print the addresses.
.show:  call    is_direct_mode
        jnz     .check
        call    put_inline
        dc      "Top: "
        lhld    CODE_TOP
        push    h
        call    put_number
        call    put_inline
        db      CR,LF
        dc      "End: "
        pop     d
        lhld    CODE_LENGTH
        dad     d
        dcx     h
        call    put_number
        pop     psw
        push    psw
        jz      .check
        call    put_inline
        db      CR,LF
        dc      "Exe: "
        lhld    CODE_ENTRY
        call    put_number
.check: pop     psw
        call    code_is_below_himem
        rnc
        jmp     error_om

; Take up the header of a .CO file.
; In:       HL = the header
; Out:      CODE_TOP, CODE_LENGTH and CODE_ENTRY; HL after it
; Clobbers: A, B, DE
read_code_header:
        lxi     d,CODE_TOP
        jmp     copy_6

; Carry if CODE_TOP is below HIMEM.
; Clobbers: A
code_is_below_himem:
        call    keep_registers
        lhld    HIMEM
        xchg
        lhld    CODE_TOP
        compare_hl_de
        ret

; Copy CODE_LENGTH bytes from HL to CODE_TOP.
; Clobbers: all
copy_code:
        push    h
        lhld    CODE_LENGTH
        mov     b,h
        mov     c,l
        lhld    CODE_TOP
        xchg
        pop     h
        jmp     copy_up

; Load a .CO file from the menu, if it lies above HIMEM, and call it, if it has an entry address.
; In:       HL = its entry
; Clobbers: all
run_code_entry:
        call    file_start
        call    read_code_header
        call    code_is_below_himem
        rc
        call    copy_code
        lhld    CODE_ENTRY
        mov     a,h
        ora     l
        rz
        pchl
