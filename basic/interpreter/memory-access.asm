; What lets a program at the machine: PEEK, POKE, CALL, VARPTR and FRE.

; Makes FRE(0) at the prompt agree with the count at sign-on.
FRE_RESERVE     equ     12

fn_peek:
        call    to_address
        mov     a,m
        jmp     return_byte

stmt_poke:
        call    eval_address
        push    d
        call    comma_byte
        mov     a,e
        pop     d
        stax    d
        ret

; CALL address[,[a][,hl]]
stmt_call:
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
        pop     b
        xthl
        push    h
        lxi     h,pop_hl_ret
        xthl
        push    h
        xchg
        mov     a,c
        ora     a
.enter: ret                                     ; to the routine; the host watches this place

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
