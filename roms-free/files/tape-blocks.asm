; Files on cassette: a header block that names one, then its data blocks.

; The types of block.
TAPE_PROGRAM    equ     0D3h
TAPE_CODE       equ     0D0h
TAPE_TEXT       equ     9Ch
TAPE_DATA       equ     8Dh

TAPE_HEADER_SIZE        equ     16
TAPE_TRAILER_SIZE       equ     20
MOTOR_START_TURNS       equ     0               ; 65536 turns of 24 T: 0.64 s

tape_header     var     TAPE_HEADER_SIZE
tape_fields     equ     tape_header+NAME_SIZE   ; as in the header of a .CO file
tape_length     equ     tape_fields+CODE_LENGTH-CODE_TOP

; Start a header with the name at FILE_NAME and nothing else.
; Clobbers: A
tape_new_header:
        call    keep_registers
        lxi     h,FILE_NAME
        lxi     d,tape_header
        call    copy_6
        xchg
        mvi     b,TAPE_HEADER_SIZE-NAME_SIZE
        jmp     zero_bytes

; Record the header of a text file named at FILE_NAME.
; Clobbers: all
; Errors:   IO
tape_write_text_header:
        call    tape_new_header
        mvi     a,TAPE_TEXT
        fallthrough

; Record tape_header as a block of type A.
tape_write_header:
        lxi     h,tape_header
        lxi     d,TAPE_HEADER_SIZE
        jmp     tape_write_block

; Record a file of one data block: the header, of type A, then tape_length bytes from HL.
tape_write_file:
        push    h
        call    tape_write_header
        lhld    tape_length
        xchg
        pop     h
        fallthrough

; Record DE bytes from HL as a data block.
tape_write_data:
        mvi     a,TAPE_DATA
        fallthrough

; Record DE bytes from HL as a block of type A.
; Clobbers: all
; Errors:   IO
tape_write_block:
        push    d
        push    psw
        ; Let the motor get up to speed.
        call    motor_on
        lxi     b,MOTOR_START_TURNS
.start: dcx     b
        mov     a,b
        ora     c
        jnz     .start
        call    tape_write_leader
        pop     psw
        call    tape_put
        ; The bytes, summed in C.
        pop     d
        mvi     c,0
        jmp     .count
.byte:  mov     a,m
        inx     h
        call    tape_put_summed
.count: dcx     d
        jnk     .byte
        ; What brings the sum to 0, then the trailer of 00h bytes.
        xra     a
        sub     c
        mvi     b,1+TAPE_TRAILER_SIZE
.trailer:
        call    tape_put
        xra     a
        dcr     b
        jnz     .trailer
        jmp     motor_off

; Read headers until one has the name at FILE_NAME, or any if that is blank. In direct mode, say what is passed.
; In:       B and C = the types that will do
; Out:      A = its type; tape_header
; Clobbers: BC, DE, HL
; Errors:   IO
tape_search:
        push    b
        ; Read the next header.
.block: call    tape_open_block
        cpi     TAPE_DATA
        jz      .block
        push    psw
        lxi     h,tape_header
        lxi     d,TAPE_HEADER_SIZE
        call    tape_read_rest
        ; Its type, A, and then its name must fit.
        pop     psw
        pop     b
        push    psw
        cmp     b
        jz      .type_fits
        cmp     c
        jnz     .skip
.type_fits:
        lxi     d,FILE_NAME
        ldax    d
        cpi     ' '
        push    b
        mvi     b,NAME_SIZE
        cnz     compare_bytes
        pop     b
        jz      .found
.skip:  pop     psw
        lxi     h,.skip_text
        call    .tell
        jmp     tape_search
.found: lxi     h,.found_text
        call    .tell
        pop     psw
        ret
        ; Print the `dc` text at HL and the header's name.
.tell:  call    keep_registers
        call    is_direct_mode
        rnz
        call    fresh_row
        call    put_marked
        lxi     d,tape_header
        call    put_name
        jmp     put_newline
.skip_text:
        dc      "Skip :"
.found_text:
        dc      "Found:"

; Start the motor and wait for a block.
; Out:      A = its type, C = 0 for its sum
; Errors:   IO
tape_open_block:
        call    motor_on
        call    tape_find_sync
        jc      tape_error
        call    tape_get_summed
        mvi     c,0
        ret

; As tape_open_block, for one that must hold data.
tape_open_data:
        call    tape_open_block
        cpi     TAPE_DATA
        rz
        jmp     tape_error

; Read the data block of the file whose header was found, to HL.
; Clobbers: A, C, DE
; Errors:   IO
tape_read_file:
        xchg
        lhld    tape_length
        xchg
        fallthrough

; Read a data block of DE bytes to HL.
tape_read_data:
        call    tape_open_data
        fallthrough

; The same for the rest of a block that is open.
tape_read_rest:
        push    h
        jmp     .count
.byte:  call    tape_get_summed
        mov     m,a
        inx     h
.count: dcx     d
        jnk     .byte
        pop     h
        fallthrough

; Check the sum in C and stop the motor.
; Clobbers: A, C
; Errors:   IO
tape_close_block:
        call    tape_get_summed
        mov     a,c
        ora     a
        jnz     tape_error
        jmp     motor_off
