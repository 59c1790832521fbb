; RND: S = (S * 21132486540519 + 14389820420821) mod 10^14.

random_value    equ     RANDOM_STATE - 1        ; S with a spare first byte, to be moved like a value

random_seed:
        packed  40649651372358

; Laid out like a value.
random_increment:
        db      0
        packed  14389820420821

; The last 14 digits of the multiplier times 1 to 9, and times 10 to 90.
random_units:
        packed  21132486540519
        packed  42264973081038
        packed  63397459621557
        packed  84529946162076
        packed  05662432702595
        packed  26794919243114
        packed  47927405783633
        packed  69059892324152
        packed  90192378864671

random_tens:
        packed  11324865405190
        packed  22649730810380
        packed  33974596215570
        packed  45299461620760
        packed  56624327025950
        packed  67949192431140
        packed  79274057836330
        packed  90598923241520
        packed  01923788646710

; Start the sequence again.
; Clobbers: A, B, DE, HL
random_reset:
        lxi     h,random_seed
        lxi     d,RANDOM_STATE
        mvi     b,DOUBLE_PAIRS
        jmp     copy_hl_to_de

; RND(x): S / 10^14. A positive x takes a step first; a negative one makes its own digits S before the step.
; Errors:   TM
fn_rnd:
        call    value_sign
        jz      .again
        jp      .step
        call    to_double
        lxi     h,random_value
        call    store_value

        ; Sum the new S in VALUE. BC goes through the pairs of the old one.
.step:  lxi     h,random_increment
        call    load_value
        lxi     b,random_value
        lxi     h,add_chain.end

        ; Pair n meets only the last n pairs of the multiplier, so each enters the add chain a step sooner.
.pair:  lxi     d,-ADD_PAIR_SIZE
        dad     d
        shld    add_entry
        push    h
        inr     c
        ldax    b
        lxi     h,random_units - 1
        call    add_random_multiple
        ldax    b
        swap_digits
        lxi     h,random_tens - 1
        call    add_random_multiple
        pop     h
        mov     a,c
        cpi     low (random_value + DOUBLE_PAIRS)
        jnz     .pair
        lxi     h,random_value
        call    store_value
        jmp     .result
.again: lxi     h,random_value
        call    load_value

        ; The digits are a fraction, which may begin with zeros.
.result:
        lxi     h,0
        shld    guard
        call    zero_value
        lxi     b,EXPONENT_BIAS
        jmp     finish_value

; Add to VALUE the multiple for the low digit of A, from the table that follows HL.
; In:       BC = the digit's pair in S
; Clobbers: A, DE, HL
add_random_multiple:
        ani     LOW_DIGIT
        rz
        mov     e,a
        add     a
        add     a
        add     a
        sub     e
        mov     e,a
        mvi     d,0
        dad     d
        xchg
        mov     a,c
        sui     random_value - VALUE
        mov     l,a
        mov     h,b
        jmp     add_digits
