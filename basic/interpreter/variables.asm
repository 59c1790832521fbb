; Finding and making simple variables. One is its type, two bytes of name and its value.

VARIABLE_HEADER equ     3

; Where variables were last found, by a hash of their names, or 0. An entry is checked before it is used.
; It counts from VARIABLES - 1, so it stays right when a file moves them.
variable_cache  var     CACHE_SIZE
        assert  high variable_cache == high (variable_cache + CACHE_SIZE - 1)

; DE = the entry of variable_cache for the name BC of name_type.
; Clobbers: A
variable_cache_entry macro
                lda     name_type
                add     c
                add     a
                add     a
                add     c
                add     b
                add     a
                ani     CACHE_SIZE - 2
                adi     low variable_cache
                mov     e,a
                mvi     d,high variable_cache
                endm

; Find the simple variable named BC of name_type.
; Out:      DE = the address of its value, or carry if there is none; A = name_type
locate_simple:
        ; Try the cache. Its entry is right if the name and the type are found where it points.
        push    h
        variable_cache_entry
        lhlx
        mov     a,h
        ora     l
        jz      .search
        xchg
        lhld    VARIABLES
        dad     d
        mov     a,m
        cmp     b
        jnz     .search
        ldhi    1
        ldax    d
        cmp     c
        jnz     .search
        dcx     h
        lda     name_type
        cmp     m
        jnz     .search
        inx     d
        pop     h
        ret

        ; Go through the variables, up to ARRAYS. DE = a type, which is also the size of the value.
.search:
        lhld    VARIABLES
        mvi     d,0
        jmp     .entry
.skip:  inx     h
        inx     h
        dad     d
.entry: lda     ARRAYS
        cmp     l
        jz      .perhaps_last
.look:  mov     e,m
        inx     h
        mov     a,m
        cmp     b
        jnz     .skip
        call    matches_rest_of_name
        jnz     .skip

        ; Found, with HL at its first letter. The period pace does without the cache.
        pace    VARIABLE_COST
        lda     pacing
        ora     a
        cz      cache_variable
        ldhi    2
        xra     a
        jmp     .done
.perhaps_last:
        lda     ARRAYS + 1
        cmp     h
        jnz     .look
        stc
.done:  lda     name_type
        pop     h
        ret

; Note that the first letter of the variable named BC of name_type is at HL.
; Clobbers: A, DE
cache_variable:
        push    h
        call    variable_offset
        variable_cache_entry
        shlx
        pop     h
        ret

; Z and no carry if the variable or array whose first letter is at HL has the second character C and name_type.
; Clobbers: A
matches_rest_of_name:
        inx     h
        mov     a,m
        dcx     h
        cmp     c
        rnz
        dcx     h
        lda     name_type
        cmp     m
        inx     h
        ret

; Find the variable or element at HL, making it if need be.
; Out:      DE = the address of its value; A = its type; HL = the first non-blank after it
; Clobbers: BC
; Errors:   SN, OM and those of subscripts
find_target:
        mov     a,m
        sui     'A'
        cpi     LETTERS
        jnc     error_sn
        call    read_checked_name
        cpi     '('
        jz      find_element
        cpi     '['
        jz      find_element
        fallthrough

; As find_target, for the simple variable whose name has been read.
find_simple_target:
        call    locate_simple
        rnc
        call    create_simple
        lda     name_type
        ret

; Add the simple variable named BC of name_type, with the value 0, and move the arrays up.
; Out:      DE = the address of its value
; Clobbers: A, BC
; Errors:   OM
create_simple:
        ; BC = the variable's size. HL = the new end of the arrays.
        push    h
        push    b
        lda     name_type
        adi     VARIABLE_HEADER
        mov     c,a
        mvi     b,0
        call    need_memory

        ; Move the arrays up, from their last byte down.
        push    h
        lhld    ARRAYS

        ; The variable goes where they began.
        xchg
        lhld    FREE_MEMORY
        call    subtract_de
        mov     b,h
        mov     c,l
        dad     d
        xthl
        shld    FREE_MEMORY
        pop     d
        xchg
        dcx     h
        dcx     d
        call    copy_down
        xchg
        inx     h
        shld    ARRAYS
        xchg
        inx     h
        pop     b
        call    write_name
        push    h
        mov     b,a
        call    zero_bytes
        jmp     pop_de_hl_ret

; Write name_type and the name BC at HL.
; Out:      HL after them; A = name_type
write_name:
        lda     name_type
        mov     m,a
        inx     h
        mov     m,b
        inx     h
        mov     m,c
        inx     h
        ret
