; The line editor of the prompt and INPUT.
; While it works, HL is the end of the line, B its length and C the column in which it began.

LONGEST_TYPED_LINE      equ     254
CTRL_U                  equ     15h
CTRL_X                  equ     18h

; Print a question mark and a space, then as get_line.
ask_line:
        call    put_inline
        dc      "?"
        fallthrough

; Print a space, then as get_line.
get_line_after_space:
        call    put_space
        jmp     get_line

; Read a line, with echo and editing, into LINE_BUFFER, ended by 00h. The cursor goes to a new row.
; Out:      HL = LINE_BUFFER - 1, B = the length + 1; carry, and an empty line, for a BREAK
; Clobbers: all
get_line:
        call    get_cursor
        mov     c,d
        mvi     b,0
        lxi     h,LINE_BUFFER
.key:   call    get_key
        cpi     CR
        jz      .end
        cpi     CTRL_C
        jz      .break
        call    edit_line
        jmp     .key
.break: call    put_inline
        dc      "^C"
        lxi     h,LINE_BUFFER
        mvi     b,0
        stc
.end:   mvi     m,0
        inr     b
        lxi     h,LINE_BUFFER - 1
        jmp     put_newline

; Act on the key A.
; Clobbers: A, DE
edit_line:
        cpi     BACKSPACE
        jz      rub_out
        cpi     KEY_LEFT
        jz      rub_out
        cpi     DELETE
        jz      rub_out
        cpi     CTRL_U
        jz      .all
        cpi     CTRL_X
        jz      .all
        cpi     TAB
        jz      .add
        cpi     ' '
        rc
.add:   mov     m,a
        mov     a,b
        cpi     LONGEST_TYPED_LINE
        jz      put_bell
        mov     a,m
        inx     h
        inr     b
        put_char
        ret
.all:   call    rub_out
        jnc     .all
        ret

; Remove the last character, and erase the cells that it took: for a TAB, that depends on all before it.
; Out:      carry if there was none
; Clobbers: A, DE, HL
rub_out:
        mov     a,b
        sui     1
        rc
        ; Go through all D characters. A = the column after the one at HL, E = the column before it.
        lxi     h,LINE_BUFFER - 1
        mov     d,b
        mov     b,a
        mov     a,c
.measure:
        inx     h
        mov     e,a
        mov     a,m
        cpi     TAB
        mov     a,e
        jnz     .step
        ori     TAB_STOPS - 1
.step:  inr     a
        dcr     d
        jnz     .measure
        ; E = the cells of the last.
        sub     e
        mov     e,a
        xra     a
        mvi     a,DELETE
.erase: put_char
        dcr     e
        jnz     .erase
        ret
