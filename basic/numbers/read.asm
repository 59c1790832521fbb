; Reading a number from text.

EXPONENT_LIMIT  equ     high 1024               ; past this, no run of digits in a string can bring a number in range

; Read a number: [sign] digits [. digits] [E or D [sign] digits | % | ! | #]. Any part may be missing.
; In:       HL = its first character
; Out:      the current value, an integer for a whole number up to 32767 without a point or an exponent;
;           HL = the first byte not used that is not a blank
; Clobbers: A, BC, DE
; Errors:   OV
read_number:
        push    h
        call    clear_value
        shld    guard
        mvi     a,DOUBLE
        sta     VALUE_TYPE
        pop     h
        dcx     h
        call    read_sign

        ; C = the sign, and bit 0 once there is a point; B = the digits from the first that is not 0;
        ; DE = the biased exponent.
        mov     c,a
        mvi     b,0
        lxi     d,EXPONENT_BIAS
.next:  next_char
        jc      .digit
        cpi     '.'
        jnz     .digits_end
        inr     c
        mov     a,c
        rrc
        jc      .next
        dcr     c                       ; a second point starts another number
        jmp     .digits_end

        ; Each digit from the first that is not 0 raises the exponent, and the first 15 go into VALUE.
.digit: sui     '0'
        push    h
        mov     l,a
        ora     b
        jz      .counted
        inx     d
        mov     a,b
        cpi     DOUBLE_DIGITS + 1
        jnc     .counted
        inr     b
        push    d
        mov     e,l
        call    locate_digit
        mov     a,e
        jc      .low
        swap_digits
.low:   ora     m
        mov     m,a
        pop     d

        ; Each digit after the point lowers it.
.counted:
        pop     h
        mov     a,c
        rrc
        jnc     .next
        dcx     d
        jmp     .next

.digits_end:

        ; An exponent may follow, unless its E begins a keyword.
        mov     a,m
        ani     ~CASE_BIT
        cpi     'D'
        jz      .exponent
        cpi     'E'
        jnz     .suffix
        push    h
        next_char
        pop     h
        ani     ~CASE_BIT
        cpi     'L'                     ; ELSE
        jz      .suffix
        cpi     'Q'                     ; EQV
        jz      .suffix
.exponent:
        push    b
        call    read_exponent
        pop     b
        jmp     finish_reading

.suffix:

        ; Or a suffix may, whose conversion goes in DE.
        push    b
        call    finish_reading
        pop     b
        mov     a,m
        lxi     d,fn_cint
        cpi     '%'
        jz      .convert
        lxi     d,round_single
        cpi     '!'
        jz      .convert
        cpi     '#'
        jnz     .plain
        next_char
        ret

        ; With neither, and no point, the number is an integer if it fits.
.plain: mov     a,c
        rrc
        rc
        push    h
        call    float_to_int
        cnc     return_int
        pop     h
        ret
.convert:
        next_char
        push    h
        xchg
        call    call_hl
        pop     h
        ret

; Make a value of the digits that have been read.
; In:       B = 0 if all were zeros; C bit 7 = the sign; DE = the biased exponent
; Clobbers: A, BC, DE
; Errors:   OV, also for what is too small by more than one place
finish_reading:
        mov     a,b
        ora     a
        rz
        mov     a,e
        ani     SIGN_BIT
        ora     d
        jnz     error_ov
        mov     b,c
        mov     c,e
        push    h
        call    round_by_guard
        pop     h
        ret

; Add to DE the exponent that follows HL.
; Out:      HL = the first byte not used
; Clobbers: A, BC
read_exponent:
        push    d
        call    read_sign
        mov     c,a
        lxi     d,0
.digit: next_char
        xchg
        jnc     .done
        push    d
        mov     e,a
        mov     a,h
        cpi     EXPONENT_LIMIT
        mov     a,e
        cc      append_digit
        pop     d
        xchg
        jmp     .digit
.done:  inr     c
        cm      negate_hl
        pop     b
        dad     b
        xchg
        ret

; Step HL on to a sign, as text or as a token, if one follows it.
; Out:      A = SIGN_BIT for a minus, else 0
read_sign:
        next_char
        cpi     '-'
        jz      .minus
        cpi     TK_MINUS
.minus: mvi     a,SIGN_BIT
        rz
        mov     a,m
        sui     '+'
        rz
        sui     TK_PLUS - '+'
        rz
        dcx     h
        xra     a
        ret
