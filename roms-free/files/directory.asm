; The directory: its entries, finding them, and keeping their addresses right.

ENTRY_SIZE      equ     11
ENTRY_ADDRESS   equ     1
ENTRY_NAME      equ     3
ENTRY_EXTENSION equ     9
NAME_SIZE       equ     6
FULL_NAME_SIZE  equ     8

FLAG_IN_USE     equ     80h
FLAG_TEXT       equ     40h
FLAG_CODE       equ     20h
FLAG_ROM        equ     10h
FLAG_HIDDEN     equ     08h
FLAG_OPEN       equ     02h

KIND_MASK       equ     FLAG_IN_USE|FLAG_TEXT|FLAG_CODE
KIND_PROGRAM    equ     FLAG_IN_USE
KIND_TEXT       equ     FLAG_IN_USE|FLAG_TEXT
KIND_CODE       equ     FLAG_IN_USE|FLAG_CODE

; Where to start next_entry and next_file.
BEFORE_ENTRIES          equ     DIRECTORY-ENTRY_SIZE
BEFORE_RAM_ENTRIES      equ     UNSAVED_ENTRY-ENTRY_SIZE
BEFORE_USER_ENTRIES     equ     USER_ENTRIES-ENTRY_SIZE

; Every address of RAM has this bit in its high byte. A pass over the directory clears it to mark the entries that
; it has done, in the same instruction that changes their address.
RAM_BIT         equ     80h

END_MARK        equ     0FFh                    ; in place of flags, after the last entry

; In:       HL = an entry
; Out:      HL = the next that is in use, A = its flags; Z at the end of the directory
next_entry:
        push    d
        lxi     d,ENTRY_SIZE
.next:  dad     d
        mov     a,m
        ora     a
        jp      .next
        pop     d
        cpi     END_MARK
        ret

; As next_entry, for the entries that have a body in RAM.
next_file:
        call    next_entry
        rz
        ani     FLAG_ROM
        jnz     next_file
        ora     m
        ret

; Look for the user's file named at FILE_NAME.
; Out:      HL = its entry; Z if there is none
; Clobbers: A, B, DE
find_entry:
        lxi     h,BEFORE_USER_ENTRIES
.entry: call    next_file
        rz
        push    h
        ldhi    ENTRY_NAME
        lxi     h,FILE_NAME
        mvi     b,FULL_NAME_SIZE
        call    compare_bytes
        pop     h
        jnz     .entry
        ora     h
        ret

; As find_entry.
; Out:      also DE = its first byte
find_entry_and_body:
        call    find_entry
        rz
        push    h
        call    file_start
        xchg
        pop     h
        ret

; As find_entry.
; Errors:   FF
require_entry:
        call    find_entry
        rnz
        jmp     error_ff

; Out:      HL = the lowest free entry for a user's file
; Clobbers: A, DE
; Errors:   FL
free_entry:
        lxi     h,BEFORE_USER_ENTRIES
        lxi     d,ENTRY_SIZE
.next:  dad     d
        mov     a,m
        ora     a
        rp
        inr     a
        jnz     .next
        jmp     error_fl

; In:       HL = an entry
; Out:      HL = the address in it, DE = the entry + 2
file_start:
        ldhi    ENTRY_ADDRESS
        lhlx
        inx     d
        ret

; Fill in an entry, with the name at FILE_NAME.
; In:       HL = the entry, A = its flags, DE = its address
; Clobbers: A, B, HL
set_entry:
        mov     m,a
        inx     h
        mov     m,e
        inx     h
        mov     m,d
        inx     h
        push    d
        lxi     d,FILE_NAME
        mvi     b,FULL_NAME_SIZE
        call    copy_de_to_hl
        pop     d
        ret

; Work out every entry's address, every program's links, TEXT_FILES and CODE_FILES from the bodies. The entries of
; a kind take the bodies in the order of their old addresses.
; Out:      HL = the end of the last body
; Clobbers: all
directory_refresh:
        lhld    highest_address
        shld    UNSAVED_ENTRY+ENTRY_ADDRESS     ; these two are always the last of their kind
        shld    PASTE_ENTRY+ENTRY_ADDRESS
        lhld    RAM_BOTTOM
        mvi     m,0                             ; a reset may have caught the test for RAM with it inverted
        inx     h
        mvi     c,KIND_PROGRAM
        call    place_bodies
        shld    TEXT_FILES
        mvi     c,KIND_TEXT
        call    place_bodies
        shld    CODE_FILES
        mvi     c,KIND_CODE
        call    place_bodies
        fallthrough

; End a pass over the directory.
; Out:      no carry
; Clobbers: A, DE
unmark_addresses:
        push    h
        lxi     h,BEFORE_RAM_ENTRIES
.entry: call    next_file
        jz      pop_hl_ret
        ldhi    ENTRY_ADDRESS+1
        ldax    d
        ori     RAM_BIT
        stax    d
        jmp     .entry

; An address that sorts after every other. This word lies in ROM, which tells it from those of the entries.
highest_address:
        dw      0FFFFh

; Give the bodies from HL on to the entries of one kind.
; In:       HL = the first body, C = the kind
; Out:      HL after the last
; Clobbers: A, B, DE
place_bodies:
        ; Among the entries of the kind that are not marked, find the one with the lowest address.
        push    h
        lxi     d,highest_address       ; DE = where the lowest address so far is kept
        lxi     h,BEFORE_RAM_ENTRIES
.entry: call    next_file
        jz      .chosen
        ani     KIND_MASK
        cmp     c
        jnz     .entry
        push    h
        inx     h
        ldax    d
        sub     m
        inx     d
        inx     h
        ldax    d
        sbb     m
        dcx     d
        mov     a,m
        dcx     h
        jc      .pass
        ora     a
        jp      .pass                           ; marked
        xchg
.pass:  pop     h
        jmp     .entry
        ; It gets the body at HL.
.chosen:
        pop     h
        mov     a,d
        ora     a
        rp                                      ; still in ROM: none is left
        push    h
        call    store_marked
        pop     h
        mov     a,c
        push    b
        call    skip_body
        pop     b
        jmp     place_bodies

; Store the address HL at DE, marked as done.
; Clobbers: A, H
store_marked:
        mov     a,h
        ani     RAM_BIT-1
        mov     h,a
        shlx
        ret
