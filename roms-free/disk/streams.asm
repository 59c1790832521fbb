; A file on the drive, open in a block. The drive moves 128 bytes at a time, through the block's buffer.

DISK_BLOCK_SIZE equ     128

OPEN_NEW        equ     1
OPEN_APPEND     equ     2
OPEN_READ       equ     3

; What a disk file keeps in its block, where a RAM file keeps other things.
BLOCK_IS_DATA   equ     2                       ; 0 for a transfer, FFh for a file that OPEN has opened
BLOCK_KEEPS_LF  equ     3                       ; 0 while a transfer has met no CR
BLOCK_FILLED    equ     5                       ; the bytes that the buffer holds for reading
BLOCK_LEFT      equ     BLOCK_OFFSET            ; the bytes of the file that are still to be read

; As open_transfer, for a file of any kind.
disk_open_transfer:
        mov     c,e
        call    transfer_block
        call    disk_open
        jmp     direct_transfer

; As open_block. The extension may be any that does not promise tokens or machine code.
disk_open_text:
        push    h
        lxi     d,EXTENSION_DO
        call    default_extension
        lxi     d,EXTENSION_BA
        compare_hl_de
        jz      error_nm
        lxi     d,EXTENSION_CO
        compare_hl_de
        jz      error_nm
        pop     h
        fallthrough

; As open_block, for a file of any kind.
disk_open:
        push    h
        push    b
        call    disk_choose
        pop     b
        push    b
        mvi     m,OPEN_READ
        dcr     c
        jz      .open                           ; MODE_INPUT
        ora     a
        jz      .new
        mvi     m,OPEN_APPEND
        dcr     c
        jnz     .open                           ; MODE_APPEND
        call    disk_delete
        call    disk_choose
.new:   mvi     m,OPEN_NEW

        ; HL = the entry, with the mode in place of its first byte. The short reply leaves the size there.
.open:  lxi     b,1<<8|DISK_OPEN
        call    disk_command
        ldhi    DISK_ENTRY_SIZE
        lhlx
        pop     b
        xthl
        call    attach_block
        ldhi    BLOCK_LEFT
        pop     b
        push    h
        mov     h,c
        mov     l,b
        shlx
        call    transfer_block
        pop     d
        compare_hl_de                           ; block 0 is the lowest
        sbb     a
        xchg
        ldhi    BLOCK_IS_DATA
        stax    d
        inx     d
        stax    d
        mov     a,m
        ret

; As disk_get. Editors on a host end lines with LF alone, so in a transfer that stands for CR until a CR has come.
disk_get_text:
        call    disk_get
        ldhi    BLOCK_KEEPS_LF
        cpi     CR
        jnz     .other
        stax    d
.other: cpi     LF
        rnz
        ldax    d
        ora     a
        mvi     a,LF
        rnz
        mvi     a,CR
        ret

; In:       HL = the block
; Out:      A = the next byte; or 1Ah and carry at the end
; Clobbers: BC, DE
; Errors:   IO
disk_get:
        call    stop_transfer_on_break
        push    h
        ldhi    BLOCK_LEFT
        lhlx
        mvi     a,END_OF_TEXT
        stc
        dcx     h
        jk      pop_hl_ret
        shlx
        assert  BLOCK_LEFT == BLOCK_POSITION+1 && BLOCK_POSITION == BLOCK_FILLED+1, "DE steps down through them"
        dcx     d
        ldax    d
        dcx     d
        xchg
        cmp     m
        pop     h
        jnz     .take
        lxi     b,DISK_READ
        call    move_buffer
        ldhi    BLOCK_FILLED
        mov     a,b
        stax    d
.take:  push    h
        call    buffer_place
        inr     a
        stax    d
        xra     a
        ora     m
        pop     h
        ret

; In:       HL = the block, C = the byte
; Clobbers: A, BC, DE
; Errors:   FL, IO
disk_put:
        call    stop_transfer_on_break
        call    buffer_byte
        assert  DISK_BLOCK_SIZE == 80h, "a full buffer is told by the sign of its position"
        rp
        lxi     b,DISK_BLOCK_SIZE<<8|DISK_WRITE
        fallthrough

; Read or write the buffer. A failure closes the block, as the file would otherwise go on with a piece missing.
; In:       HL = the block, BC as for disk_exchange
; Out:      B = the reply's length
; Clobbers: A, DE
; Errors:   FL, IO
move_buffer:
        mov     a,m
        push    psw
        mvi     m,MODE_INPUT                    ; closing that, also after a reset, sends nothing
        ldhi    BLOCK_POSITION
        xra     a
        stax    d
        push    h
        ldhi    BLOCK_BUFFER
        xchg
        call    disk_exchange
        pop     h
        jnz     .failed
        pop     psw
        mov     m,a
        ret
.failed:
        call    close_block
        jmp     error

; A running program notices BREAK for itself, between statements.
; In:       HL = the block
; Clobbers: A, DE
; Errors:   IO
stop_transfer_on_break:
        ldhi    BLOCK_IS_DATA
        ldax    d
        ora     a
        rnz
        call    break_is_pending
        rnz
        call    drop_interruption
        jmp     error_io

; The drive's part of close_block. A file that was read needs no request: the next search ends it.
; In:       HL = the block, B = its mode
; Out:      carry if it failed, with the error's code in A
; Clobbers: all
disk_close:
        dcr     b
        jz      release_drive                   ; MODE_INPUT
        ldhi    BLOCK_POSITION
        ldax    d
        mov     b,a
        mvi     c,DISK_WRITE
        ldhi    BLOCK_BUFFER
        xchg
        ora     a
        cnz     disk_exchange
        lxi     b,DISK_CLOSE
        cz      disk_exchange
        rz
        mov     a,e
        stc
        ret
