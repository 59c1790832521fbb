; The waits that take more than the `pace` macro: for a statement's text, a jump and a division.

; Wait for the keywords and digits of the statement that follows HL, as far as they are sure to be carried out.
; Clobbers: A, DE
pace_statement:
        push    h
        mvi     d,0
        mvi     a,STATEMENT_COST
        call    wait_cost

        ; Any byte costs a turn of this loop. A digit outside a string costs more.
.next:  inx     h
        mov     a,m
        ora     a
        jm      .keyword
        jz      pop_hl_ret
        cpi     QUOTE
        cz      skip_quoted
        sui     ':'
        jz      pop_hl_ret
        adi     ':' - '0'
        mvi     a,DIGIT_COST
.wait:  cc      wait_cost
        jmp     .next

        ; A = the keyword's entry in the table.
.keyword:
        mov     e,a
        push    h
        lxi     h,keyword_costs - TK_END
        dad     d
        mov     a,m
        pop     h
        cpi     SKIPS_LINE
        jc      pop_hl_ret                      ; ENDS_SCAN
        stc
        jnz     .wait
        pop     h
        fallthrough

; Wait for the bytes from HL to the end of its line to be passed over.
; Clobbers: A
pace_skipped_text:
        push    h
.next:  xthl                                    ; only takes time
        xthl
        inx     h
        mov     a,m
        ora     a
        jnz     .next
        pop     h
        ret

; Wait for a jump to line DE, which is sought from HL on. The factory ROM takes twice as long to pass a line.
; Clobbers: A, BC
pace_line_search:
        push    h
        call    find_line_from
        pop     h
        mvi     a,JUMP_COST
        jmp     wait_cost

; As divide_by_operand. A quotient that comes out short is quicker on the factory ROM too.
divide_at_period_pace:
        call    divide_by_operand.at_once
        lhld    VALUE + DOUBLE - 2
        mov     a,h
        ora     l
        mvi     a,EXACT_DIVIDE_COST
        jz      wait_cost
        mvi     a,LONG_DIVIDE_COST
        jmp     wait_cost
