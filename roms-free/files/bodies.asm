; Making, measuring and killing the bodies of files.

CODE_HEADER_SIZE        equ     6
PROGRAM_END_SIZE        equ     2
LINE_HEADER             equ     4               ; a link and a number

; Pass over a body. A program's links are mended on the way.
; In:       HL = its first byte, A = its entry's flags
; Out:      HL after it
; Clobbers: A, BC, DE
skip_body:
        add     a
        jm      .text
        add     a
        jm      .code
        call    relink_program
        inx     h
        inx     h
        ret
.code:  push    h
        ldhi    CODE_LENGTH-CODE_TOP
        lhlx
        ldhi    CODE_HEADER_SIZE
        pop     h
        dad     d
        ret
.text:  call    text_end
        inx     h
        ret

; Mend the links of any program.
; In:       HL = the first line to mend
; Out:      HL = the program's closing 00 00; no carry
; Clobbers: A, DE
relink_program:
        mov     a,m
        inx     h
        ora     m
        dcx     h
        rz
        xchg
        lxi     h,LINE_HEADER
        dad     d
        xra     a
.byte:  cmp     m
        inx     h
        jnz     .byte
        shlx
        jmp     relink_program

; Advance HL to the next 1Ah.
; Clobbers: A
text_end:
        mvi     a,END_OF_TEXT
        dcx     h
.next:  inx     h
        cmp     m
        jnz     .next
        ret

; In:       HL = an entry
; Out:      HL = its body, BC = the size of that, with the bytes that end it
; Clobbers: A, DE
measure_body:
        mov     a,m
        call    file_start
        push    h
        call    skip_body
        pop     d
        fallthrough

; In:       DE = a start, HL = an end
; Out:      HL = the start, BC = the length
; Clobbers: A, DE
measure_span:
        call    subtract_de
        mov     b,h
        mov     c,l
        xchg
        ret

; As kill_file, but jumped to with a word pushed, which it pops into HL.
; Pinned:   1FBEh, the published address; and 1FBFh, kill_text
        org     1FBEh
kill_text_and_pop:
        skip1_losing_a
        fallthrough
kill_text:
        push    h
        call    kill_file
        pop     h
        ret

; Remove a file of any kind.
; In:       HL = its entry
; Clobbers: A
kill_file:
        call    keep_registers
        push    h
        call    measure_body
        pop     d
        call    remove_body
        jmp     directory_refresh

; Remove the file named at FILE_NAME, if there is one.
; Clobbers: A, B, DE, HL
kill_if_present:
        call    find_entry
        rz
        jmp     kill_file

; In:       HL = the entry of a text file
; Out:      HL = its body, now empty
; Clobbers: A, BC, DE
empty_text:
        call    measure_body
        dcx     b
        jmp     close_gap

; As make_text, for the name at HL, which 00h ends.
make_named_text:
        call    parse_name_text
        fallthrough

; Find the text file named at FILE_NAME, or make it empty.
; Out:      HL = its first byte, DE = its entry; carry if it was there
; Clobbers: A, BC
; Errors:   NM, FL, OM
make_text:
        call    directory_refresh
        call    require_text_extension
        call    find_entry_and_body
        jz      create_text
        xchg
        stc
        ret

; Make an empty text file named at FILE_NAME.
; Out:      HL = its first byte, DE = its entry, no carry
; Clobbers: A, BC
; Errors:   FL, OM
create_text:
        call    free_entry
        fallthrough

; The same, in the free entry at HL.
create_text_in:
        xchg
        lhld    TEXT_FILES
        lxi     b,1
        mvi     a,KIND_TEXT
        call    begin_file
        mvi     m,END_OF_TEXT
        fallthrough

; The body that begin_file made room for is written: let the file stand.
; Out:      no carry
; Clobbers: A
finish_file:
        call    keep_registers
        call    directory_refresh
        jmp     keep_gap

; Make room for a new body and give it an entry, named from FILE_NAME. A reset undoes both until finish_file.
; In:       HL = where, BC = its size, DE = a free entry, A = the flags
; Clobbers: A
; Errors:   OM
begin_file:
        call    keep_registers
        push    psw
        call    require_gap
        pop     psw
        dcx     h                               ; sorts before the body that was here, and after the one below
        xchg
        shld    move_entry
        jmp     set_entry
