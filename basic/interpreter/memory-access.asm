; What lets a program at the machine: PEEK, POKE, CALL, VARPTR and FRE.

; Makes FRE(0) at the prompt agree with the count at sign-on.
FRE_RESERVE     equ     12

; PEEK(address)
; Errors:   TM, OV
fn_peek:
        call    to_address
        mov     a,m
        jmp     return_byte

; POKE address,byte
; Errors:   SN, TM, OV, FC
stmt_poke:
        call    eval_address
        push    d
        call    comma_byte
        mov     a,e
        pop     d
        stax    d
        ret

; CALL address[,[a][,hl]]
; Errors:   SN, TM, OV, FC
stmt_call:
        ; Push the address, and then a. One that is left out takes whatever DE holds.
        call    eval_address
        push    d
        jz      .a_given
        expect  ','
        cpi     ','
        cnz     eval_byte
.a_given:
        push    d
        call    this_char
        cnz     comma_address

        ; Leave the text pointer, .returned and the address on the stack, in that order.
        pop     b
        xthl
        push    h
        lxi     h,.returned
        xthl
        push    h
        xchg
        mov     a,c
        ora     a
        ret                                     ; to the routine

        ; The routine may have left its own stack level in frame_top, as those that call TEXT do.
.returned:
        pop     h
        pop     d                               ; next_statement
        jmp     next_statement_on_new_frame

; VARPTR(variable) and VARPTR(#file)
; Errors:   SN, BN; FC for a simple variable that does not exist
fn_varptr:
        expect  '('
        call    .address
        expect  ')'
        xchg
        call    return_int
        xchg
        ret
.address:
        cpi     '#'
        jz      file_block_address
        call    read_name_or_array
        jz      find_element
        call    locate_simple
        rnc
        jmp     error_fc

; FRE(number) is the free memory, and FRE(string) the free string space.
fn_fre:
        test_type
        jz      .strings
        lhld    FREE_MEMORY
        lxi     d,FRE_RESERVE
        dad     d
        xchg
        lhld    frame_top
        jmp     .difference
.strings:
        call    take_string
        call    collect_strings
        lhld    STACK_TOP
        xchg
        lhld    strings_free
.difference:
        call    subtract_de
        jmp     unsigned_to_value
