; CLEAR, MAXFILES, MAXRAM and HIMEM.

MOST_FILES      equ     15
HOOK_CLEAR      equ     0
HOOK_MAXRAM     equ     2

; CLEAR [string space[,himem]]
; Errors:   SN, FC, OV, OM
stmt_clear:
        ; What is not given stays: DE = the string space, and HIMEM is pushed.
        push    h
        call    string_space
        lhld    HIMEM
        xthl
        call    this_char
        jz      .clear

        ; The string space may not be negative.
        hook    HOOK_CLEAR
        call    eval_int
        push    psw
        mov     a,d
        ora     a
        jm      error_fc
        pop     psw
        jz      .clear

        ; HIMEM must be from 32768 to MAXRAM.
        pop     b                               ; the old HIMEM
        push    d
        call    comma_address
        mov     a,d
        ora     a
        jp      error_fc
        xthl
        push    h
        lxi     h,MAXRAM
        compare_hl_de
        jc      error_fc
        pop     h
        xchg
        xthl

        ; Empty the paste buffer first, so that its room counts.
.clear: xthl                                    ; HL = HIMEM, DE = string space, the text pushed
        push    h
        push    d
        call    close_all_files
        call    directory_refresh
        lxi     h,PASTE_ENTRY
        call    empty_text
        pop     d
        pop     h
        call    plan_himem
        fallthrough

; Take up the layout just planned, and go on with the text that is pushed.
adopt_layout:
        pop     h
        call    basic_reset
        call    build_blocks
        jmp     next_statement

; MAXFILES=n
stmt_max:
        expect  TK_FILES
        expect  TK_EQUAL
        call    eval_byte
        push    h
        mov     a,e
        call    plan_max_files
        jmp     adopt_layout

; Close the files, then as plan_layout, for MAXFILES=A.
; Errors:   FC, OM
plan_max_files:
        cpi     MOST_FILES+1
        jnc     error_fc
        push    psw
        call    close_all_files
        call    string_space
        pop     psw
        lhld    HIMEM
        jmp     plan_layout

; DE = the size of string space.
; Clobbers: A, HL
string_space:
        lhld    STACK_TOP
        xchg
        lhld    STRINGS_TOP
        call    subtract_de
        xchg
        ret

; MAXFILES and MAXRAM
; Errors:   SN
fn_max:
        cpi     TK_FILES
        jz      .files
        expect  'R'
        expect  'A'
        expect  'M'
        hook    HOOK_MAXRAM
        push    h
        lxi     h,MAXRAM
        jmp     fn_himem.value
.files: next_char
        push    h
        lda     MAX_FILES
        call    return_byte
        pop     h
        ret

; HIMEM
fn_himem:
        push    h
        lhld    HIMEM
.value: call    unsigned_to_value
        pop     h
        ret
