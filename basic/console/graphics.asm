; PSET, PRESET and LINE. A point is a register pair with x in the high byte and y in the low.

ink             var     1                       ; odd for dark

; What a line adds to its point for a step along its longer axis, and for one along both.
straight_step   var     2
diagonal_step   var     2

stmt_pset:
        call    parse_point
        jmp     paint_dot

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

; LINE [(x,y)]-(x,y)[,c[,B or BF]]
line_graphics:
        cpi     TK_MINUS
        cnz     parse_point
        expect  TK_MINUS
        xchg
        lhld    LAST_POINT_Y
        push    h
        xchg
        call    parse_point
        push    d
        call    parse_colour
        mov     a,e
        sta     ink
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

; The routines below draw in `ink` between the points DE and HL, and clobber all.

draw_box:
        call    .two_sides
        xchg
.two_sides:
        push    h
        mov     l,e
        call    fill_box
        pop     h
        push    h
        mov     h,d
        call    fill_box
        pop     h
        ret

; A byte of dots at a time. This one keeps BC, DE and HL.
fill_box:
        call    keep_registers
        call    upper_end_first
        mov     a,h
        cmp     d
        jnc     .band
        mov     h,d
        mov     d,a
.band:  mvi     b,0
.dot:   mov     a,e
        call    bit_mask
        ora     b
        mov     b,a
        jm      .paint
        mov     a,e
        cmp     l
        jz      .paint
        inr     e
        jmp     .dot
.paint: push    d
.column:
        push    d
        lda     ink
        mov     c,a
        call    paint_dots
        pop     d
        mov     a,d
        inr     d
        cmp     h
        jnz     .column
        pop     d
        mov     a,e
        inr     e
        cmp     l
        jnz     .band
        ret

; Make DE the point with the smaller y.
; Clobbers: A
upper_end_first:
        mov     a,l
        cmp     e
        rnc
        xchg
        ret

; With n steps along the longer axis and k along the shorter, dot i is (i x k + n \ 2) \ n along the shorter.
draw_line:
        call    upper_end_first
        mov     a,l
        sub     e
        mov     c,a
        mov     a,h
        sub     d
        jz      fill_box
        lxi     h,0101h
        jnc     .across
        cma
        inr     a
        mvi     h,-1
.across:
        shld    diagonal_step
        mov     b,a
        dcr     l
        cmp     c
        jnc     .longer
        mov     b,c
        mov     c,a
        lxi     h,0001h
.longer:
        shld    straight_step                   ; B = n, C = k
        mov     l,b
        mov     a,b
        dcr     a
        ora     a
        rar
        mov     h,a                             ; what may be taken from it before the next diagonal step
        inr     l
.dot:   push    b
        push    d
        lda     ink
        call    paint_dot
        pop     d
        pop     b
        dcr     l
        rz
        mov     a,h
        sub     c
        push    h
        lhld    straight_step
        jnc     .step
        add     b
        lhld    diagonal_step
.step:  dad     d
        xchg
        pop     h
        mov     h,a
        jmp     .dot
