; Small routines that every part of the ROM shares.

; Clear B bytes (0 means 256) at HL.
; Out:      HL after them; A = B = 0
        org     4F0Ah
zero_bytes:
        xra     a
        fallthrough

; Fill B bytes (0 means 256) at HL with A.
; Out:      HL after them; B = 0
fill_bytes:
        mov     m,a
        inx     h
        dcr     b
        jnz     fill_bytes
        ret

copy_one_up     macro
                mov     a,m
                stax    d
                inx     h
                inx     d
                endm

; Copy BC bytes, perhaps none, from HL to DE, lowest first. It is unrolled, as it moves every string.
; Out:      HL and DE after them; BC = 0
; Clobbers: A
copy_up:
        ; The one byte and the two that leave a multiple of four.
        mov     a,c
        rrc
        jnc     .pair
        copy_one_up
.pair:  mov     a,c
        ani     2
        jz      .fours
        copy_one_up
        copy_one_up
        ; C = the fours left in this page, B = the whole pages after it.
.fours: mov     a,c
        ani     ~3
        rrc
        rrc
        mov     c,a
        jnz     .four
.page:  ora     b
        rz
        dcr     b
        mvi     c,256 / 4
.four:  copy_one_up
        copy_one_up
        copy_one_up
        copy_one_up
        dcr     c
        jnz     .four
        xra     a
        jmp     .page

; One turn of copy_down.
copy_down_next:
        mov     a,m
        stax    d
        dcx     h
        dcx     d
        fallthrough

; Copy BC bytes, perhaps none, highest first.
; In:       HL = the last byte of the source, DE = that of the target
; Out:      HL and DE before the bytes; BC = FFFFh
; Clobbers: A
copy_down:
        dcx     b
        jnk     copy_down_next
        ret

; As copy_hl_to_de, for six bytes.
        org     2540h
copy_6:
        mvi     b,6
        fallthrough

; Copy B bytes (0 means 256) from HL to DE, lowest first.
; Out:      HL and DE after them; B = 0
; Clobbers: A
copy_hl_to_de:
        mov     a,m
        stax    d
        inx     h
        inx     d
        dcr     b
        jnz     copy_hl_to_de
        ret

; As copy_hl_to_de, from DE to HL.
copy_de_to_hl:
        xchg
        call    copy_hl_to_de
        xchg
        ret

; A = the byte at HL in upper case.
        org     0FE8h
upper_at:
        mov     a,m
        fallthrough

; Turn a small letter in A into a capital.
upper:
        cpi     'a'
        rc
        cpi     'z' + 1
        rnc
        sui     CASE_BIT
        ret

; E = the length of the text at HL, which ends in 00h.
; Clobbers: A
text_length:
        push    h
        mvi     e,-1
        xra     a
.next:  inr     e
        cmp     m
        inx     h
        jnz     .next
        pop     h
        ret

; Compare B bytes (0 means 256) at DE and HL.
; Out:      Z if they are the same, with HL and DE after them
; Clobbers: A, B, DE, HL
compare_bytes:
        ldax    d
        cmp     m
        rnz
        inx     d
        inx     h
        dcr     b
        jnz     compare_bytes
        ret

; Compare the texts at DE and HL, for C bytes at most (0 means 256) or up to a 00h that both have.
; Out:      Z if they are the same; carry if DE's is lower
; Clobbers: A, C, DE, HL
compare_text:
        ldax    d
        cmp     m
        rnz
        inx     d
        inx     h
        ora     a
        rz
        dcr     c
        jnz     compare_text
        ret

; HL = HL - DE.
; Out:      carry on a borrow
; Clobbers: A
subtract_de:
        mov     a,l
        sub     e
        mov     l,a
        mov     a,h
        sbb     d
        mov     h,a
        ret

; HL = HL + A, unsigned.
; Clobbers: A
add_a_to_hl:
        add     l
        mov     l,a
        rnc
        inr     h
        ret

; Look A up in the table at HL, whose entries are a byte and a word, and which ends in 00h.
; Out:      found: carry, HL = the word. C = the byte sought.
; Clobbers: A, HL
find_in_table:
        mov     c,a
.next:  mov     a,m
        ora     a
        rz
        cmp     c
        inx     h
        mov     a,m
        inx     h
        inx     h
        jnz     .next
        dcx     h
        mov     h,m
        mov     l,a
        stc
        ret

; Called first in a routine, makes its return restore BC, DE and HL. A and the flags pass through both ways.
keep_registers:
        xthl
        push    d
        push    b
        call    enter_kept_routine
        pop     b                               ; as pop_bc_de_hl_ret, without a jump to it
        pop     d
        pop     h
        ret

; The second half of keep_registers: go on at HL, with the HL that it pushed.
enter_kept_routine:
        push    h
        push    d
        ldsi    10
        lhlx
        pop     d
        ret

; Endings for routines that have pushed HL, DE, BC and PSW, or the first few of them, in that order.
        org     14EDh
pop_all_ret:
        pop     psw
        fallthrough
pop_bc_de_hl_ret:
        pop     b
        fallthrough
pop_de_hl_ret:
        pop     d
        fallthrough
pop_hl_ret:
        pop     h
        ret

; Go to HL. A call to this is a call to that.
call_hl:
        pchl
