; The file blocks: opening and closing them.

; Byte 0 of a block is its mode.
BLOCK_HELD      equ     1                       ; a byte that was read and put back, or 0; 1Ah stays for good
BLOCK_ENTRY     equ     2                       ; RAM: where the directory keeps the file's address
BLOCK_DEVICE    equ     4
BLOCK_POSITION  equ     6                       ; in the buffer
BLOCK_OFFSET    equ     7                       ; RAM: the bytes of the body that are read or written
BLOCK_BUFFER    equ     9
BUFFER_SIZE     equ     256
BLOCK_SIZE      equ     BLOCK_BUFFER+BUFFER_SIZE

MODE_CLOSED     equ     0
MODE_INPUT      equ     1
MODE_OUTPUT     equ     2
APPENDING       equ     4                       ; only while opening
MODE_APPEND     equ     MODE_OUTPUT|APPENDING

; Out:      HL = block 0, which no program can open
; Clobbers: A, DE
transfer_block:
        xra     a
        fallthrough

; In:       A = a file number
; Out:      HL = its block
; Clobbers: DE
; Errors:   BN
block_of:
        mov     e,a
        lda     MAX_FILES
        cmp     e
        jc      error_bn
        mov     a,e
        mvi     d,0
        lhld    FILE_BLOCKS
        dad     d
        dad     d
        xchg
        lhlx
        ret

; Open the file that file_device and FILE_NAME specify.
; In:       HL = the block, C = the mode
; Out:      HL = the block
; Clobbers: A, BC, DE
; Errors:   AO, NM, FF, FL, OM, IO
open_block:
        mov     a,m
        ora     a
        jnz     error_ao
        lda     file_device
        cpi     DEVICE_DISK
        jz      disk_open_text
        push    h
        push    b
        call    open_device
        xchg
        pop     b
        pop     h
        fallthrough

; The same for a device that is ready; for RAM, DE = the file's entry.
attach_block:
        push    d
        push    h
        mvi     b,BLOCK_BUFFER
        call    zero_bytes
        pop     h
        ldhi    BLOCK_DEVICE
        lda     file_device
        stax    d
        pop     d
        cpi     DEVICE_RAM
        cz      attach_entry
        mov     a,c
        ani     APPENDING-1
        mov     m,a
        ret

; Mark a RAM file open, and empty it or find its end as the mode asks.
; In:       HL = the block, DE = the entry, C = the mode
; Clobbers: A
; Errors:   AO
attach_entry:
        call    keep_registers
        ldax    d
        ani     FLAG_OPEN
        jnz     error_ao
        ldax    d
        ori     FLAG_OPEN
        stax    d
        ; Keep in the block where the entry has the file's address.
        push    d
        xthl
        inx     h
        xthl
        ldhi    BLOCK_ENTRY
        pop     h
        shlx
        dcx     h
        dcr     c
        rz                                      ; MODE_INPUT
        dcr     c
        jz      empty_text                      ; MODE_OUTPUT
        ; To append, start at the 1Ah.
        push    d
        call    measure_body
        dcx     b
        pop     h
        ldhi    BLOCK_OFFSET-BLOCK_ENTRY
        mov     h,b
        mov     l,c
        shlx
        ret

; Get the device of file_device ready; for RAM, find the file or make it.
; In:       C = the mode
; Out:      for RAM, HL = the file's entry
; Clobbers: all
open_device:
        lda     file_device
        cpi     DEVICE_RAM
        jz      .ram
        dcr     c
        jz      .input
        dcr     c
        jnz     error_nm                        ; only RAM appends
        ; For output, the screen and the printer need nothing, and the cassette gets a header.
        cpi     DEVICE_LCD
        rz
        cpi     DEVICE_LPT
        rz
        cpi     DEVICE_CAS
        jz      tape_write_text_header
.input: lxi     b,TAPE_TEXT<<8|TAPE_TEXT
        cpi     DEVICE_CAS
        jz      tape_search
        ; The serial devices open alike in both directions. The name is their setting.
        lxi     h,FILE_NAME
        cpi     DEVICE_COM
        stc
        jz      com_configure
        sui     DEVICE_MDM
        jnz     error_nm
        call    com_configure
        call    phone_connect
        call    modem_wait_for_carrier
        rnc
        call    close_modem
        jmp     error_io
        ; For input the file must be there; otherwise it is made if it is not.
.ram:   call    require_text_extension
        dcr     c
        jz      require_entry
        call    find_entry
        rnz
        call    create_text
        xchg
        ret

; As close_blocks.
; Clobbers: A
; Errors:   as close_file, once all are closed
close_all_files:
        call    close_blocks
        jmp     close_file.done

; Close every block.
; Out:      as close_block
; Clobbers: A
close_blocks:
        call    keep_registers
        lda     MAX_FILES
        mov     c,a
        mvi     b,0                             ; the error's code
.block: mov     a,c
        call    block_of
        call    close_block
        jnc     .closed
        mov     b,a
.closed:
        dcr     c
        jp      .block
        xra     a
        cmp     b
        mov     a,b
        ret

; Close a block, writing out what it holds.
; In:       HL = a block, open or not
; Out:      carry if what it still held could not be written, with an error's code in A
; Clobbers: A
close_block:
        mov     a,m
        ora     a
        rz
        call    keep_registers
        call    release_slack                   ; however a load ends, its block is closed
        ; Go by the device, with B = the mode.
        mov     b,m
        ldhi    BLOCK_DEVICE
        ldax    d
        cpi     DEVICE_RAM
        jz      .ram
        mvi     m,MODE_CLOSED
        jc      disk_close
        cpi     DEVICE_CAS
        jz      .tape
        cpi     DEVICE_COM
        jz      .serial
        xri     DEVICE_MDM
        rnz

        ; The port stays open while another number uses it.
.serial:
        ldax    d
        mov     c,a
        call    device_is_open
        rz
        mov     a,c
        cpi     DEVICE_MDM
        jnz     com_close
        jmp     close_modem

        ; Filling the last buffer with 1Ah records it.
.tape:  dcr     b
        rz                                      ; MODE_INPUT
.pad:   mvi     c,END_OF_TEXT
        call    tape_put_buffered
        jnz     .pad
        ret

        ; Write out the buffer, and clear the entry's open flag whether it fitted or not.
.ram:   dcr     b
        jz      .flushed                        ; MODE_INPUT
        ldhi    BLOCK_POSITION
        ldax    d
        mov     c,a
        mvi     b,0
        ora     a
        cnz     flush_to_ram
.flushed:
        mvi     m,MODE_CLOSED
        push    psw
        ldhi    BLOCK_ENTRY
        lhlx
        dcx     h
        mov     a,m
        ani     ~FLAG_OPEN & 0FFh
        mov     m,a
        pop     psw
        mvi     a,ERR_OM
        ret

; In:       C = a device
; Out:      Z and no carry if a block has it open
; Clobbers: A, B, DE, HL
device_is_open:
        lda     MAX_FILES
.block: call    block_of
        mov     b,a
        mov     a,m
        ora     a
        jz      .unused
        ldhi    BLOCK_DEVICE
        ldax    d
        cmp     c
        rz
.unused:
        mov     a,b
        dcr     a
        jp      .block
        ret

; Hang up and close the port.
; Out:      no carry
; Clobbers: A
close_modem:
        call    phone_hang_up
        jmp     com_close
