; Reclaiming dead text in string space.
;
; A pass takes the live strings that start within a window of addresses, packs them into the free memory below
; the stack and copies them back to the top of string space. The window is as wide as that memory allows, so one
; pass is usual. With no free memory it is one address wide, and each pass moves the highest string in place.

COLLECTOR_MARGIN equ    128                     ; left to the stack

window_high     var     2
window_low      var     2
next_window     var     2                       ; the highest string below the window, or 0
packed_text     var     2                       ; the lowest byte that this pass has packed

; Move every live string to the top of string space, and set strings_free.
; Clobbers: all
collect_strings:
        lhld    STRINGS_TOP
        shld    strings_free
        dcx     h

        ; HL = the top of the window. DE = its width: the room between the arrays and the stack, less the margins.
.pass:  shld    window_high
        push    h
        lhld    FREE_MEMORY
        inr     h                               ; a string may reach 255 bytes beyond the window
        xchg
        lxi     h,-COLLECTOR_MARGIN
        dad     sp
        push    h
        call    subtract_de
        xchg                                    ; the window's width
        pop     h
        jnc     .window
        lxi     d,0
        lhld    strings_free

        ; HL = the end of the place to pack into, which stays pushed. Pack the window's strings.
.window:
        shld    packed_text
        xthl
        call    subtract_de
        shld    window_low
        lxi     h,0
        shld    next_window
        call    visit_descriptors

        ; Copy them to where their descriptors now point, and go on below the window.
        lhld    packed_text
        xchg
        pop     h
        call    subtract_de
        mov     b,h
        mov     c,l
        lhld    strings_free
        xchg
        call    copy_up
        lhld    next_window
        mov     a,h
        ora     a
        jnz     .pass
        ret

; Call visit_string for each temporary, string variable and element of a string array.
; Clobbers: all
visit_descriptors:
        lxi     h,temporaries
        lda     temporary_top
        sui     NO_TEMPORARY
        mov     e,a
        mvi     d,0
        call    visit_strings

        ; The simple variables, each with a value of DE bytes.
        lhld    VARIABLES
.variable:
        xchg
        lhld    ARRAYS
        xchg
        compare_hl_de
        jnc     .array
        mov     e,m
        mvi     d,0
        inx     h
        inx     h
        inx     h
        mov     a,e
        call    visit_if_strings
        jmp     .variable

        ; The arrays. C = the type, DE = the size of the elements and HL = the first of them.
.array: xchg
        lhld    FREE_MEMORY
        xchg
        compare_hl_de
        rnc
        mov     c,m
        ldhi    VARIABLE_HEADER
        lhlx
        inx     d
        inx     d
        ldax    d                               ; the number of dimensions
        add     a
        inr     a
        push    b
        mov     c,a
        call    subtract_c
        xchg
        mov     a,c
        call    add_a_to_hl
        pop     b
        mov     a,c
        call    visit_if_strings
        jmp     .array

; Step HL over DE bytes of values of type A, visiting them if they are strings.
; Clobbers: A, BC, DE
visit_if_strings:
        cpi     STRING
        jz      visit_strings
        dad     d
        ret

; Step HL over DE bytes of descriptors, visiting each.
; Clobbers: A, BC, DE
visit_strings:
        xchg
        dad     d
        xchg
.next:  compare_hl_de
        rnc
        push    d
        mov     c,m
        inx     h
        push    h
        inr     c
        dcr     c
        cnz     visit_string
        pop     h
        inx     h
        inx     h
        pop     d
        jmp     .next

; Pack a string if it starts in the window, or note it for a later pass.
; In:       C = its length; HL = where its address is kept
; Clobbers: all
visit_string:
        ; DE = its address. Leave it if it is above the window, and so packed already, or not in string space.
        push    h
        mov     e,m
        inx     h
        mov     d,m
        lhld    window_high
        compare_hl_de
        jc      pop_hl_ret
        lhld    STACK_TOP
        dcx     h
        compare_hl_de
        jnc     pop_hl_ret

        ; If it is below the window, the next one starts at the highest such string.
        lhld    window_low
        dcx     h
        compare_hl_de
        jc      .pack
        lhld    next_window
        compare_hl_de
        pop     h
        rnc
        xchg
        shld    next_window
        ret

        ; Point the descriptor at its final place, and copy the text to its place in this pass's pack.
.pack:  lhld    strings_free
        call    subtract_c
        shld    strings_free
        xchg
        xthl
        xchg
        shlx
        lhld    packed_text
        call    subtract_c
        shld    packed_text
        xchg
        pop     h
        mvi     b,0
        compare_hl_de
        jnc     copy_up
        xchg                                    ; moved in place, so it may overlap itself
        dad     b
        dcx     h
        xchg
        dad     b
        dcx     h
        jmp     copy_down
