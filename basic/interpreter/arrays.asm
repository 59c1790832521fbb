; Arrays. One is its type and name, the length of the rest, the number of dimensions, each one's size with the
; last first, and the elements. Subscripts are pushed as they are read, so they come off in that same order.

ARRAY_HEADER    equ     VARIABLE_HEADER + 2     ; up to the number of dimensions
DEFAULT_DIMENSION equ   11
DIMENSIONING    equ     80h                     ; added to the count of subscripts by DIM

subscript_count var     1

; DIM name[(bound[,bound...])][,name...]
; Errors:   SN, DD, BS, FC, OV, OM
stmt_dim:
        call    read_name_or_array
        mvi     d,DIMENSIONING
        push    psw
        cz      read_subscripts
        pop     psw
        cnz     find_simple_target
        mov     a,m
        cpi     ','
        rnz
        next_char
        jmp     stmt_dim

; Find an element of the array named BC of name_type, making the array if need be.
; In:       HL = the opening bracket
; Out:      as find_target
; Errors:   BS, FC, OV, OM
find_element:
        mvi     d,0
        fallthrough

; As find_element if D is 0. If it is DIMENSIONING, only make the array, with the subscripts as its bounds.
; Errors:   also DD
read_subscripts:
        lda     name_type
        mov     e,a

        ; Push each subscript. BC = the name, D = the count so far and E = the type, which a subscript may disturb.
.subscript:
        push    b
        push    d
        call    next_expression
        push    h
        lhld    VALUE_WORD
        lda     VALUE_TYPE
        cpi     INTEGER
        cnz     to_int
        mov     a,h
        ora     a
        jm      error_fc
        pop     d
        pop     b                               ; count and type
        xthl                                    ; the subscript for the name
        inr     b
        push    b
        mov     b,h
        mov     c,l
        xchg
        pop     d
        mov     a,m
        cpi     ','
        jz      .subscript
        cpi     ')'
        jz      .closed
        cpi     ']'
        jnz     error_sn
.closed:
        next_char
        shld    saved_text
        mov     a,e
        sta     name_type
        mov     a,d
        sta     subscript_count

        ; Look for the array. DE = the length of the last one that was passed.
        lhld    ARRAYS
        skip1
.other: dad     d
        lda     FREE_MEMORY
        cmp     l
        jnz     .array
        lda     FREE_MEMORY + 1
        cmp     h
        jz      create_array
.array: inx     h
        mov     a,m
        cmp     b
        cz      matches_rest_of_name
        inx     h
        inx     h
        mov     e,m
        inx     h
        mov     d,m
        inx     h
        jnz     .other

        ; It exists, and HL is at its number of dimensions.
        lda     subscript_count
        ora     a
        jm      error_dd
        cmp     m
        jnz     error_bs
        jmp     index_array

; The end of find_element. HL = the array's number of dimensions, A = that number; the subscripts are on the stack.
index_array:
        lxi     b,0

        ; BC = the element's number so far. Multiply it by this dimension's size, DE, and add the subscript.
.dimension:
        sta     subscript_count
        pace    SUBSCRIPT_COST
        inx     h
        mov     e,m
        inx     h
        mov     d,m
        xthl
        compare_hl_de
        jnc     error_bs
        mov     a,b
        ora     c
        cnz     add_product
        mov     b,h
        mov     c,l
        pop     h
        lda     subscript_count
        dcr     a
        jnz     .dimension

        ; Multiply by the size of an element, and add the address of the first.
        ldhi    1
        mov     h,b
        mov     l,c
        dad     h
        lda     name_type
        cpi     STRING
        jc      .scaled
        jz      .triple
        dad     h
        cpi     SINGLE
        jz      .scaled
        dad     h
        skip1
.triple:
        dad     b
.scaled:
        dad     d
        xchg
        lhld    saved_text
        ret

; The end of read_subscripts when there is no array named BC. It is made at FREE_MEMORY.
create_array:
        ; Write the header, for which there must be room, all but its length.
        push    b
        lda     subscript_count
        add     a
        mov     c,a
        mvi     b,0
        call    need_memory
        pop     b
        lhld    FREE_MEMORY
        call    write_name
        mov     e,a
        mvi     d,0                             ; DE = the size of the elements
        inx     h
        inx     h
        lda     subscript_count
        ani     ~DIMENSIONING
        mov     m,a

        ; Write each dimension's size, BC, and multiply DE by it. DIM takes its bounds off the stack.
.dimension:
        lxi     b,DEFAULT_DIMENSION
        lda     subscript_count
        dcr     a
        sta     subscript_count
        jp      .sized
        pop     b
        inx     b
.sized: inx     h
        mov     m,c
        inx     h
        mov     m,b
        push    h
        lxi     h,0
        call    add_product
        xchg
        pop     h
        lda     subscript_count
        add     a
        jnz     .dimension
        push    psw                             ; carry for DIM

        ; BC = the size of the whole array, for which there must be room. DE = its end.
        inx     h
        push    h
        dad     d
        jc      error_om
        xchg
        lhld    FREE_MEMORY
        xchg
        call    subtract_de
        mov     b,h
        mov     c,l
        call    need_memory
        xchg

        ; Clear the elements.
        pop     h
.clear: mvi     m,0
        inx     h
        mov     a,l
        cmp     e
        jnz     .clear
        compare_hl_de
        jnz     .clear

        ; Only now does it count as an array. Write its length; then find the element, unless this is DIM.
        lhld    FREE_MEMORY
        xchg
        shld    FREE_MEMORY
        xchg
        ldhi    VARIABLE_HEADER
        lxi     h,-ARRAY_HEADER
        dad     b
        shlx
        xchg
        inx     h
        inx     h
        pop     psw
        mov     a,m
        jnc     index_array
        jmp     restore_text

; HL = HL + BC * DE.
; Clobbers: A, BC, DE
; Errors:   BS if that passes 16 bits
add_product:
        ora     a
        mov     a,b
        rar
        mov     b,a
        mov     a,c
        rar
        mov     c,a
        jnc     .added
        dad     d
        jc      error_bs
.added: ora     b
        rz
        xchg
        dad     h
        xchg
        jnc     add_product
        jmp     error_bs
