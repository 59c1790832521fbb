; The names of files as people see them.

LONGEST_NAME    equ     FULL_NAME_SIZE+2        ; with its dot and its 00h
ENTRY_NAME_TEXT equ     SOUGHT_NAME+LONGEST_NAME ; programs may keep the name that they look for at SOUGHT_NAME
FILES_PER_ROW   equ     3

; As find_file_by_length, for a name of any length.
; Pinned:   5AA9h; and 5AABh, find_file_by_length
        org     5AA9h
find_file:
        mvi     a,LONGEST_NAME
        fallthrough
find_file_by_length:
        jmp     match_entry_names

; Look for a file or application by the name that the menu shows.
; In:       DE = the name, ended by 00h; A = the most bytes of it to compare
; Out:      HL = its entry; Z if there is none
; Clobbers: A, C
match_entry_names:
        mov     c,a
        lxi     h,BEFORE_ENTRIES
.entry: call    next_entry
        rz
        call    entry_name
        push    h
        push    d
        push    b
        lxi     h,ENTRY_NAME_TEXT
        call    compare_text
        pop     b
        pop     d
        pop     h
        jnz     .entry
        ora     h
        ret

; Write an entry's name as the menu shows it, and a 00h, at ENTRY_NAME_TEXT.
; In:       HL = the entry
; Clobbers: A
entry_name:
        call    keep_registers
        ldhi    ENTRY_NAME
        lxi     h,ENTRY_NAME_TEXT
        fallthrough

; Write the 6 + 2 characters at DE as the menu shows them, and a 00h, at HL.
; Clobbers: A, B, DE, HL
write_menu_name:
        mvi     b,NAME_SIZE
        call    copy_de_to_hl
        mvi     b,NAME_SIZE
        mvi     a,' '
.trim:  dcx     h
        cmp     m
        jnz     .trimmed
        dcr     b
        jnz     .trim
        dcx     h
.trimmed:
        inx     h
        ldax    d
        cpi     ' '
        jz      .end
        mvi     m,'.'
        inx     h
        mvi     b,FULL_NAME_SIZE-NAME_SIZE
        call    copy_de_to_hl
.end:   mvi     m,NUL
        ret

; List the user's files that are not hidden, as FILES does.
; Clobbers: A
list_files:
        call    keep_registers
        lxi     h,BEFORE_USER_ENTRIES
.row:   mvi     c,FILES_PER_ROW
.entry: call    next_file
        jz      .end
        ani     FLAG_HIDDEN
        jnz     .entry
        ; The name, padded, and a * for the current program. C counts down the row.
        ldhi    ENTRY_NAME
        call    put_name
        mvi     a,'.'
        put_char
        mvi     b,FULL_NAME_SIZE-NAME_SIZE
        call    put_name.bytes
        lda     PROGRAM_ENTRY
        cmp     l                               ; no two of the user's entries share a low byte
        mvi     a,'*'
        jz      .mark
        mvi     a,' '
.mark:  put_char
        call    put_space
        call    put_space
        dcr     c
        jnz     .entry
        call    put_newline
        jmp     .row
.end:   mov     a,c
        cpi     FILES_PER_ROW
        rz
        jmp     fresh_row

; Print the six characters of a name; from .bytes, B characters.
; In:       DE = the first
; Out:      DE after the last
; Clobbers: A, B
put_name:
        mvi     b,NAME_SIZE
.bytes: ldax    d
        put_char
        inx     d
        dcr     b
        jnz     .bytes
        ret
