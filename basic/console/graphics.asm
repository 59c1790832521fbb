; PSET, PRESET and LINE. A point is a register pair with x in the high byte and y in the low.

; PSET (x,y[,c])
; Errors:   SN, FC
stmt_pset:
        call    parse_point
        jmp     paint_dot

; PRESET (x,y[,c])
; Errors:   SN, FC
stmt_preset:
        call    parse_point
        cma
        jmp     paint_dot

; Read (x,y) or (x,y,c), and make it the last point.
; Out:      DE = the point; A = c, or 1
; Clobbers: BC
parse_point:
        expect  '('
        call    eval_byte
        mov     a,e
        cpi     LCD_WIDTH
        jnc     error_fc
        push    psw
        call    comma_byte
        mov     a,e
        cpi     LCD_HEIGHT
        jnc     error_fc
        pop     psw
        mov     d,a
        push    d
        call    parse_colour
        expect  ')'
        mov     a,e
        xthl
        shld    LAST_POINT_Y
        xchg
        pop     h
        ret

; E = the byte after a comma at HL, or 1 if there is no comma.
; Clobbers: A, BC, D
parse_colour:
        mvi     e,1
        mov     a,m
        cpi     ','
        rnz
        jmp     next_byte

; LINE [(x,y)]-(x,y)[,c[,B[F]]]
; Errors:   SN, FC
line_graphics:
        ; Push the two ends. The first is the last point, whether or not it was just given.
        cpi     TK_MINUS
        cnz     parse_point
        expect  TK_MINUS
        xchg
        lhld    LAST_POINT_Y
        push    h
        xchg
        call    parse_point
        push    d

        ; An even colour erases.
        call    parse_colour
        mov     a,e
        rar
        cmc
        sbb     a
        sta     erasing

        ; BC = the routine for the shape.
        lxi     b,draw_line
        mov     a,m
        cpi     ','
        jnz     .draw
        next_char
        expect  'B'
        lxi     b,draw_box
        cpi     'F'
        jnz     .draw
        next_char
        lxi     b,fill_box
.draw:  pop     d
        xthl
        call    .call_bc
        pop     h
        ret
.call_bc:
        push    b
        ret
