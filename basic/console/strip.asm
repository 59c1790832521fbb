; The strip: dots gathered for neighbouring columns of one row, so that the LCD is addressed twice for all of them
; and not twice for each. Its columns start at a multiple of STRIP_COLUMNS, so it never spans two drivers.
; While it is in use, HL is the address of the present column's byte.

STRIP_COLUMNS   equ     DRIVER_WIDTH / 2

strip           var     STRIP_COLUMNS
strip_first     var     1                       ; the index of the first column in use
strip_place     var     2                       ; the row, and the x of index 0
erasing         var     1                       ; FFh to clear the dots, 00h to darken them

; Start an empty strip at the point DE.
; Out:      HL
; Clobbers: A
start_strip:
        push    b
        lxi     h,strip
        mvi     b,STRIP_COLUMNS
        call    zero_bytes
        pop     b

        ; L = the row, and H = x rounded down to a multiple of STRIP_COLUMNS.
        mov     a,e
        rrc
        rrc
        rrc
        mov     l,a
        mov     a,d
.index: sui     STRIP_COLUMNS
        jnc     .index
        adi     STRIP_COLUMNS
        sta     strip_first
        push    psw
        cma
        inr     a
        add     d
        mov     h,a
        shld    strip_place
        pop     psw
        lxi     h,strip
        jmp     add_a_to_hl

; Step HL to the next column, painting the strip if it is full.
; Out:      NZ
; Clobbers: A
next_strip_column:
        inx     h
        mov     a,l
        cpi     low (strip + STRIP_COLUMNS)
        rnz
        dcx     h
        call    paint_strip
        xra     a
        sta     strip_first
        lxi     h,strip_place + 1
        mov     a,m
        adi     STRIP_COLUMNS
        mov     m,a
        lxi     h,strip
        ret

; Paint the strip, and go on in the same column A rows down.
; Clobbers: A
move_strip:
        push    psw
        call    paint_strip
        mov     a,l
        sui     low strip
        sta     strip_first
        pop     psw
        push    h
        lxi     h,strip_place
        add     m
        mov     m,a
        pop     h
        ret

; Paint the columns from the first in use to the one at HL, and empty them.
; Clobbers: A
paint_strip:
        push    h
        push    d
        push    b

        ; B = the number of columns, C = the index of the first.
        mov     a,l
        sui     low (strip - 1)
        lxi     h,strip_first
        mov     c,m
        sub     c
        mov     b,a

        ; Address its byte on the LCD. HL = its byte in the strip, D = the address command, E = erasing.
        lhld    strip_place
        xchg
        mov     a,d
        add     c
        mov     d,a
        mov     a,c
        lxi     h,strip
        call    add_a_to_hl
        call    lcd_claim_and_seek
        mov     d,a
        lda     erasing
        mov     e,a
        mov     c,b

        ; Read the old dots, and merge them into the strip.
        push    h
        call    lcd_wait
        in      PORT_LCD_DATA                   ; reading runs one byte behind
.read:  await_lcd
        in      PORT_LCD_DATA
        xra     e
        ora     m
        xra     e
        mov     m,a
        inx     h
        dcr     c
        jnz     .read

        ; Write it back. C is 0 by now.
        pop     h
        mov     a,d
        call    lcd_command
.write: await_lcd
        mov     a,m
        out     PORT_LCD_DATA
        mov     m,c
        inx     h
        dcr     b
        jnz     .write
        call    unmask_tick
        jmp     pop_bc_de_hl_ret
