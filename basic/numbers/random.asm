; RND: S = (S * 21132486540519 + 14389820420821) mod 10^14.

random_value    equ     RANDOM_STATE - 1        ; S with a spare first byte, to be moved like a value

random_seed:
        db      40h,64h,96h,51h,37h,23h,58h

random_increment:
        db      0
        db      14h,38h,98h,20h,42h,08h,21h

; The last 14 digits of the multiplier times 1 to 9, and times 10 to 90.
random_units:
        db      21h,13h,24h,86h,54h,05h,19h
        db      42h,26h,49h,73h,08h,10h,38h
        db      63h,39h,74h,59h,62h,15h,57h
        db      84h,52h,99h,46h,16h,20h,76h
        db      05h,66h,24h,32h,70h,25h,95h
        db      26h,79h,49h,19h,24h,31h,14h
        db      47h,92h,74h,05h,78h,36h,33h
        db      69h,05h,98h,92h,32h,41h,52h
        db      90h,19h,23h,78h,86h,46h,71h

random_tens:
        db      11h,32h,48h,65h,40h,51h,90h
        db      22h,64h,97h,30h,81h,03h,80h
        db      33h,97h,45h,96h,21h,55h,70h
        db      45h,29h,94h,61h,62h,07h,60h
        db      56h,62h,43h,27h,02h,59h,50h
        db      67h,94h,91h,92h,43h,11h,40h
        db      79h,27h,40h,57h,83h,63h,30h
        db      90h,59h,89h,23h,24h,15h,20h
        db      01h,92h,37h,88h,64h,67h,10h

; Start the sequence again.
; Clobbers: A, B, DE, HL
random_reset:
        lxi     h,random_seed
        lxi     d,RANDOM_STATE
        mvi     b,DOUBLE_PAIRS
        jmp     copy_hl_to_de

fn_rnd:
        call    value_sign
        jz      .again
        jp      .step
        call    to_double
        lxi     h,random_value
        call    store_value
.step:  lxi     h,random_increment
        call    load_value
        lxi     b,random_value
        lxi     h,add_chain.end
.pair:  lxi     d,-ADD_PAIR_SIZE                ; pair n of S meets only the last n pairs of the multiplier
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
