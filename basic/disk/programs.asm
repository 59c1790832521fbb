; Tokenized programs and machine code, to and from the drive. A .BA file there lacks the program's final 00 00.

LONGEST_TOKENS  equ     LINE_BUFFER+LONGEST_LINE+1-TOKEN_BUFFER         ; with their 00h

; The drive's part of load_program. Without an extension, the file is the .BA or else the .DO.
load_from_disk:
        lda     FILE_EXTENSION
        push    psw
        lxi     d,EXTENSION_BA
        call    default_extension
        jnz     load_program.device
        call    disk_choose
        pop     b
        jnz     load_tokenized_disk
        mov     a,b
        sta     FILE_EXTENSION
        cpi     ' '
        jz      load_program.device
        jmp     error_ff

; Take the program a line at a time, so that a damaged file or a failure leaves whole lines and nothing else.
load_tokenized_disk:
        call    refuse_merge
        mvi     e,MODE_INPUT
        call    disk_open_transfer
        call    erase_unsaved
        call    basic_reset
        call    new_stack
        lhld    PROGRAM_START
.line:  push    h
        call    top_up_slack

        ; The link says only whether a line follows. A host's file may end in 00 00, or be padded with 1Ah.
        call    transfer_get
        mov     c,a
        call    transfer_get
        jc      .end
        cmp     c
        jnz     .number
        ora     a
        jz      .end
        cpi     END_OF_TEXT
        jz      .end
.number:
        lxi     h,dot_line
        lxi     d,2
        call    transfer_read
        lxi     d,TOKEN_BUFFER-1
.token: inx     d
        lxi     h,TOKEN_BUFFER+LONGEST_TOKENS
        compare_hl_de
        jz      error_ls
        call    transfer_get
        jc      error_ef
        stax    d
        jnz     .token
        pop     h
        push    h
        call    insert_line
        pop     h
        call    relink_program
        jmp     .line
.end:   call    close_transfer
        jmp     finish_tokenized

; SAVE, under the name at FILE_NAME.
save_to_disk:
        call    close_all_files
        mvi     e,MODE_OUTPUT
        call    disk_open_transfer
        call    measure_program
        call    transfer_write
        jmp     save_text.close

; The drive's part of SAVEM, with the header at tape_fields.
; Clobbers: all
save_code_to_disk:
        mvi     e,MODE_OUTPUT
        call    disk_open_transfer
        lxi     h,tape_fields
        lxi     d,CODE_HEADER_SIZE
        call    transfer_write
        lhld    tape_length
        xchg
        lhld    tape_fields
        call    transfer_write
        jmp     close_transfer

; The drive's part of LOADM and RUNM. The caller closes the transfer.
; In:       B = LOAD_AND_RUN or 0
; Clobbers: all
load_code_from_disk:
        push    b
        call    close_all_files
        mvi     e,MODE_INPUT
        call    disk_open_transfer
        lxi     h,CODE_TOP
        lxi     d,CODE_HEADER_SIZE
        call    transfer_read
        pop     b
        call    check_code_header
        lhld    CODE_LENGTH
        xchg
        lhld    CODE_TOP
        fallthrough

; Read DE bytes, perhaps none, from the drive to HL.
; Clobbers: A, DE, HL
; Errors:   EF, IO
transfer_read:
        dcx     d
        jk      .done
        call    transfer_get
        jc      error_ef
        mov     m,a
        inx     h
        jmp     transfer_read
.done:  ret

; Write DE bytes, perhaps none, from HL to the drive.
; Clobbers: all
; Errors:   FL, IO
transfer_write:
        dcx     d
        jk      transfer_read.done
        push    h
        push    d
        mov     c,m
        lhld    input_file                      ; direct_transfer sets it for either mode
        call    disk_put
        pop     d
        pop     h
        inx     h
        jmp     transfer_write

; As disk_get, for the open transfer. Keeps BC, DE and HL.
; Out:      also Z for 00h
transfer_get:
        call    keep_registers
        lhld    input_file
        jmp     disk_get
