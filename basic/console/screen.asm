; CLS, SCREEN, PRINT@, POS, CSRLIN, LCOPY and LPOS.

; CLS
stmt_cls        equ     clear_screen

; LCOPY
stmt_lcopy      equ     print_screen

; SCREEN [0][,labels]
; Errors:   FC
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

        ; Divide by the width: A = the row and D = the column.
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

; POS(x), for any x
fn_pos:
        call    ignore_value
        lda     CURSOR_COLUMN
        dcr     a
        jmp     return_byte

; CSRLIN
fn_csrlin:
        push    h
        lda     CURSOR_ROW
        dcr     a
        call    return_byte
        pop     h
        ret

; LPOS(x), for any x
fn_lpos:
        call    ignore_value
        lda     PRINTER_COLUMN
        jmp     return_byte
