; Block 0, which carries whole files for LOAD, SAVE, TEXT and TELCOM.

; As open_transfer, for the text file whose entry is at HL.
open_entry_transfer:
        mvi     a,DEVICE_RAM
        sta     file_device
        fallthrough

; As open_transfer, for a device that is ready; for RAM, HL = the file's entry.
attach_transfer:
        mov     c,e
        push    h
        call    transfer_block
        pop     d
        call    attach_block
        jmp     direct_transfer

; Open the file that file_device and FILE_NAME specify, for file_get or for put_char.
; In:       E = MODE_INPUT or MODE_OUTPUT
; Clobbers: all
; Errors:   as open_block
open_transfer:
        mov     c,e
        call    transfer_block
        call    open_block
        fallthrough

; In:       HL = the block, A = its mode
direct_transfer:
        shld    input_file
        dcr     a
        rz
        shld    output_file
        ret

; End a transfer. What was sent to the serial port gets a last 1Ah.
; Clobbers: all
; Errors:   OM, IO
close_transfer:
        call    transfer_block
        mov     a,m
        cpi     MODE_OUTPUT
        jnz     .close
        ldhi    BLOCK_DEVICE
        ldax    d
        cpi     DEVICE_COM
        jz      .mark
        cpi     DEVICE_MDM
.mark:  mvi     a,END_OF_TEXT
        cz      file_putc
.close: call    output_to_screen
        fallthrough

; As close_block.
; Errors:   OM or FL if what it held did not fit; IO
close_file:
        call    close_block
.done:  rnc
        mov     e,a
        jmp     error

; Give up a transfer, if there is one, without waiting for a device.
; Clobbers: A
abandon_transfer:
        call    keep_registers
        call    transfer_block
        mov     a,m
        ora     a
        rz
        ldhi    BLOCK_DEVICE
        ldax    d
        cpi     DEVICE_RAM
        jz      close_block
        mvi     m,MODE_INPUT                    ; so nothing more goes to tape or disk
        jmp     close_block
