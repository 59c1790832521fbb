; The directory, the bodies of files and the file blocks.

OPEN_FOR_APPEND equ     8                       ; programs give MODE_INPUT and MODE_OUTPUT as they are

second_name     var     FULL_NAME_SIZE

; Each of these gives FILE_NAME an extension, then as find_parsed_file.
; Errors:   NM from find_checked_text_file, if it had another
find_code_file:
        lxi     b,'C' << 8 | 'O'
        jmp     find_with_extension

find_checked_text_file:
        call    require_text_extension
        jmp     find_parsed_file

find_text_file:
        lxi     b,'D' << 8 | 'O'
        jmp     find_with_extension

find_with_extension:
        mov     l,b
        mov     h,c
        shld    FILE_EXTENSION
        jmp     find_parsed_file

; As find_entry_and_body, with A = the entry's flags.
find_parsed_file:
        call    find_entry_and_body
        mov     a,m
        ret

; As find_file, for the name at SOUGHT_NAME.
find_sought_name:
        lxi     d,SOUGHT_NAME
        jmp     find_file

; As free_entry, keeping DE.
find_free_entry:
        push    d
        call    free_entry
        pop     d
        ret

; Exchange FILE_NAME with second_name.
; Clobbers: A
swap_file_names:
        call    keep_registers
        lxi     h,FILE_NAME
        lxi     d,second_name
        mvi     b,FULL_NAME_SIZE
.byte:  ldax    d
        mov     c,m
        mov     m,a
        mov     a,c
        stax    d
        inx     h
        inx     d
        dcr     b
        jnz     .byte
        ret

; Fill FILE_NAME with spaces, but for its extension.
; Clobbers: A
blank_name_only:
        push    h
        lhld    FILE_EXTENSION
        call    blank_file_name
        shld    FILE_EXTENSION
        pop     h
        ret

; Print the names of the entries whose flags are C where the menu's cells have theirs, from cell L on.
; Out:      L = the next cell
; Clobbers: A, B, DE, H
show_names:
        mov     e,l
        lxi     h,BEFORE_ENTRIES
.entry: call    next_entry
        jz      .done
        cmp     c
        cz      .show
        jmp     .entry
.done:  mov     l,e
        ret

; HL = the entry, E = its cell.
.show:  push    h
        push    b
        call    entry_name
        mov     a,e
        inr     e
        call    menu_cell_place
        inr     h                               ; a cell starts with a space
        call    locate
        lxi     h,ENTRY_NAME_TEXT
        call    put_text
        pop     b
        pop     h
        ret

; As skip_body, with A = 0 for a program, 1 for a text and 2 for machine code.
skip_body_of_kind:
        cpi     1
        jc      skip_body
        mvi     a,KIND_TEXT
        jz      skip_body
        mvi     a,KIND_CODE
        jmp     skip_body

; As text_end, leaving the result in TEXT_END too.
note_text_end:
        call    text_end
        shld    TEXT_END
        ret

; As open_gap, with DE = the gap's last byte.
open_measured_gap:
        push    h
        dad     b
        dcx     h
        xchg
        pop     h
        jmp     open_gap

; As relink_program, for the program at HL or at DE, with HL = its very last byte.
        org     05F3h
relink_at_hl:
        xchg
        fallthrough
relink_at_de:
        xchg
        call    relink_program
        jmp     step_hl

; As kill_file, for a program. The current one may move, or be the one that goes.
; Clobbers: A, DE, HL
kill_program:
        call    kill_file
        lhld    PROGRAM_ENTRY
        mov     a,m
        ora     a
        jp      select_unsaved
        jmp     select_program

; Open FILE_NAME on device D as file A, and choose it.
; In:       E = MODE_INPUT, MODE_OUTPUT or OPEN_FOR_APPEND
; Clobbers: all
; Errors:   BN, and as open_block
open_numbered_file:
        mov     b,a
        mov     a,d
        sta     file_device
        mov     a,e
        cpi     OPEN_FOR_APPEND
        jnz     .mode
        mvi     a,MODE_APPEND
.mode:  mov     c,a
        mov     a,b
        call    block_of
        call    open_block
        jmp     choose_file.block

; Make file A the one that putc writes to, or that read_chosen_file reads.
; Clobbers: DE, HL
; Errors:   BN
choose_file:
        call    block_of
.block: shld    CHOSEN_FILE
        ret

; As file_get, from the chosen file.
read_chosen_file:
        push    h
        lhld    CHOSEN_FILE
        shld    input_file
        pop     h
        jmp     file_get

; Close file A, and choose none.
; Clobbers: A, DE
; Errors:   BN, and as close_file
close_numbered_file:
        push    h
        call    block_of
        call    output_to_screen
        call    close_file
        pop     h
        ret

; As close_all_files, and choose none. Programs enter at both addresses.
        org     4E27h
close_every_file:
        nop
        fallthrough
close_every_file_late:
        call    output_to_screen
        jmp     close_all_files
