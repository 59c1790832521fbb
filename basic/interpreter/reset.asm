; The reset that RUN, CLEAR, NEW and every edit make.

; Forget all that the last run left, for the current program and string space. No file is closed.
; The stack is emptied but for the return address, so a statement goes on by `jmp next_statement`.
; Clobbers: A, BC, DE
basic_reset:
        push    h
        call    forget_run
        pop     h
        jmp     empty_stack

; The part of basic_reset that leaves the stack alone.
; Clobbers: all
forget_run:
        ; Variables, strings and the letters' types.
        lhld    VARIABLES
        shld    ARRAYS
        shld    FREE_MEMORY
        lhld    STRINGS_TOP
        shld    strings_free
        mvi     a,NO_TEMPORARY
        sta     temporary_top
        lxi     h,letter_types
        mvi     b,LETTERS
        mvi     a,DOUBLE
        call    fill_bytes
        call    forget_places

        ; Traps, the error handler, CONT, READ and RND.
        lxi     h,trap_states
        mvi     b,TRAP_COUNT
        call    zero_bytes
        lxi     h,trap_lines
        mvi     b,2 * TRAP_COUNT
        call    zero_bytes
        sta     in_handler
        lxi     h,0
        shld    ERROR_HANDLER
        shld    CONTINUE_TEXT
        call    restore_data
        jmp     random_reset

; Forget where variables and lines were last found.
; Clobbers: A, B, HL
forget_places:
        lxi     h,variable_cache
        mvi     b,CACHE_SIZE
        call    zero_bytes
        lxi     h,line_cache
        mvi     b,CACHE_SIZE
        jmp     zero_bytes
