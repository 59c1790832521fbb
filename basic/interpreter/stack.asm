; The stack: its frames, and the check that it stays clear of the variables.
;
; Between statements the stack holds only frames, one for each open FOR or GOSUB, on top of a word of 0.
; A frame's first byte tells its kind: GOSUB_FRAME, or the type of a loop's variable.

GOSUB_FRAME     equ     1

; The bytes that must stay free, for what runs without a check: a PRINT that scrolls while two interrupts are
; served takes 116. Expressions may go deeper than frames and variables, so that a command still runs after a
; program or the files have filled memory: a function and two interrupts take 100, of which the check itself is 10.
FRAME_MARGIN    equ     152
EXPRESSION_MARGIN equ   92

frame_top       equ     STATEMENT_STACK
saved_text      var     2                       ; the text pointer, while HL is busy and nothing is evaluated

; As empty_stack, and no program line is running.
new_stack:
        push    h
        call    enter_direct_mode
        pop     h
        fallthrough

; Empty the stack but for the return address: no loop or subroutine is open, and CONT is impossible.
; Clobbers: BC, and not the flags
empty_stack:
        pop     b
        shld    saved_text
        lhld    STACK_TOP
        sphl
        dcx     h
        dcx     h
        shld    frame_top
        lxi     h,0
        push    h
        shld    CONTINUE_TEXT
        push    b
        fallthrough

; HL = saved_text.
restore_text:
        lhld    saved_text
        ret

; Require room for a frame.
; Clobbers: A
; Errors:   OM
need_stack:
        push    d
        ldsi    0
        lda     FREE_MEMORY + 1
        inr     a
        cmp     d
        pop     d
        rc                                      ; more than a page apart
        call    keep_registers
        lxi     b,0
        fallthrough

; Require BC bytes of free memory, which may not reach past FFFFh.
; Out:      HL = FREE_MEMORY + BC
; Clobbers: A, DE
; Errors:   OM
need_memory:
        lxi     d,FRAME_MARGIN
        fallthrough

; As need_memory, with DE bytes to spare.
need_memory_and_margin:
        lhld    FREE_MEMORY
        dad     b
        push    h
        dad     d
        jc      error_om
        ldsi    0
        compare_hl_de
        pop     h
        rc
        jmp     error_om

; Require room for one more level of an expression.
; Clobbers: A, BC, DE
; Errors:   OM
need_expression_stack:
        push    h
        lxi     b,0
        lxi     d,EXPRESSION_MARGIN
        call    need_memory_and_margin
        pop     h
        ret
