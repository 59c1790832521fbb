; BREAK between statements, and the traps ON KEY, ON TIME$ and ON COM. The kernel notes events in trap_states.

COM_TRAP        equ     0
TIME_TRAP       equ     1
FIRST_KEY_TRAP  equ     2
KEY_TRAP_COUNT  equ     8
TRAP_COUNT      equ     FIRST_KEY_TRAP + KEY_TRAP_COUNT

; The address of each trap's handler, or 0.
trap_lines      var     2 * TRAP_COUNT

; Some traps, as BC holds them: how many, and the first.
ONE_TRAP        equ     1 << 8
ALL_KEY_TRAPS   equ     KEY_TRAP_COUNT << 8 | FIRST_KEY_TRAP

; A change of state, as DE holds it: the bits to keep, and those to set.
SWITCH_ON       equ     (low ~TRAP_STOPPED) << 8 | TRAP_ON
SWITCH_STOP     equ     0FFh << 8 | TRAP_STOPPED
SWITCH_OFF      equ     0
SWITCH_RELEASE  equ     (low ~TRAP_STOPPED) << 8

; Serve what an interrupt has noted, and go on as next_statement.
serve_attention:
        xra     a
        sta     attention
        call    check_break
        jc      break_at
        call    update_pace

        ; Bring the serial port's trap up to date.
        push    h
        lxi     h,trap_states + COM_TRAP
        mov     a,m
        ani     ~TRAP_PENDING
        mov     m,a
        lda     COM_COUNT                       ; the port's event is that bytes are waiting
        adi     0FFh
        sbb     a
        ani     TRAP_PENDING
        ora     m
        mov     m,a

        ; Find the first trap, C, that is on and has an event. HL = its state.
        lxi     b,TRAP_COUNT << 8
.trap:  mov     a,m
        cpi     TRAP_ON | TRAP_PENDING
        jz      .pending
.other: inx     h
        inr     c
        dcr     b
        jnz     .trap
.later: pop     h
        jmp     next_statement.served

        ; DE = its handler. Without one the event is dropped.
.pending:
        push    h
        call    trap_line_place
        lhlx
        xchg
        pop     h
        mov     a,d
        ora     a
        jnz     .handled
        mvi     m,TRAP_ON
        jmp     .other

        ; Call it, stopped, unless this is direct mode or the error handler.
.handled:
        sta     attention                       ; it may have to wait, and others may be waiting too
        call    is_direct_mode
        jz      .later
        lda     in_handler
        ora     a
        jnz     .later
        mvi     m,TRAP_ON | TRAP_STOPPED
        pop     h
        mov     b,c
        inr     b
        jmp     call_line

; DE = where the handler of trap C is kept.
; Clobbers: A
trap_line_place:
        xchg
        lxi     h,trap_lines
        mov     a,c
        add     a
        call    add_a_to_hl
        xchg
        ret

; The handler of trap B has returned.
; Clobbers: A, BC, DE
trap_returned:
        mov     c,b
        mvi     b,1
        lxi     d,SWITCH_RELEASE
        fallthrough

; Make the change DE to the traps BC.
; Clobbers: A, B
change_traps:
        push    h
        lxi     h,trap_states
        mov     a,c
        call    add_a_to_hl
        di
.next:  mov     a,m
        ana     d
        ora     e
        mov     m,a
        inx     h
        dcr     b
        jnz     .next
        mov     a,h
        sta     attention
        ei
        pop     h
        ret

; DE = the change that the token in A asks for, and Z; or NZ if it is not ON, STOP or OFF.
switch_for_token:
        lxi     d,SWITCH_ON
        cpi     TK_ON
        rz
        lxi     d,SWITCH_STOP
        cpi     TK_STOP
        rz
        lxi     d,SWITCH_OFF
        cpi     TK_OFF
        ret

; KEY ON, KEY OFF and KEY STOP, also with (n) after KEY. Its other forms go on from here too.
; Errors:   SN, FC
stmt_key:
        lxi     b,ALL_KEY_TRAPS
        call    switch_for_token
        jz      switch_traps
        cpi     '('
        jz      .one
        call    this_char
        jmp     key_text
.one:   call    next_byte
        dcr     e
        mov     a,e
        cpi     KEY_TRAP_COUNT
        jnc     error_fc
        adi     FIRST_KEY_TRAP
        mov     c,a
        mvi     b,1
        expect  ')'
        jmp     switch_traps

; TIME$ ON, TIME$ OFF and TIME$ STOP. With = it sets the clock.
; Errors:   SN
stmt_time:
        cpi     TK_EQUAL
        jz      set_time
        lxi     b,ONE_TRAP | TIME_TRAP
        jmp     switch_traps

; COM ON, COM OFF and COM STOP, and the same with MDM
; Errors:   SN
stmt_com:
        lxi     b,ONE_TRAP | COM_TRAP
        fallthrough

; Finish a statement with the ON, STOP or OFF that is in A and at HL, for the traps BC.
switch_traps:
        call    switch_for_token
        jnz     error_sn
        call    change_traps
        next_char
        pop     b
        jmp     next_statement.served           ; as on the factory ROM, one more statement runs before an event

; ON KEY GOSUB line[,line...], ON TIME$=text GOSUB line, ON COM GOSUB line and ON MDM GOSUB line
; In:       HL = the second word
; Errors:   SN, UL
on_trap:
        ; BC = the traps that the word stands for.
        mov     e,m
        next_char
        mov     a,e
        lxi     b,ALL_KEY_TRAPS
        cpi     TK_KEY
        jz      .handlers
        lxi     b,ONE_TRAP | COM_TRAP
        cpi     TK_COM
        jnc     .handlers
        cpi     TK_TIME
        jnz     error_sn
        expect  TK_EQUAL
        lxi     d,ALARM_DIGITS
        call    parse_time
        lxi     b,ONE_TRAP | TIME_TRAP

        ; Give each a line, until the list ends.
.handlers:
        expect  TK_GOSUB
.line:  push    b
        call    optional_line
        pop     b
        push    h
        xchg
        call    trap_line_place
        shlx
        pop     h
        call    this_char
        rz
        expect  ','
        inr     c
        dcr     b
        jnz     .line
        jmp     error_sn
