; Copies, and the endings of routines that programs borrow.

; Copy B - 1 bytes from DE to HL + 1.
; Out:      DE and HL after them; B = 0
; Clobbers: A
copy_rest_to_hl:
        inx     h
        dcr     b
        rz
        jmp     copy_de_to_hl

; Copy A bytes (0 means 256) from DE to HL.
; Out:      DE and HL after them; A = 0
copy_a_bytes:
        push    b
        mov     b,a
        call    copy_de_to_hl
        mov     a,b
        pop     b
        ret

; Copy C bytes (0 means 256) from HL to DE.
; Out:      HL and DE after them; C = 0
; Clobbers: A
copy_c_bytes:
        push    b
        mov     b,c
        call    copy_hl_to_de
        pop     b
        mvi     c,0
        ret

; Copy C - 1 bytes, highest first, from below HL to below DE.
; Out:      HL - C, DE - C; C = 0
; Clobbers: A
copy_rest_down:
        dcx     d
        dcx     h
        dcr     c
        rz
        mov     a,m
        stax    d
        jmp     copy_rest_down

; As copy_down, but BC = 0.
copy_block_down:
        call    copy_down
        inx     b
        ret

; As zero_run, with HL after the bytes and BC = 0.
zero_block:
        call    zero_run
        inx     b
        ret

; DE = the word at HL, BC = the next; HL after them.
load_two_words:
        call    .word
        mov     d,b
        mov     e,c
.word:  mov     c,m
        inx     h
        mov     b,m
        fallthrough
step_hl:
        inx     h
        ret

; Return with HL = the address returned to, and the old HL pushed.
own_address:
        xthl
        pchl

; Option ROMs come here from the RET at 008Eh, with the routine that they want beneath their PSW.
pop_psw_ret:
        pop     psw
        ret

; For the addresses from which programs need only come back.
just_return:
        ret
