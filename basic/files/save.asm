; SAVE and CSAVE.

; CSAVE name[,A]. CSAVEM goes on from here too.
stmt_csave:
        cpi     'M'
        jz      stmt_csavem
        call    eval_tape_name
        jmp     save_named

; SAVE name[,A]. SAVEM goes on from here too.
stmt_save:
        cpi     'M'
        jz      stmt_savem
        call    eval_file_name
        fallthrough

; The rest of SAVE and CSAVE. It writes text with ,A, for a name that does not end in .BA, and to a device that
; keeps no files.
; In:       HL after the name
; Errors:   SN, NM, FC, FL, OM
save_named:
        mvi     c,'A'
        call    optional_letter
        jc      save_text
        lda     file_device
        cpi     DEVICE_CAS
        jz      save_to_tape
        cpi     DEVICE_RAM+1
        jnc     save_text
        lxi     d,EXTENSION_BA
        call    default_extension
        jz      save_tokenized
        fallthrough

; List the program to the file that file_device and FILE_NAME specify, and go to the prompt.
save_text:
        call    close_all_files
        mvi     e,MODE_OUTPUT
        call    open_transfer
        call    list_program
.close: call    close_transfer
        jmp     reset_and_stop

; Record the program tokenized, under the name at FILE_NAME, and go to the prompt.
save_to_tape:
        call    close_all_files
        call    tape_new_header
        call    measure_program
        xchg
        shld    tape_length
        xchg
        mvi     a,TAPE_PROGRAM
        call    tape_write_file
        jmp     reset_and_stop

; The unsaved program takes the name where it lies, and a new, empty one follows it.
save_tokenized:
        lda     file_device
        cpi     DEVICE_DISK
        jz      save_to_disk
        lhld    PROGRAM_ENTRY
        lxi     d,UNSAVED_ENTRY
        compare_hl_de
        jnz     error_fc
        call    close_all_files
        call    kill_if_present
        call    free_entry
        xchg
        lhld    TEXT_FILES
        lxi     b,PROGRAM_END_SIZE
        mvi     a,KIND_PROGRAM
        call    begin_file
        mov     b,c
        call    zero_bytes
        call    finish_file
        xchg
        fallthrough

; Make a program current where it now lies, erase the variables and go to the prompt.
; In:       HL = its entry
select_and_stop:
        call    select_program
        jmp     reset_and_stop
