; Bytes to and from an open block.

; The block that file_get reads.
input_file      var     2

; Write A to the block at output_file. Keeps every register.
; Errors:   OM, IO
file_putc:
        push    h
        push    d
        push    b
        push    psw
        lxi     h,pop_all_ret
        push    h
        mov     c,a
        lhld    output_file
        mov     a,m
        cpi     MODE_OUTPUT
        mov     a,c
        jnz     lcd_putc                        ; machine code has chosen a file to read
        ; Go by the device, B, with the byte in C.
        ldhi    BLOCK_DEVICE
        ldax    d
        mov     b,a
        cpi     DEVICE_RAM+1
        mov     a,c
        jc      text_put
        inr     b
        jz      lcd_putc
        mov     a,b
        cpi     DEVICE_CAS+1
        jz      tape_put_buffered
        cpi     DEVICE_LPT+1
        mov     a,c
        jz      printer_putc
        call    com_put
        rnc
        jmp     error_io

; Add a byte to a file in RAM or on the disk, unless it is one that text cannot hold.
; In:       HL = the block, A = C = the byte, B = the device
; Clobbers: all
; Errors:   OM, FL, IO
text_put:
        ora     a
        rz
        cpi     END_OF_TEXT
        rz
        cpi     DELETE
        rz
        mov     a,b
        cpi     DEVICE_DISK
        jz      disk_put
        call    buffer_byte
        rnz
        lxi     b,BUFFER_SIZE
        call    flush_to_ram
        rnc
        jmp     error_om

; Add a byte to the buffer. The position stays on the last byte of a full one.
; In:       HL = the block, C = the byte
; Out:      DE = where the position is kept; Z if the buffer is full
; Clobbers: A
buffer_byte:
        push    h
        call    buffer_place
        mov     m,c
        pop     h
        inr     a
        rz
        stax    d
        ret

; In:       HL = the block
; Out:      A = its position, DE = where that is kept, HL = that byte of the buffer
buffer_place:
        ldhi    BLOCK_POSITION
        ldax    d
        mov     l,a
        mvi     h,0
        dad     d
        inx     h
        inx     h
        inx     h
        ret

; Add what the buffer holds to the end of its file.
; In:       HL = the block, BC = the count
; Out:      carry if it did not fit. The buffer is empty either way.
; Clobbers: A
flush_to_ram:
        call    keep_registers
        call    ram_place
        call    reserve_gap
        push    d
        push    psw
        push    b
        inx     d
        inx     d
        xchg
        cnc     copy_up
        pop     b
        pop     psw
        pop     h
        dcx     h
        mvi     m,0                             ; before keep_gap, or a reset could write the bytes twice
        rc
        ldhi    BLOCK_OFFSET-BLOCK_POSITION
        lhlx
        dad     b
        shlx
        jmp     keep_gap

; In:       HL = the block of a RAM file
; Out:      HL = the next byte of the body, DE = where the offset of that is kept
ram_place:
        ldhi    BLOCK_OFFSET
        push    d
        ldhi    BLOCK_ENTRY
        lhlx
        xchg
        lhlx
        pop     d
        push    d
        push    h
        lhlx
        pop     d
        dad     d
        pop     d
        ret

; Add a byte to a cassette file, and record the buffer when that fills it.
; In:       HL = the block, C = the byte
; Out:      Z and no carry if it did
; Clobbers: A, BC, DE
; Errors:   IO
tape_put_buffered:
        call    buffer_byte
        rnz
        stax    d
        push    h
        call    buffer_place
        lxi     d,BUFFER_SIZE
        call    tape_write_data
        xra     a
        jmp     pop_hl_ret

; As file_get, passing over 00h.
file_get_text:
        call    file_get
        rc
        rnz
        jmp     file_get_text

; Read from the block at input_file.
; Out:      A = the next byte, with Z if it is 0; or 1Ah and carry at the end
; Errors:   IO
file_get:
        push    h
        lhld    input_file
        assert  BLOCK_HELD == 1, "the held byte follows the mode"
        inx     h
        mov     a,m
        ora     a
        cz      device_get
        mov     m,a
        cpi     END_OF_TEXT
        stc
        jz      pop_hl_ret
        mvi     m,0
        ora     a
        pop     h
        ret

; Put A back, for the next file_get. A 00h is lost.
file_unget:
        push    h
        lhld    input_file
        inx     h
        mov     m,a
        pop     h
        ret

; In:       HL = the block + BLOCK_HELD
; Out:      A = the device's next byte
device_get:
        push    h
        push    d
        dcx     h
        ldhi    BLOCK_DEVICE
        ldax    d
        cpi     DEVICE_RAM
        jnz     .other
        pace    FILE_BYTE_COST
        ; RAM is read where it lies, with no buffer.
        call    ram_place
        mov     a,m
        lhlx
        inx     h
        shlx
        jmp     pop_de_hl_ret
.other: push    b
        lxi     b,pop_bc_de_hl_ret
        push    b
        jc      disk_get_text
        cpi     DEVICE_CAS
        jz      .tape
        call    com_get
        rnc
        jmp     error_io
        ; At position 0 the buffer is used up, and the next block is read.
.tape:  call    buffer_place
        inr     a
        stax    d
        dcr     a
        lxi     d,BUFFER_SIZE
        cz      tape_read_data
        mov     a,m
        ret
