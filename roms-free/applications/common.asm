; What the applications share, beside the word wrap, the gap, the search and the command prompt.

NO_KEY          equ     LAST_OF_TEXT            ; in a key table
KEY_TEXT_END    equ     CR | LAST_OF_TEXT

; Empty the stack, and send errors to HL.
; Clobbers: BC, HL
app_begin:
        shld    ERROR_EXIT
        jmp     new_stack

; Give errors back to BASIC, and put the console and its keys as BASIC and the menu expect it.
; Clobbers: all
app_end:
        call    restore_function_keys
        call    reset_console
        fallthrough

; Give errors back to BASIC.
; Clobbers: DE
app_release_errors:
        xchg
        lxi     h,0
        shld    ERROR_EXIT
        xchg
        ret

; As put_char, in a long output.
; Errors:   IO for BREAK
app_put:
        put_char
        fallthrough

; Give a long task up if BREAK is down.
; Clobbers: A
; Errors:   IO
app_check_break:
        call    break_is_down
        rnc
        jmp     error_io

; If BREAK is down, it has done its work: wait until it is let go, and forget that it was typed.
; Out:      carry if it was down
; Clobbers: A
app_swallow_break:
        call    break_is_down
        rnc
.held:  call    idle
        call    break_is_down
        jc      .held
        call    take_break_or_pause
        call    flush_keys
        stc
        ret

; Finish a question with `? `, read a file name and leave it in FILE_NAME.
; Out:      Z if the answer is empty, or BREAK
; Errors:   NM, also for a device
; Clobbers: all
app_ask_file_name:
        call    ask_line
        next_char
        ora     a
        rz
        call    parse_name_text
        jnz     error_nm
        ori     1
        ret

; Ask for a space, and go to the menu.
space_for_menu:
        lxi     h,menu_start
        push    h
        lxi     h,.name
        jmp     app_await_space
.name:  db      "MENU", 0

; On a new row, offer what the text at HL names, and wait for a space.
; Clobbers: A, HL
app_await_space:
        call    put_inline
        dc      CR, LF, "Press space bar for "
        call    put_text
        jmp     wait_for_space

app_aborted:
        dc      " aborted"
app_width_prompt:
        dc      "Width:"

; Go on at entry A of the table of addresses at HL, giving it DE in HL.
app_dispatch:
        add     a
        call    add_a_to_hl
        xchg
        push    h
        lhlx
        xthl
        ret
