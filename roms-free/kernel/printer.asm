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
        push    d
        push    b
        push    psw
        call    .put
        jmp     pop_all_ret

.tab:   mvi     a,' '
        call    printer_putc
        lda     PRINTER_COLUMN
        ani     TAB_STOPS - 1
        jnz     .tab
        ret

.put:   cpi     TAB
        jz      .tab
        lxi     h,last_printed
        mov     d,m
        mov     m,a
        mov     e,a
        lxi     h,CR << 8 | LF
        compare_hl_de
        rz
        mov     a,e
        lxi     h,PRINTER_COLUMN
        cpi     CR
        jc      printer_byte
        inr     m
        cpi     END_OF_TEXT
        rz
        cpi     CR
        jnz     printer_byte
        mvi     m,0
        jmp     printer_byte

; Offer A to the printer hook, and send it.
; Errors:   IO for a BREAK while the printer is not ready
printer_byte:
        hook    HOOK_PRINTER
        call    printer_raw
        rnc
        xra     a
        sta     PRINTER_COLUMN                  ; or the prompt would wait again, to end the line
        jmp     error_io

; Send A as it is, once the printer is ready.
; Out:      carry, with nothing sent, for a BREAK meanwhile
printer_raw:
        push    b
        mov     b,a
.wait:  call    unmask_tick
        in      PORT_C
        ani     PC_PRINTER_READY | PC_PRINTER_BUSY
        xri     PC_PRINTER_READY
        jz      .send
        call    key_or_break
        jnc     .wait
        call    flush_keys
        stc
        jmp     .done
.send:  call    mask_tick
        mov     a,b
        mvi     c,CONTROL_PRINTER_STROBE
        call    strobe_port_a
        call    unmask_tick
.done:  mov     a,b
        pop     b
        ret
