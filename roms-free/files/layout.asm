; How RAM is divided: at a cold or warm start, at the menu, in BASIC, and when HIMEM or MAXFILES changes.

DEFAULT_STRING_SPACE    equ     256
UNCOUNTED_BYTES         equ     14              ; left out of the count of free bytes
ROM_PROGRAM             equ     KIND_CODE|FLAG_ROM

; Programs read these from the directory, so they are the entry points and not the routines behind them.
BASIC_ENTRY_POINT       equ     6C49h
TEXT_ENTRY_POINT        equ     5DEEh
TELCOM_ENTRY_POINT      equ     5146h
ADDRSS_ENTRY_POINT      equ     5B68h
SCHEDL_ENTRY_POINT      equ     5B6Fh

rom_program     macro   address,name
                db      ROM_PROGRAM
                dw      address
                db      name,0
                endm

; The start of the directory on a cold machine, then its serial setting.
cold_directory:
        rom_program BASIC_ENTRY_POINT,"BASIC  "
        rom_program TEXT_ENTRY_POINT,"TEXT   "
        rom_program TELCOM_ENTRY_POINT,"TELCOM "
        rom_program ADDRSS_ENTRY_POINT,"ADDRSS "
        rom_program SCHEDL_ENTRY_POINT,"SCHEDL "
        db      KIND_PROGRAM|FLAG_HIDDEN        ; UNSAVED_ENTRY
.end:   db      "M7I1E"                         ; COM_SETTING

; Set up an empty file system, in system RAM that is zero but for RAM_BOTTOM.
; Clobbers: all
files_cold_start:
        lxi     h,cold_directory
        lxi     d,DIRECTORY
        mvi     b,cold_directory.end-cold_directory
        call    copy_hl_to_de
        call    copy_com_setting
        mvi     a,KIND_TEXT|FLAG_HIDDEN
        sta     PASTE_ENTRY
        mvi     a,FLAG_TEXT|FLAG_HIDDEN
        sta     EDIT_ENTRY
        mvi     a,END_MARK
        sta     DIRECTORY_END
        lhld    RAM_BOTTOM
        mvi     b,1+PROGRAM_END_SIZE
        call    zero_bytes
        mvi     m,END_OF_TEXT
        lxi     h,MAXRAM
        shld    HIMEM
        mvi     a,1
        sta     MAX_FILES
        fallthrough

; Mend what a reset may have cut short. The menu, which follows, closes the files.
; Clobbers: all
files_warm_start:
        call    finish_renaming
        call    mend_move
        call    forget_slack
        call    find_end_of_files
        lda     gap_was_zeroed
        ora     a
        cnz     squeeze_text
        lda     FILE_BLOCKS+1
        ora     a
        rnz
        lxi     d,0
        call    plan_string_space
        fallthrough

; Make the file blocks, all closed, where plan_layout has left room for them.
; Clobbers: A
build_blocks:
        call    keep_registers
        lhld    STRINGS_TOP
        ldhi    2
        push    d
        lda     MAX_FILES
        inr     a
        mov     l,a
        mvi     h,0
        dad     h
        dad     d
        lxi     b,BLOCK_SIZE
.block: shlx
        inx     d
        inx     d
        mvi     m,MODE_CLOSED
        dad     b
        dcr     a
        jnz     .block
        pop     h
        shld    FILE_BLOCKS
        ret

; Take the 00h bytes out of the text files: they are what is left of an editor's gap.
; Clobbers: all
squeeze_text:
        lhld    TEXT_FILES
        dcx     h
.byte:  inx     h
        xchg
        lhld    CODE_FILES
        xchg
        compare_hl_de
        rz
        push    h
        lxi     b,-1
.zero:  inx     b
        mov     a,m
        inx     h
        ora     a
        jz      .zero
        pop     h
        call    close_gap
        jmp     .byte

; As plan_layout, with HIMEM and MAX_FILES as they are.
plan_string_space:
        lhld    HIMEM
        fallthrough

; As plan_layout, with MAX_FILES as it is.
plan_himem:
        lda     MAX_FILES
        fallthrough

; Divide the top of memory anew. The files must be closed. The caller then moves the stack and calls build_blocks.
; In:       HL = HIMEM, DE = the size of string space, A = MAXFILES
; Clobbers: all
; Errors:   OM, with nothing changed
plan_layout:
        push    h
        push    psw
        lxi     b,-(BLOCK_SIZE+2)
.block: dad     b
        dcr     a
        jp      .block
        dcx     h
        dcx     h
        push    h
        call    subtract_de
        cnc     stack_fits
        jc      error_om
        xra     a
        sta     FILE_BLOCKS+1                   ; tells a warm start that there are no blocks
        shld    STACK_TOP
        pop     h
        shld    STRINGS_TOP
        pop     psw
        sta     MAX_FILES
        pop     h
        shld    HIMEM
        ret

; In:       HL = a top for the stack
; Out:      carry if that is too near the files
; Clobbers: A
stack_fits:
        call    keep_registers
        push    h
        lhld    VARIABLES
        ldhi    LEAST_STACK
        pop     h
        compare_hl_de
        ret

; As memory_enter_menu, then take BASIC's string space, unless the files have left no room for it.
memory_enter_basic:
        call    memory_enter_menu
        lhld    STACK_TOP
        assert  DEFAULT_STRING_SPACE == 256, "string space is taken from the high byte"
        dcr     h
        call    stack_fits
        rc
        shld    STACK_TOP
        ret

; Give up the variables and string space, close the files, refresh the directory and make the unsaved program
; current. The stack stays where it is.
; Clobbers: all
memory_enter_menu:
        lhld    STRINGS_TOP
        shld    STACK_TOP
        call    drop_variables                  ; makes room for what the blocks still hold
        call    abandon_transfer                ; a reset must not leave half a file on the disk
        call    close_blocks
        lxi     h,BEFORE_USER_ENTRIES
.entry: call    next_file                       ; a program may have forgotten a block by POKE
        jz      .closed
        ani     ~FLAG_OPEN & 0FFh
        mov     m,a
        jmp     .entry
.closed:
        xra     a
        sta     gap_was_zeroed
        call    find_end_of_files
        fallthrough

; As select_program, for the unsaved one.
select_unsaved:
        lxi     h,UNSAVED_ENTRY
        fallthrough

; Make a program the current one.
; In:       HL = its entry
; Out:      HL = its first byte
; Clobbers: DE
select_program:
        shld    PROGRAM_ENTRY
        call    file_start
        shld    PROGRAM_START
        ret

; Refresh the directory, and start the variables, of which there are then none, where the last body ends.
; Clobbers: all
find_end_of_files:
        call    directory_refresh
        shld    VARIABLES
        fallthrough

; Erase the variables and arrays, as far as the pointers go.
; Clobbers: HL
drop_variables:
        lhld    VARIABLES
        shld    ARRAYS
        shld    FREE_MEMORY
        ret

; Out:      HL = the count of free bytes that the menu shows
; Clobbers: A, DE
free_bytes:
        lhld    FREE_MEMORY
        ldhi    UNCOUNTED_BYTES
        lhld    STACK_TOP
        jmp     subtract_de
