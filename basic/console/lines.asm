; Lines and boxes, between the points DE and HL, drawn from left to right. Each clobbers all, unless it says otherwise.

; A line is n steps along its longer axis and k along the shorter.
line_length     var     1                       ; n
line_is_steep   var     1
line_rises      var     1                       ; FFh if y falls as x grows

; The outline of a box. Each side is a filled box one dot thick.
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

; A band of up to eight dots high at a time.
; Clobbers: A
fill_box:
        call    keep_registers
        call    left_end_first

        ; E = the top and L = the bottom.
        mov     a,l
        cmp     e
        jnc     .band
        mov     l,e
        mov     e,a

        ; C = the bits of the dots from E down to the end of their byte or of the box.
.band:  mvi     c,0
        mov     a,h
        sub     d
        inr     a
        mov     b,a                             ; the width
.dot:   pace_times_b BOX_DOT_COST
        mov     a,e
        call    bit_mask
        ora     c
        mov     c,a
        jm      .paint
        mov     a,e
        cmp     l
        jz      .paint
        inr     e
        jmp     .dot

        ; Give them to each column, and go on with the next band.
.paint: push    h
        call    start_strip
.column:
        mov     m,c
        dcr     b
        cnz     next_strip_column
        jnz     .column
        call    paint_strip
        pop     h
        mov     a,e
        inr     e
        cmp     l
        jnz     .band
        ret

; Make DE the point with the smaller x.
; Clobbers: A
left_end_first:
        mov     a,h
        cmp     d
        rnc
        xchg
        ret

; Counted from the upper end, dot i is (i x k + n \ 2) \ n along the shorter axis.
; In the loop B = dots left, C = k, D = the dot's bit, E = what may be taken before the next diagonal step.
draw_line:
        ; C = the height and B = the width. A line with either of them 0 is a box.
        call    left_end_first
        mov     a,l
        sub     e
        jz      fill_box
        mov     c,a
        sbb     a
        sta     line_rises
        mov     b,a
        xra     c
        sub     b
        mov     c,a                             ; the height
        mov     a,h
        sub     d
        jz      fill_box
        mov     b,a

        ; B = n and C = k.
        cmp     c
        sbb     a
        sta     line_is_steep
        jz      .measured
        mov     a,b
        mov     b,c
        mov     c,a

        ; Start at the left end.
.measured:
        call    start_strip
        mov     a,e
        call    bit_mask
        mov     d,a
        mov     a,b
        sta     line_length
        lda     line_rises
        cma
        add     b
        ora     a
        rar                                     ; n \ 2 from the lower end gives the same dots
        mov     e,a
        inr     b
        pace_times_b LINE_DOT_COST

        ; Set a dot. Then step along the longer axis, or along both.
.dot:   mov     a,m
        ora     d
        mov     m,a
        dcr     b
        jz      paint_strip
        mov     a,e
        sub     c
        mov     e,a
        jc      .diagonal
        lda     line_is_steep
        ora     a
        jz      .across
        call    step_line_y
        jmp     .dot
.diagonal:
        lda     line_length
        add     e
        mov     e,a
        call    step_line_y
.across:
        call    next_strip_column
        jmp     .dot

; Move the bit D one dot along the line in y.
; Clobbers: A
step_line_y:
        lda     line_rises
        ora     a
        mov     a,d
        jnz     .up
        rlc
        mov     d,a
        rnc
        mvi     a,1
        jmp     move_strip
.up:    rrc
        mov     d,a
        rnc
        mvi     a,-1
        jmp     move_strip
