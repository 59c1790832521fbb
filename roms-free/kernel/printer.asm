; The parallel printer.

; Print the screen's codes: a CR, then each row and a CR.
; Clobbers: A
; Errors:   IO
print_screen:
        call    keep_registers
        lxi     h,SCREEN_TEXT
        mvi     c,SCREEN_HEIGHT + 1
.row:   mvi     a,CR
        call    printer_putc
        dcr     c
        rz
        mvi     b,SCREEN_WIDTH
.cell:  mov     a,m
        call    printer_putc
        inx     h
        dcr     b
        jnz     .cell
        jmp     .row

; Print A as LPRINT does: count the column, turn TAB into spaces, and drop 1Ah and an LF straight after a CR.
; Keeps the flags too.
; Errors:   IO
printer_putc:
        push    h
        push    psw
        call    .put
        pop     psw
        pop     h
        ret

        ; Spaces up to the next stop.
.tab:   mvi     a,' '
        call    .put
        lda     PRINTER_COLUMN
        ani     TAB_STOPS - 1
        jnz     .tab
        ret

        ; Print A. Clobbers A and HL.
.put:   cpi     TAB
        jz      .tab
        lhld    last_printed
        sta     last_printed
        cpi     LF
        jnz     .count
        mov     a,l
        cpi     CR
        rz
        mvi     a,LF
        ; The codes below CR take no column, and CR goes back to the first.
.count: lxi     h,PRINTER_COLUMN
        cpi     CR
        jc      printer_byte
        jnz     .wide
        mvi     m,-1
.wide:  inr     m
        cpi     END_OF_TEXT
        rz
        jmp     printer_byte

; Offer A to the printer hook, and send it.
; Errors:   IO for a BREAK while the printer is not ready
printer_byte:
        sta     PRINTER_BYTE
        hook    HOOK_PRINTER
        call    printer_raw
        rnc
        call    clear_printer_column            ; or the prompt would wait again, to end the line
        jmp     error_io

; Out:      A = 0
clear_printer_column:
        xra     a
        sta     PRINTER_COLUMN
        ret

; Send A as it is, once the printer is ready.
; Out:      carry, with nothing sent and A lost, for a BREAK meanwhile
printer_raw:
        call    keep_registers
        mov     b,a
.wait:  call    unmask_tick
        in      PORT_C
        ani     PC_PRINTER_READY | PC_PRINTER_BUSY
        xri     PC_PRINTER_READY
        jz      .send
        call    key_or_break
        jnc     .wait
        jmp     flush_keys
.send:  call    mask_tick
        mov     a,b
        mvi     c,CONTROL_PRINTER_STROBE
        call    strobe_port_a
        call    unmask_tick
        mov     a,b
        ret
