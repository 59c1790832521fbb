; RND: S = (S * 21132486540519 + 14389820420821) mod 10^14.

random_seed:
        db      40h,64h,96h,51h,37h,23h,58h

random_increment:
        db      0,14h,38h,98h,20h,42h,08h,21h

; The multiplier's pairs are 21, 13, 24, 86, 54, 05 and 19. For each bit of them from the lowest, a byte has that
; bit of the first pair in its bit 0, of the second in its bit 1, and so on.
random_plane    macro   n
                db      (21 >> n & 1) | (13 >> n & 1) << 1 | (24 >> n & 1) << 2 | (86 >> n & 1) << 3 | (54 >> n & 1) << 4 | (5 >> n & 1) << 5 | (19 >> n & 1) << 6
                endm

random_planes:
        random_plane 0
        random_plane 1
        random_plane 2
        random_plane 3
        random_plane 4
        random_plane 5
        random_plane 6
        db      0

; Start the sequence again.
; Clobbers: all
random_reset:
        lxi     h,random_seed
        fallthrough

; Copy seven pairs from HL to RANDOM_STATE.
; Clobbers: A, B, DE, HL
set_random_state:
        lxi     d,RANDOM_STATE
        mvi     b,DOUBLE_PAIRS
        jmp     copy_hl_to_de

fn_rnd:
        call    value_sign
        jz      .result
        jp      .step
        call    to_double
        lxi     h,VALUE + 1
        call    set_random_state
.step:  lxi     h,random_increment
        call    load_value
        lxi     h,random_planes
        mov     a,m
.plane: push    h
        lxi     h,add_chain.end
        mvi     b,low VALUE
.pair:  lxi     d,-ADD_PAIR_SIZE        ; pair n of the multiplier meets only the last n pairs of S
        dad     d
        inr     b
        ora     a
        rar
        jnc     .pair
        mov     c,a
        push    h
        call    .add
        pop     h
        mov     a,c
        ora     a
        jnz     .pair
        lxi     h,RANDOM_STATE + DOUBLE_PAIRS - 1
        mov     d,h
        mov     e,l
        call    add_chain.seven
        pop     h
        inx     h
        mov     a,m
        ora     a
        jnz     .plane
        lxi     h,VALUE + 1
        call    set_random_state
.result:
        lxi     h,RANDOM_STATE - 1
        call    load_value
        call    clear_guard
        call    zero_value
        lxi     b,EXPONENT_BIAS
        jmp     finish_value
.add:   push    h
        lxi     d,RANDOM_STATE + DOUBLE_PAIRS - 1
        mov     h,d
        mov     l,b
        ora     a
        ret
