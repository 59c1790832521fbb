; The directory and the files.

ENTRY_SIZE      equ     11
NAME_FIELD      equ     3
UNSAVED_ENTRY   equ     DIRECTORY+UNSAVED_SLOT*ENTRY_SIZE
PASTE_ENTRY     equ     UNSAVED_ENTRY+ENTRY_SIZE
EDIT_ENTRY      equ     PASTE_ENTRY+ENTRY_SIZE
USER_ENTRIES    equ     EDIT_ENTRY+ENTRY_SIZE
DIRECTORY_END   equ     DIRECTORY+SLOTS*ENTRY_SIZE
PROGRAM         equ     80h
DOCUMENT        equ     0C0h
CODE            equ     0A0h
IN_ROM          equ     0B0h
HIDDEN          equ     08h
END_OF_TEXT     equ     1Ah
; Two blocks of 265 bytes, their table and a word.
FILE_BLOCKS_SIZE equ    536

set_byte macro  address,value
        mvi     a,value
        sta     address
        endm

cold_start:
        xra     a
        sta     saved_bank
        sta     reverse
        sta     scan_countdown          ; so the first scan comes after 256 ticks
        sta     KEY_COUNT
        if      IS_TANDY_200
        sta     FIRST_ROW
        endif
        store   lcd_top,0
        shld    RESUME_MARK
        store   HIMEM,WARM_MARK
        store   WARM_MARK,WARM
        if      MAX_FILES
        set_byte MAX_FILES,1
        endif
        lxi     h,DIRECTORY
        lxi     d,DIRECTORY_END
        mvi     c,0
        call    fill
        mvi     m,0FFh
slot    set     0
        rept    UNSAVED_SLOT
        set_byte DIRECTORY+slot*ENTRY_SIZE,IN_ROM
slot    set     slot+1
        endm
        set_byte UNSAVED_ENTRY,PROGRAM | HIDDEN
        set_byte PASTE_ENTRY,DOCUMENT | HIDDEN
        set_byte EDIT_ENTRY,48h
        store   PROGRAM_ENTRY,UNSAVED_ENTRY
        if      IS_TANDY_200
        in      BANK_PORT
        ani     0Ch
        jnz     .slots_set
        set_byte USER_ENTRIES,IN_ROM    ; bank 1 has a slot fewer for the user
.slots_set:
        endif
; RAM starts at the first 8K that keeps a byte.
        lxi     h,6000h
        lxi     d,2000h
.probe: dad     d
        mvi     m,1
        dcr     m
        jnz     .probe
        mov     a,m
        ora     a
        jnz     .probe
        shld    RAM_BOTTOM
        inx     h
        shld    UNSAVED_ENTRY+1
        shld    PROGRAM_START
        mov     m,a
        inx     h
        mov     m,a
        inx     h
        shld    TEXT_FILES
        shld    PASTE_ENTRY+1
        mvi     m,END_OF_TEXT
        inx     h
        shld    CODE_FILES
        shld    CODE_FILES+2
        shld    CODE_FILES+4
        shld    FREE_MEMORY
; The files make sense now, but a reset before the rest is done leaves a machine that never shows its menu.
        lxi     b,4000h
.rest:  dcx     b
        mov     a,b
        ora     c
        jnz     .rest
        sta     has_ipl
        ret

; Sets what hangs from HIMEM.
; In: DE = the size of string space, negated
set_string_space:
        lhld    HIMEM
        lxi     b,-FILE_BLOCKS_SIZE
        dad     b
        shld    STRINGS_TOP
        dad     d
        shld    STACK_TOP
        ret

; In: DE = a name, ended by a dot or a quote; C = the flags of its type
; Out: HL = its entry; carry if there is none
find_file:
        lxi     h,USER_ENTRIES
.entry: mov     a,m
        adi     1
        rc
        mov     a,m
        cmp     c
        cz      has_name
        rz
        call    next_entry
        jmp     .entry

; Keeps: BC, DE
next_entry:
        push    d
        lxi     d,ENTRY_SIZE
        dad     d
        pop     d
        ret

; Z, without carry, if the entry at HL has the name at DE.
; Keeps: C, DE, HL
has_name:
        push    d
        push    h
        inx     h
        inx     h
        mvi     b,6
.next:  inx     h
        call    name_letter
        cmp     m
        jnz     .done
        dcr     b
        jnz     .next
.done:  pop     h
        pop     d
        ret

; Out: A = the next letter of the name at DE, which is stepped, or a space past its end
; Keeps: BC, HL
name_letter:
        ldax    d
        cpi     '.'
        jz      .past
        cpi     '"'
        jz      .past
        inx     d
        ret
.past:  mvi     a,' '
        ret

; Out: HL = the word after the byte at HL. After the flags of an entry, that is the address of its body.
; Keeps: BC, DE
word_after:
        inx     h
        mov     a,m
        inx     h
        mov     h,m
        mov     l,a
        ret

; In: DE = digits, which it passes over
; Out: HL = their value
read_number:
        lxi     h,0
.digit: ldax    d
        sui     '0'
        cpi     10
        rnc
        mov     b,h
        mov     c,l
        dad     h
        dad     h
        dad     b
        dad     h
        mov     c,a
        mvi     b,0
        dad     b
        inx     d
        jmp     .digit

; Makes a program of the document that LOAD named, with each line's text as it stands, in the free memory.
; Out: HL = its end, past the 00 00
number_lines:
        lhld    loaded_entry
        call    word_after
        xchg
        lhld    FREE_MEMORY
.line:  ldax    d
        cpi     END_OF_TEXT
        mvi     m,0
        inx     h
        mvi     m,0
        inx     h
        rz
        push    h
        call    read_number
        inx     d
        mov     b,h
        mov     c,l
        pop     h
        dcx     h
        dcr     m                       ; any link but 0 will do for a host
        inx     h
        mov     m,c
        inx     h
        mov     m,b
.text:  inx     h
        ldax    d
        inx     d
        mov     m,a
        sui     ENTER
        jnz     .text
        mov     m,a
        inx     h
        inx     d                       ; past the line feed
        jmp     .line

; Saves that program in the second user slot, on a machine that has no other.
; In: DE = its name
save_program:
        lxi     h,USER_ENTRIES+ENTRY_SIZE+NAME_FIELD
        rept    6
        call    name_letter
        mov     m,a
        inx     h
        endm
        store   USER_ENTRIES+ENTRY_SIZE+NAME_FIELD+6,'AB'
        set_byte USER_ENTRIES+ENTRY_SIZE,PROGRAM
        call    number_lines
        xchg
        lhld    FREE_MEMORY
        mov     a,e
        sub     l
        mov     c,a
        mov     a,d
        sbb     h
        mov     b,a                     ; BC = its size
; All the bodies, and the program after them, move up by that.
.move:  dcx     d
        mov     h,d
        mov     l,e
        dad     b
        ldax    d
        mov     m,a
        lhld    UNSAVED_ENTRY+1
        call    compare
        jnz     .move
        shld    USER_ENTRIES+ENTRY_SIZE+1
pointer set     TEXT_FILES
        rept    5
        lhld    pointer
        dad     b
        shld    pointer
pointer set     pointer+2
        endm
        jmp     copy
