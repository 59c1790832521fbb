; The arguments that file statements share. Each takes HL at the argument and leaves HL after it.

; A file specification.
; Out:      as parse_file_name
; Clobbers: BC, DE
eval_file_name:
        call    eval_string
        push    h
        xchg
        mov     e,b
        call    parse_file_name
        pop     h
        ret

; The same, for a file that must be in RAM or on the disk.
; Out:      carry for the disk
; Errors:   FC
eval_stored_name:
        call    eval_file_name
        cpi     DEVICE_RAM
        rz
        rc
        jmp     error_fc

; As eval_tape_name, where the name may be left out.
optional_tape_name:
        call    blank_file_name
        call    this_char
        jz      eval_tape_name.tape
        fallthrough

; The same, for a file that is on cassette whether or not it says so.
; Errors:   FC
eval_tape_name:
        call    eval_file_name
        jz      .tape
        cpi     DEVICE_CAS
        jnz     error_fc
.tape:  mvi     a,DEVICE_CAS
        sta     file_device
        ret

; A comma and one letter, or nothing, and then the end of the statement.
; In:       C = the letter
; Out:      carry if it is there
; Clobbers: A
; Errors:   SN
optional_letter:
        call    this_char
        rz
        expect  ','
        cmp     c
        jnz     error_sn
        next_char
        stc
        rz
        jmp     error_sn

; The word AS.
; Out:      as next_char
expect_as:
        expect  'A'
        expect  'S'
        ret

; A file number, with or without a #.
; Out:      DE = its block, A = the block's mode, B = the number
; Clobbers: C
; Errors:   FC, BN
file_block_address:
        call    this_char
        cpi     '#'
        jnz     .number
        next_char
.number:
        call    eval_byte
        fallthrough

; The same for the number in E.
numbered_block:
        push    h
        mov     a,e
        mov     b,a
        call    block_of
        mov     a,m
        xchg
        pop     h
        ret
