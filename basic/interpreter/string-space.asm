; String space, and the descriptors of unfinished strings.
;
; A descriptor is a length and an address. Text fills the space from STRINGS_TOP down to STACK_TOP, with no
; overhead. A literal or result that is not yet in a variable has a descriptor on the stack of temporaries.

TEMPORARIES_SIZE equ    10 * STRING

strings_free    var     2                       ; the lowest byte in use
temporaries     var     TEMPORARIES_SIZE
temporary_top   var     1                       ; the low byte of the newest one's address
        assert  high temporaries == high (temporaries + TEMPORARIES_SIZE - 1)

NO_TEMPORARY    equ     low (temporaries - STRING)

; DE = the descriptor of the current value.
; Clobbers: A
; Errors:   TM
string_descriptor:
        lda     VALUE_TYPE
        cpi     STRING
        jnz     error_tm
        xchg
        lhld    VALUE_WORD
        xchg
        ret

; Use up the current value, of any type.
; Clobbers: A, B, DE
ignore_value:
        test_type
        rnz
        fallthrough

; Use up the current value, a string.
; Out:      DE = its bytes, which last until the next string is made; A = B = their number, Z if none
; Errors:   TM
take_string:
        call    string_descriptor
        fallthrough

; As take_string, for the descriptor at DE. Temporaries are used up newest first.
release_string:
        push    h
        xchg
        call    drop_temporary
        mov     b,m
        inx     h
        mov     e,m
        inx     h
        mov     d,m
        jnz     .kept
        lhld    strings_free
        compare_hl_de
        jnz     .kept
        mov     a,b                             ; the newest text is given back at once
        call    add_a_to_hl
        shld    strings_free
.kept:  pop     h
        mov     a,b
        ora     a
        ret

; Z if the descriptor at HL is the newest temporary.
; Clobbers: A
is_newest_temporary:
        lda     temporary_top
        cmp     l
        rnz
        mvi     a,high temporaries
        cmp     h
        ret

; Pop the descriptor at HL, with Z, if it is the newest temporary.
; Clobbers: A
drop_temporary:
        call    is_newest_temporary
        rnz
        mov     a,l
        sui     STRING
        sta     temporary_top
        xra     a
        ret

; Carry if the text of the descriptor at DE lies below the variables, as in a program, so that it can be shared.
; Clobbers: A, HL
text_is_constant:
        lhld    VARIABLES
        call    compare_with_text
        cmc
        ret

; Carry if HL is below the address in the descriptor at DE.
; Clobbers: A, HL
compare_with_text:
        push    d
        push    h
        inx     d
        lhlx
        xchg
        pop     h
        compare_hl_de
        pop     d
        ret

; As read_operand, for the literal whose opening quote is at HL.
string_literal:
        lxi     b,QUOTE << 8 | QUOTE
        fallthrough

; Make the text that follows HL, up to a byte B, C or 00h, the current value, leaving it where it is.
; Out:      HL = the byte that ended it, or the first non-blank after a closing quote
; Clobbers: A, DE
; Errors:   ST
scan_literal:
        ldhi    1
.next:  inx     h
        mov     a,m
        cmp     b
        jz      .end
        cmp     c
        jz      .end
        ora     a
        jnz     .next
.end:   mov     a,l
        sub     e
        call    push_temporary
        mov     a,m
        cpi     QUOTE
        rnz
        next_char
        ret

; Make a fresh string of A bytes the current value.
; Out:      DE = its bytes, for the caller to fill
; Errors:   OS, ST
new_string:
        call    allocate_text
        fallthrough

; Make the A bytes at DE the current value.
; Errors:   ST
push_temporary:
        push    h
        push    psw
        lda     temporary_top
        adi     STRING
        cpi     low (temporaries + TEMPORARIES_SIZE)
        jz      error_st
        sta     temporary_top
        mov     l,a
        mvi     h,high temporaries
        shld    VALUE_WORD
        mvi     a,STRING
        sta     VALUE_TYPE
        pop     psw
        mov     m,a
        inx     h
        mov     m,e
        inx     h
        mov     m,d
        pop     h
        ret

; Take A bytes of string space. Other strings may move.
; Out:      DE = the bytes
; Errors:   OS
allocate_text:
        call    make_text_room
        xchg
        shld    strings_free
        xchg
        ret

; See that A bytes of string space are free. Other strings may move.
; Out:      DE = where they would start
; Errors:   OS
make_text_room:
        push    h
        push    b
        mov     c,a
        call    .try
        jnc     .free
        push    b
        call    collect_strings
        pop     b
        call    .try
        jc      error_os
.free:  xchg
        mov     a,c
        pop     b
        pop     h
        ret
.try:   lhld    STACK_TOP
        xchg
        lhld    strings_free
        call    subtract_c
        compare_hl_de
        ret

; HL = HL - C.
; Clobbers: A
subtract_c:
        mov     a,l
        sub     c
        mov     l,a
        rnc
        dcr     h
        ret

; Make a copy of the B bytes at DE, which are not in string space, the current value.
; Clobbers: A, BC, DE
; Errors:   OS, ST
string_from:
        push    h
        push    d
        mov     a,b
        call    new_string
        pop     h
        fallthrough

; As copy_text, and then pop HL.
copy_text_and_pop:
        call    copy_text
        pop     h
        ret

; Copy A bytes, perhaps none, from HL to DE.
; Out:      HL and DE after them
; Clobbers: A, BC
copy_text:
        mov     c,a
        mvi     b,0
        jmp     copy_up
