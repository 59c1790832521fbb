; Starting BASIC, and its prompt.

DIRECT_MODE     equ     0FFFFh                  ; in CURRENT_LINE

; Start BASIC as the menu does, at the cursor.
basic_start:
        call    basic_enter
        xra     a
        sta     CONSOLE_MODE                    ; the terminal's F7 may lead here
        call    redraw_labels
        call    put_inline
        dc      "m100 free BASIC", CR, LF, "MIT licence", CR, LF
        call    show_free_bytes
        jmp     basic_ready

; Print Ok and take commands, from any depth of stack. Open loops and subroutines stay.
basic_ready:
        lhld    frame_top
        sphl
        call    abandon_statement
        call    end_printer_line
        call    enter_direct_mode
        call    fresh_row
        call    put_inline
        dc      "Ok", CR, LF

        ; Read a line. Unless it starts with a digit, run it.
.line:  mvi     a,WAIT_AT_PROMPT
        sta     key_wait
        call    get_line                        ; BREAK leaves an empty line
        call    end_key_wait
        push    h
        call    forget_places                   ; a host may have laid the files out anew meanwhile
        pop     h
        next_char
        jc      .program_line
        ora     a
        jz      .line
        call    tokenize
        call    update_pace
        jmp     run_statement

        ; Store it, which prints no Ok.
.program_line:
        call    read_line_number
        jc      error_sn
        call    store_line
        call    close_all_files
        call    basic_reset
        jmp     .line

; Set up what a program needs, on an empty stack, with the unsaved program current.
; Clobbers: all
basic_enter:
        call    close_all_files
        call    memory_enter_basic
        call    restore_function_keys
        lxi     h,0
        shld    ERROR_EXIT
        mvi     a,1
        sta     LABEL_KEY_ENABLED
        call    enter_direct_mode
        jmp     basic_reset

; Note that no program line is running, so that nothing waits for the period pace.
; Clobbers: HL, and not the flags
enter_direct_mode:
        lxi     h,pacing
        mvi     m,0
        lxi     h,DIRECT_MODE
        shld    CURRENT_LINE
        ret

; Require that a program line is running.
; Clobbers: A
; Errors:   ID
require_program:
        call    is_direct_mode
        rnz
        jmp     error_id

; Print the count of free bytes and " Bytes free".
; Clobbers: all
show_free_bytes:
        call    free_bytes
        call    put_number
        call    put_inline
        dc      " Bytes free"
        ret
