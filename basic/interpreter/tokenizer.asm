; Turning typed text into tokens.

; Tokenize a line into TOKEN_BUFFER. The text may be in LINE_BUFFER, as the tokens never overtake it.
; In:       HL = the text, ended by 00h
; Out:      HL = TOKEN_BUFFER - 1; DE = the tokens' closing 00h
; Clobbers: A, BC
tokenize:
        lxi     d,TOKEN_BUFFER
        dcx     h
.statement:
        mvi     c,0                             ; not 0 inside DATA

        ; A = the next character or its token. Bytes from 80h up are dropped.
.next:  inx     h
        mov     a,m
        ora     a
        jm      .next
        mov     b,a                             ; what ends a string
        cpi     QUOTE
        jz      .verbatim
        inr     c
        dcr     c
        cz      match_token
        cpi     TK_APOSTROPHE
        jz      .after_colon
        cpi     TK_ELSE
        jnz     .store

        ; ELSE is stored after a colon, and the apostrophe after a colon and REM.
.after_colon:
        xchg
        mvi     m,':'
        inx     h
        mvi     m,TK_REM
        xchg
        cpi     TK_ELSE
        jz      .store
        inx     d

        ; Copy a remark to the end of the line, or a string to its closing quote.
.remark:
        mvi     b,NUL
.verbatim:
        stax    d
        inx     d
        inx     h
        mov     a,m
        ora     a
        jz      .store
        cmp     b
        jnz     .verbatim

        ; Store A. DATA lasts to the next colon.
.store: cpi     TK_REM
        jz      .remark
        stax    d
        ora     a
        jz      .done
        inx     d
        cpi     ':'
        jz      .statement
        cpi     TK_DATA
        jnz     .next
        mov     c,a
        jmp     .next
.done:  lxi     h,TOKEN_BUFFER - 1
        ret

; The token that starts at HL, or else its character in upper case.
; In:       A = the character at HL
; Out:      A = the byte to store; HL = the last character used
; Clobbers: B
match_token:
        ; C = the character in upper case. If it is no letter, it may be a sign.
        push    d
        push    b
        call    upper
        mov     c,a
        sui     'A'
        cpi     LETTERS
        jc      .word
        lxi     d,sign_tokens
.sign:  ldax    d
        ora     a
        jz      .plain
        inx     d
        cmp     c
        ldax    d
        inx     d
        jnz     .sign
        jmp     .done

.word:  cpi     'G' - 'A'                       ; only GOTO may have no letter in second place
        jz      .search
        ldhi    1
        ldax    d
        cpi     'A'
        jc      .plain

        ; Find the next keyword that begins with C.
.search:
        lxi     d,keyword_table - 1
        mvi     b,TK_END - 1
.skip:  inx     d
        ldax    d
        add     a
        jnc     .skip
        inr     b                               ; DE = the keyword of token B
        jz      .plain
        rrc
        cmp     c
        jnz     .skip

        ; Compare its other letters. Only GOTO may have blanks between them.
        push    h
.letter:
        inx     d
        ldax    d
        add     a
        jc      .found                          ; the next keyword has begun
        inx     h
        mov     a,b
        cpi     TK_GOTO
        cz      this_char
        call    upper_at
        xchg
        cmp     m
        xchg
        jz      .letter
        pop     h
        jmp     .skip
.found: pop     d
        mov     c,b
.plain: mov     a,c
.done:  pop     b
        pop     d
        ret

; The tokens of one character, each after its character.
sign_tokens:
        db      '+', TK_PLUS, '-', TK_MINUS, '*', TK_TIMES, '/', TK_DIVIDE, '^', TK_POWER_OF, '\', TK_INT_DIVIDE
        db      '>', TK_GREATER, '=', TK_EQUAL, '<', TK_LESS, '?', TK_PRINT, "'", TK_APOSTROPHE, NUL
