; The panel of ten drivers. A glyph's bytes are its columns.

LCD_CONTROL     equ     0FEh
LCD_DATA        equ     0FFh
DRIVER_COLUMNS  equ     50

start_lcd:
        lxi     h,03FFh
        call    select_drivers
        mvi     a,3Bh                   ; count up
        call    lcd_command
        mvi     a,3Eh                   ; start at page 0
        call    lcd_command
        mvi     a,39h                   ; on

; Keeps: all
lcd_command:
        call    await_lcd
        out     LCD_CONTROL
        ret

; Keeps: all
await_lcd:
        push    psw
.busy:  in      LCD_CONTROL
        ral
        jc      .busy
        pop     psw
        ret

; In: HL = a bit for each driver
; Keeps: BC, DE
select_drivers:
        mov     a,l
        out     PORT_A
        in      PORT_B
        ani     0FCh
        ora     h
        out     PORT_B
        ret

scroll: lxi     h,SCREEN_TEXT+COLUMNS
        lxi     d,SCREEN_TEXT
        lxi     b,(ROWS-1)*COLUMNS
        call    copy
        call    blank_last_row
        jmp     redraw

; In: B = row, C = column
; Keeps: BC
draw_cell:
        call    find_glyph
        xchg
        push    b
        mov     a,c
        add     a
        add     c
        add     a
        mov     c,a
        rim
        push    psw
        di                              ; the keyboard shares the select lines
        rept    6
        call    draw_dots
        endm
        pop     psw
        pop     b
        ani     08h
        rz
        ei
        ret

; In: B = row; C = x; DE = the dots. Steps C and DE.
; Keeps: B
draw_dots:
        lxi     h,1
        mov     a,b
        cpi     4
        jc      .half
        mvi     l,1 << 5
.half:  mov     a,c
.find:  cpi     DRIVER_COLUMNS
        jc      .found
        sui     DRIVER_COLUMNS
        dad     h
        jmp     .find
.found: push    psw
        call    select_drivers
        pop     h
        mov     a,b
        rrc
        rrc
        ani     0C0h
        ora     h
        call    lcd_command
        ldax    d
        lxi     h,reverse
        xra     m
        call    await_lcd
        out     LCD_DATA
        inx     d
        inr     c
        ret
