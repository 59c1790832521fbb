; Giving a file another name, or another entry. Like a move, it is finished after a reset.

renaming        var     5
renamed_from    equ     renaming                ; the old entry, or 0 at rest
renamed_to      equ     renaming+2
renamed_flags   equ     renaming+4

; Give a file the name at FILE_NAME.
; In:       HL = its entry; DE = that entry again, or a free one that takes its place
; Clobbers: all
rename_file:
        mov     a,m
        sta     renamed_flags
        xchg
        shld    renamed_to
        xchg
        shld    renamed_from
        fallthrough

; Do the renaming that is under way, if there is one.
; Clobbers: all
finish_renaming:
        lhld    renamed_from
        mov     a,h
        ora     a
        rz
        mvi     m,0
        call    file_start
        xchg
        lhld    renamed_to
        lda     renamed_flags
        call    set_entry
        lxi     h,0
        shld    renamed_from
        ret
