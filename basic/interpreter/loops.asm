; FOR and NEXT.

; A loop's frame, after its type. Step and limit are integers or doubles.
LOOP_VARIABLE   equ     1                       ; counted from VARIABLES, which moves when a file grows
LOOP_OPENER     equ     3                       ; the address of the FOR statement
LOOP_LINE       equ     5
LOOP_BODY       equ     7
LOOP_STEP       equ     9
LOOP_LIMIT      equ     LOOP_STEP + DOUBLE
LOOP_SIZE       equ     LOOP_LIMIT + DOUBLE

; Old programs time their pauses with empty loops, so a turn of one takes as long as on the factory ROM:
; these are the turns of idle_if_empty's wait that make up the difference.
IDLE_TURNS_INTEGER  equ 36
IDLE_TURNS_FLOATING equ 200

; The frame that FOR is making.
loop_type       var     1
loop_variable   var     2
loop_opener     var     2

; FOR v=first TO limit [STEP step]
; Errors:   SN, TM, OV, OM
stmt_for:
        ; Give v its first value.
        shld    loop_opener
        call    read_name
        call    find_simple_target
        cpi     STRING
        jz      error_tm
        sta     loop_type
        push    d
        call    assign_to
        expect  TK_TO

        ; With the text pointer pushed, note where v is, and see whether this FOR has a loop open.
        xthl
        call    variable_offset
        shld    loop_variable
        lhld    loop_opener
        mvi     e,LOOP_OPENER
        call    find_loop
        jnz     .open
        lxi     d,LOOP_SIZE                     ; jumped back to: drop the loop that it opened before
        dad     d
        shld    frame_top

        ; Make room for the limit and the step just below the newest frame.
.open:  pop     d
        lhld    frame_top
        lxi     b,LOOP_STEP - LOOP_SIZE
        dad     b
        sphl
        xchg
        call    need_stack

        ; Work out the limit, and then the step, which is 1 unless given.
        call    eval
        ldsi    LOOP_LIMIT - LOOP_STEP
        call    store_loop_value
        push    h
        mvi     a,1
        call    return_byte
        pop     h
        mov     a,m
        cpi     TK_STEP
        cz      next_expression
        ldsi    0
        call    store_loop_value

        ; Push the rest of the frame, from LOOP_BODY down to its type.
        push    h
        xchg
        lhld    CURRENT_LINE
        push    h
        lhld    loop_opener
        push    h
        lhld    loop_variable
        push    h
        lda     loop_type
        push    psw
        inx     sp                              ; only A stays
        xchg
        jmp     next_statement_on_new_frame

; Store the current value at DE, converted to loop_type. A single is kept as a double.
; Clobbers: A, BC, DE
store_loop_value:
        push    d
        lda     loop_type
        call    store_target
        pop     d
        lda     loop_type
        sui     SINGLE
        rnz
        mvi     a,DOUBLE
        jmp     store_target

; HL = HL - VARIABLES.
; Clobbers: A, DE
variable_offset:
        xchg
        lhld    VARIABLES
        xchg
        jmp     subtract_de

; Find the newest loop that has the word HL in its field E, looking no further than a GOSUB.
; Out:      Z and HL = its frame
; Clobbers: A, BC, D, HL
find_loop:
        mov     b,h
        mov     c,l
        mvi     d,0
        lhld    frame_top
.frame: mov     a,m
        cpi     INTEGER
        rc
        push    h
        dad     d
        mov     a,m
        cmp     c
        jnz     .other
        inx     h
        mov     a,m
        cmp     b
.other: pop     h
        rz
        mvi     a,LOOP_SIZE
        call    add_a_to_hl
        jmp     .frame

; NEXT [v[,v...]]
; Errors:   NF, OV
stmt_next:
        jz      .newest

        ; Find the loop of the variable at HL, and drop the loops above it.
.named: call    find_target
        shld    saved_text
        xchg
        call    variable_offset
        mvi     e,LOOP_VARIABLE
        call    find_loop
        jnz     error_nf
        shld    frame_top

        ; HL = the frame, which becomes the top of the stack. Push the variable's address; DE = that, A = its type.
.newest_of:
        mov     a,m
        cpi     INTEGER
        jc      error_nf
        sphl
        ldsi    LOOP_VARIABLE
        lhlx
        xchg
        lhld    VARIABLES
        dad     d
        push    h
        xchg
        jz      .integer

        ; Add a floating step, and compare with the limit. A step of 0 never ends.
        push    psw
        call    load_variable
        lxi     h,4 + LOOP_STEP                 ; past the two words just pushed
        dad     sp
        call    load_operand
        call    float_add
        pop     psw
        pop     d
        call    store_target
        ldsi    LOOP_STEP
        ldax    d
        ora     a
        jz      .again
        mov     c,a
        ldsi    LOOP_LIMIT
        call    float_compare
.test:  jz      .again                          ; A = the sign of limit - variable; C has the step's sign
        xra     c
        jm      .ended

        ; Go round again. A NEXT that stands right after its FOR is a pause; the low bytes rule most others out.
.again: ldsi    LOOP_LINE
        lhlx
        shld    CURRENT_LINE
        ldsi    LOOP_BODY
        lhlx
        lda     statement_text
        sub     l
        ani     ~LINE_HEADER
        cz      idle_if_empty
        jmp     next_statement

        ; NEXT alone.
.newest:
        shld    saved_text
        lhld    frame_top
        jmp     .newest_of

        ; Add an integer step, DE, to the value, BC. The sum overflowed if its sign is that of neither.
.integer:
        lhlx
        mov     b,h
        mov     c,l
        ldsi    2 + LOOP_STEP
        lhlx
        mov     d,h
        mov     e,l
        dad     b
        mov     a,d
        xra     h
        jp      .fits
        mov     a,b
        xra     h
        jm      error_ov
.fits:  mov     c,d
        mov     a,d
        ora     e
        pop     d
        shlx
        jz      .again
        push    h
        ldsi    2 + LOOP_LIMIT
        lhlx
        xchg
        pop     h
        call    order_integers
        jmp     .test

        ; Drop the frame, and go on with the next variable or statement.
.ended: lxi     h,LOOP_SIZE
        dad     sp
        sphl
        shld    frame_top
        lhld    saved_text
        mov     a,m
        cpi     ','
        jnz     next_statement
        next_char
        jmp     .named

; Wait, if the running statement is a NEXT that directly follows its FOR, on the same line or the next.
; The period pace has waited already.
; In:       HL = the end of the FOR
; Clobbers: A, DE
idle_if_empty:
        lda     pacing
        ora     a
        rnz
        push    h
        mov     a,m
        ora     a
        lxi     d,LINE_HEADER
        jnz     .placed
        dad     d
.placed:
        xchg
        lhld    statement_text
        compare_hl_de
        jnz     pop_hl_ret
        next_char
        cpi     TK_NEXT
        jnz     pop_hl_ret
        lhld    frame_top
        mov     a,m
        pop     h
        cpi     INTEGER
        mvi     a,IDLE_TURNS_INTEGER
        jz      .wait
        mvi     a,IDLE_TURNS_FLOATING
.wait:  dcr     a
        jnz     .wait
        ret
