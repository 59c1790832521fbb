; CLS, SCREEN, PRINT@, POS, CSRLIN, LCOPY and LPOS.

stmt_cls        equ     clear_screen
stmt_lcopy      equ     print_screen

; SCREEN [0][,labels]
stmt_screen:
        cpi     ','
        jz      .labels
        call    eval_byte
        inr     e
        dcr     e
        jnz     error_fc                        ; any other screen needs a video unit
        cpi     ','
        rnz
.labels:
        call    next_byte
        mov     a,e
        ora     a
        jz      labels_off
        jmp     labels_on

; The `@n,` of PRINT.
; In:       HL at the @
; Out:      HL after the comma; A and the flags as next_char leaves them
; Clobbers: all
print_at:
        next_char
        call    eval_int
        push    h
        lxi     h,SCREEN_CELLS - 1
        compare_hl_de
        jc      error_fc
        pop     h
        expect  ','
        push    psw
        push    h
        pace    PRINT_AT_COST
        xchg
        lxi     b,-SCREEN_WIDTH & 0FFFFh
        mov     a,b
.row:   mov     d,l
        inr     a
        dad     b
        jc      .row
        call    place_cursor
        pop     h
        pop     psw
        ret

fn_pos:
        call    ignore_value
        lda     CURSOR_COLUMN
        dcr     a
        jmp     return_byte

fn_csrlin:
        push    h
        lda     CURSOR_ROW
        dcr     a
        call    return_byte
        pop     h
        ret

fn_lpos:
        call    ignore_value
        lda     PRINTER_COLUMN
        jmp     return_byte
