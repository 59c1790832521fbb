; Binary operators. Each routine here takes the right operand as the current value, leaves the result as the
; current value and may clobber every register. C is the operator's token, or a relation.

; The left operand is the integer in DE.
apply_to_integer:
        ; HL = the right operand. If that is floating, the operators from AND on cut it, and the others promote DE.
        lhld    VALUE_WORD
        lda     VALUE_TYPE
        cpi     INTEGER
        jz      .both
        mov     a,c
        cpi     TK_AND
        jc      promote_left
        push    d
        push    b
        call    to_int
        pop     b
        pop     d

        ; Return into the operator's routine, with HL kept.
.both:  mov     a,c
        add     a
        jnc     .relation
        push    h
        mov     l,a
        mvi     h,high token_routines
        mov     a,m
        inr     l
        mov     h,m
        mov     l,a
        xthl
        ret
.relation:
        call    order_integers
        jmp     relation_result

; A = -1, 0 or 1, with the flags to match, as the integer DE is below, equal to or above HL.
; Clobbers: DE, HL
order_integers:
        mov     a,d
        xra     h
        jp      .unsigned
        xchg                                    ; with different signs the unsigned order is the reverse
.unsigned:
        mov     a,d
        sub     h
        jnz     .differ
        mov     a,e
        sub     l
        rz
.differ:
        sbb     a
        ori     1
        ret

; ==== The operators for two integers ====

; DE - HL
int_subtract:
        mov     b,h
        mov     a,e
        sub     l
        mov     l,a
        mov     a,d
        sbb     h
        mov     h,a
        mov     a,d
        xra     b
        jp      return_int
        jmp     check_sum

; DE + HL
int_add:
        mov     a,h
        xra     d
        dad     d
        jm      return_int
        fallthrough

; HL is a result that should have the sign of D. If it has not, it overflowed, and becomes a double.
check_sum:
        mov     a,h
        xra     d
        jp      return_int
        mov     a,d
        ral
        sbb     a
        mov     d,a
        mov     e,a
        jmp     long_to_value

; DE AND HL
int_and:
        mov     a,l
        ana     e
        mov     l,a
        mov     a,h
        ana     d
        mov     h,a
        jmp     return_int

; DE IMP HL
int_imp:
        xchg
        call    int_not
        fallthrough

; DE OR HL
int_or:
        mov     a,l
        ora     e
        mov     l,a
        mov     a,h
        ora     d
        mov     h,a
        jmp     return_int

; DE EQV HL
int_eqv:
        call    int_not
        fallthrough

; DE XOR HL
int_xor:
        mov     a,l
        xra     e
        mov     l,a
        mov     a,h
        xra     d
        mov     h,a
        jmp     return_int

; The complement of HL becomes the current value, and stays in HL.
; Clobbers: A
int_not:
        mov     a,l
        cma
        mov     l,a
        mov     a,h
        cma
        mov     h,a
        jmp     return_int

; The left operand is the integer in DE, but the work is floating.
promote_left:
        push    b
        push    d
        call    to_double
        call    value_to_operand
        pop     h
        call    int_to_value
        pop     b
        mov     a,c
        cpi     TK_DIVIDE
        jz      divide_by_operand
        ani     ~(TK_TIMES - TK_PLUS)
        cpi     TK_PLUS
        push    b
        cnz     swap_operands                   ; for + and * the order does not matter
        pop     b
        jmp     apply_to_floats

; The left operand is the floating value in `operand`.
apply_to_float:
        lda     VALUE_TYPE
        cpi     DOUBLE
        push    b
        cnz     to_double
        pop     b
        fallthrough

; As apply_to_float, when the current value is floating too.
apply_to_floats:
        mov     a,c
        sui     TK_PLUS
        jz      float_add
        jc      .relation
        sui     TK_TIMES - TK_PLUS
        jc      float_subtract
        jz      float_multiply
        dcr     a
        jz      float_divide
        jmp     float_power
.relation:
        pace    FLOAT_COMPARE_COST
        lxi     d,operand
        call    float_compare
        jmp     relation_result

; The left operand is the string whose descriptor is at DE.
apply_to_string:
        mov     a,c
        cpi     TK_PLUS
        jz      concatenate
        jnc     error_tm
        push    b
        call    order_strings
        pop     b
        fallthrough

; Whether the relation C holds becomes the current value. A = -1, 0 or 1 for less, equal or greater.
relation_result:
        adi     1
        adc     a                               ; IS_LESS, IS_EQUAL or IS_GREATER
        ana     c
        adi     0FFh
        sbb     a
        jmp     return_sign
