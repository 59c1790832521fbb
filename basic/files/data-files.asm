; OPEN, CLOSE, the start of PRINT #, INPUT$ and EOF.

; OPEN name FOR INPUT, OUTPUT or APPEND AS [#]n
; Errors:   SN, BN, and those of open_block
stmt_open:
        call    eval_file_name
        expect  TK_FOR

        ; C = the mode. OUTPUT is stored as OUT and three letters, and APPEND as three letters and END.
        mvi     c,MODE_INPUT
        cpi     TK_INPUT
        jz      .last
        cpi     TK_OUT
        jz      .output
        expect  'A'
        expect  'P'
        expect  'P'
        expect  TK_END
        mvi     c,MODE_APPEND
        jmp     .number
.output:
        next_char
        expect  'P'
        expect  'U'
        expect  'T'
        mvi     c,MODE_OUTPUT
        skip1
.last:  next_char

        ; Open the block, which may not be number 0.
.number:
        push    b
        call    expect_as
        call    file_block_address
        dcr     b
        jm      error_bn
        pop     b
        push    h
        xchg
        call    open_block
        pop     h
        ret

; CLOSE [[#]n[,[#]n...]]
; Errors:   FC, BN
stmt_close:
        jz      close_all_files
.file:  call    file_block_address
        xchg
        call    close_file
        xchg
        call    next_in_list
        jz      .file
        ret

; Pass over the comma at HL, if there is one.
; Out:      Z if there was
; Clobbers: A
next_in_list:
        call    this_char
        cpi     ','
        rnz
        next_char
        xra     a
        ret

; Send PRINT's output to a file.
; In:       HL at the #
; Out:      HL after the comma, as next_char leaves it
; Clobbers: BC, DE
; Errors:   BN, CF, SN
print_to_file:
        mvi     a,MODE_OUTPUT
        call    file_and_comma
        xchg
        shld    output_file
        xchg
        ret

; A file number and a comma.
; In:       HL at the number or its #, A = the mode that the file must be open in
; Out:      DE = its block; HL after the comma, as next_char leaves it
; Clobbers: BC
; Errors:   BN, CF, SN
file_and_comma:
        push    psw
        call    file_block_address
        call    require_open
        pop     b
        cmp     b
        jnz     error_bn
        expect  ','
        ret

; In:       A = a block's mode
; Errors:   CF
require_open:
        ora     a
        rnz
        jmp     error_cf

; Make a block the one that file_get reads.
; In:       DE = the block, A = its mode
; Out:      Z if it is open for input
; Clobbers: A
; Errors:   CF
select_input:
        xchg
        shld    input_file
        xchg
        call    require_open
        dcr     a
        ret

; INPUT$ from a file.
; In:       B = the count, HL after the comma
; Out:      the current value; HL at the closing bracket
; Clobbers: A, BC, DE
; Errors:   BN, CF, EF
input_string_from_file:
        push    b
        call    file_block_address
        call    select_input
        jnz     error_ef
        pop     b
        mov     a,b
        call    new_string
.byte:  call    file_get
        jc      error_ef
        stax    d
        inx     d
        dcr     b
        jnz     .byte
        ret

; EOF(n). It waits for a device to send the next byte.
; Errors:   BN, CF, NM
fn_eof:
        call    to_byte
        call    numbered_block
        call    select_input
        jnz     error_nm
        call    file_get
        call    file_unget
        sbb     a
        jmp     return_sign
