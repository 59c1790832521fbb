; Arguments of statements and functions, and integer results.
; Each `eval_` routine is like eval, with the value converted. They clobber BC.

; The `test_type` restart.
; Pinned:   0028h
        org     0028h
restart_5:
        jmp     classify_type

; The rest of `test_type`.
classify_type:
        lda     VALUE_TYPE
        sui     STRING
        stc
        rm
        rz
        cpi     DOUBLE - STRING
        inr     a
        dcr     a
        ret

; The `test_float_sign` restart.
; Pinned:   0030h
        org     0030h
restart_6:
        jmp     float_sign

; The rest of `test_float_sign`.
float_sign:
        lda     VALUE
        ora     a
        rz
        jmp     sign_of_bit_7

; DE = an integer, cut.
eval_int:
        call    eval
        push    h
        call    to_int
        jmp     end_argument

; As eval_address, after a comma.
comma_address:
        expect  ','
        fallthrough

; DE = an address, which may be given as -32768 to 65535.
eval_address:
        call    eval
        push    h
        call    to_address
        jmp     end_argument

; As eval_byte, after a comma.
comma_byte:
        expect  ','
        fallthrough

; E = 0 to 255, cut; D = 0.
eval_byte:
        dcx     h
        fallthrough

; As eval_byte, for the expression that follows HL.
next_byte:
        call    next_expression
        push    h
        call    to_byte
        fallthrough

; The end of the routines above: DE = HL, and the text pointer is on the stack.
end_argument:
        xchg
        pop     h
        jmp     this_char

; As eval_byte, and 0 is FC.
eval_nonzero_byte:
        call    eval_byte
        inr     e
        dcr     e
        jnz     this_char
        jmp     error_fc

; DE = the bytes of a string, which last until the next string is made; B = their number.
eval_string:
        call    eval
        call    take_string
        jmp     this_char

; The current value as a byte argument.
; Out:      A = E = L = the byte; H = 0
; Clobbers: all
; Errors:   TM, OV, FC
to_byte:
        call    to_int
        mov     a,h
        ora     a
        jnz     error_fc
        mov     a,l
        mov     e,l
        ret

; Make A, unsigned, the current value.
; Clobbers: A, HL
return_byte:
        mov     l,a
        mvi     h,0
        jmp     return_int

; Make A, signed, the current value.
; Clobbers: A, HL
return_sign:
        mov     l,a
        ral
        sbb     a
        mov     h,a
        fallthrough

; Make the integer HL the current value.
; Clobbers: A
return_int:
        shld    VALUE_WORD
        mvi     a,INTEGER
        sta     VALUE_TYPE
        ret
