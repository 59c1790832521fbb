; LOAD, RUN of a file, MERGE, CLOAD and NEW.

; How a program is being loaded. It is a variable because loading empties the stack.
load_options    var     1
LOAD_AND_RUN    equ     01h
LOAD_KEEPS_FILES equ    40h
LOAD_MERGES     equ     80h

LONGEST_LINE    equ     256

; MERGE name
; Errors:   SN, and those of load_program
stmt_merge:
        call    eval_file_name
        call    expect_end
        mvi     a,LOAD_MERGES
        jmp     load_program

; CLOAD [name[,R]]. CLOAD? and CLOADM go on from here too.
stmt_cload:
        cpi     'M'
        jz      stmt_cloadm
        cpi     TK_PRINT
        jz      verify_tape
        call    optional_tape_name
        mvi     b,0
        jmp     load_named

; RUN name[,R] and RUNM name
run_file:
        mvi     b,LOAD_AND_RUN
        skip2_losing_de
        fallthrough

; LOAD name[,R] and LOADM name
stmt_load:
        mvi     b,0
        push    b
        cpi     'M'
        jz      stmt_loadm
        call    eval_file_name
        pop     b
        fallthrough

; The rest of a statement that loads a program. With ,R it runs, and files stay open.
; In:       B = the options so far, HL after the name
load_named:
        mvi     c,'R'
        call    optional_letter
        mov     a,b
        jnc     load_program
        mvi     a,LOAD_AND_RUN|LOAD_KEEPS_FILES
        fallthrough

; Load the file that file_device and FILE_NAME specify. Nothing changes until it has been found.
; In:       A = the options
load_program:
        sta     load_options
        lda     file_device
        cpi     DEVICE_RAM
        jz      .ram
        call    close_for_load
        lda     file_device
        cpi     DEVICE_CAS
        jz      .tape
        cpi     DEVICE_DISK
        jz      load_from_disk

        ; A serial line carries only text.
.device:
        mvi     e,MODE_INPUT
        call    open_transfer
        jmp     load_text

        ; A program in RAM is not copied, but becomes the current one.
.ram:   call    find_program
        call    close_for_load
        mov     a,m
        ani     FLAG_TEXT
        jnz     .text
        call    refuse_merge
        call    select_program
        jmp     finish_tokenized

        ; The cassette may hold either form.
.tape:  lxi     b,TAPE_PROGRAM<<8|TAPE_TEXT
        call    tape_search
        cpi     TAPE_TEXT
        jnz     load_tokenized_tape
.text:  mvi     e,MODE_INPUT
        call    attach_transfer
        fallthrough

; Enter the lines of the open transfer.
load_text:
        lda     load_options
        ora     a
        cp      erase_unsaved
        call    basic_reset
        call    new_stack                       ; an error now belongs to no line
        lda     file_device
        cpi     DEVICE_RAM
        jnz     .quiet
        call    put_inline
        db      CR
        dc      " Wait"
        call    merge_lines
        mvi     a,CR
        put_char
        call    erase_to_row_end
        jmp     finish_load
.quiet: call    merge_lines
        jmp     finish_load

; Read the data of a tokenized program whose header has been found.
load_tokenized_tape:
        call    refuse_merge
        call    erase_unsaved
        call    basic_reset
        call    new_stack
        lhld    tape_length
        mov     b,h
        mov     c,l
        lhld    PROGRAM_START
        call    require_gap
        call    tape_read_file
        call    keep_gap
        fallthrough

; Mend the links of a tokenized program that has come in, then as finish_load.
finish_tokenized:
        call    directory_refresh
        fallthrough

; Run the program if load_options says so, else go to the prompt.
finish_load:
        lda     load_options
        rrc
        jc      basic_run
        jmp     reset_and_stop

; Require that this is no MERGE, which takes only text.
; Clobbers: A
; Errors:   FC
refuse_merge:
        lda     load_options
        ora     a
        rp
        jmp     error_fc

; Close the files, unless load_options keeps them.
; Clobbers: A
close_for_load:
        lda     load_options
        ani     LOAD_KEEPS_FILES
        rnz
        jmp     close_all_files

; Find the file that FILE_NAME means to LOAD: without an extension, the .BA or else the .DO.
; Out:      HL = its entry
; Clobbers: A, BC, DE
; Errors:   NM, also for a missing file that was named with .BA; FF
find_program:
        lda     FILE_EXTENSION
        mov     c,a
        lxi     d,EXTENSION_BA
        call    default_extension
        jnz     .text
        call    find_entry
        rnz
        mov     a,c
        sta     FILE_EXTENSION
.text:  call    require_text_extension
        jmp     require_entry

; Enter every line of the open transfer into the current program, and close it.
; Clobbers: all
; Errors:   DS, UL, OM; IO on BREAK
merge_lines:
        call    check_break
        jc      error_io
        call    top_up_slack

        ; Read a line, without its control codes but TAB. Carry if the file has ended.
        lxi     h,LINE_BUFFER
        push    h
        mvi     b,low LONGEST_LINE
.char:  call    file_get
        jc      .end
        cpi     CR
        jz      .end
        cpi     TAB
        jz      .keep
        cpi     ' '
        jc      .char
.keep:  mov     m,a
        inx     h
        dcr     b
        jnz     .char

        ; Enter it.
.end:   mvi     m,NUL
        pop     h
        push    psw
        call    enter_line
        jc      error_ds
        pop     psw
        jnc     merge_lines
        jmp     close_transfer

; CLOAD? [name] compares a program on cassette with the current one. HL is at the ?.
; Errors:   SN, IO
verify_tape:
        next_char
        call    optional_tape_name
        call    expect_end
        lxi     b,TAPE_PROGRAM<<8|TAPE_PROGRAM
        call    tape_search

        ; Compare the sizes. DE = that on the tape, and HL = the current program.
        call    measure_program
        push    h
        lhld    tape_length
        compare_hl_de
        mvi     b,0                             ; not 0 once there is a difference
        jz      .same_size
        inr     b
.same_size:
        xchg
        pop     h

        ; Read the whole block, whether or not it differs.
        call    tape_open_data
        jmp     .count
.byte:  call    tape_get_summed
        xra     m
        ora     b
        mov     b,a
        inx     h
.count: dcx     d
        jnk     .byte
        call    tape_close_block
        inr     b
        dcr     b
        jz      basic_ready
        call    put_inline
        dc      "Verify failed"
        jmp     basic_ready

; Find and measure the current program.
; Out:      HL = the program, DE = BC = its size without the final 00 00
; Clobbers: A
measure_program:
        lhld    PROGRAM_ENTRY
        call    measure_body
        dcx     b
        dcx     b
        mov     d,b
        mov     e,c
        ret

; Empty the unsaved program and make it current. The caller must reset BASIC.
; Clobbers: all
erase_unsaved:
        call    drop_variables                  ; less to move
        call    select_unsaved
        call    measure_program
        call    close_gap
        jmp     directory_refresh

; NEW
stmt_new:
        jnz     error_sn
        call    close_all_files
        call    erase_unsaved
        fallthrough

; Erase the variables and go to the prompt.
reset_and_stop:
        call    basic_reset
        jmp     basic_ready

; Run a program from the menu.
; In:       HL = its entry
run_program_entry:
        shld    input_file                      ; no file is open, and basic_enter empties the stack
        call    basic_enter
        lhld    input_file
        call    select_program
        jmp     basic_run
