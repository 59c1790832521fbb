; Operations on runs of packed digits, from which the arithmetic is built. The runs are in VALUE's page,
; but for what the add chain adds, which may be anywhere.

add_pair        macro
                ldax    d
                adc     m
                daa
                mov     m,a
                dcx     d
                dcr     l
                endm

; The add chain. Entered n steps before its end, it adds n pairs and the carry.
; In:       DE = the last pair to add, HL = the last pair to add to
; Out:      DE and HL before the first pairs; the carry out
; Clobbers: A
add_chain:
        add_pair
.second:
        add_pair
        add_pair
        add_pair
        add_pair
        add_pair
        add_pair
        add_pair
.end:   ret

ADD_PAIR_SIZE   equ     6
        assert  add_chain.second - add_chain == ADD_PAIR_SIZE, "measure_operand counts on the size of a step"

; As add_chain, for the width that measure_operand found.
add_digits:
        push    h
        lhld    add_entry
        xthl
        ret

; Leave out the zeros that end the operand, which is not zero. Its width is then the pairs left and one for a carry.
; Out:      B = that width; add_digits adds so many pairs; the guard digits are 0
; Clobbers: A, DE, HL
measure_operand:
        lxi     h,operand + DOUBLE
        call    count_pairs
        add     a
        add     b
        add     a
        inr     b
        cma                             ; 5 - 6 * B
        mov     e,a
        mvi     d,-1
        lxi     h,add_chain.end - (ADD_PAIR_SIZE - 1)
        dad     d
        shld    add_entry
        fallthrough

; Out:      HL = 0
clear_guard:
        lxi     h,0
        shld    guard
        shld    guard + 2
        shld    guard + 4
        shld    guard + 6
        ret

; Count the pairs of VALUE or of the operand, up to the last one before HL that is not 0.
; In:       its first byte is not 0, which ends the search
; Out:      A = B = the count, Z if it is 0
; Clobbers: HL
count_pairs:
        xra     a
.back:  dcr     l
        ora     m
        jz      .back
        mov     a,l
        sui     low VALUE
        ani     0Fh
        mov     b,a
        ret

; Move B pairs from DE to HL, a digit to the right. The digit that comes in is the low one of A.
; Clobbers: A, BC, DE, HL
shift_digits:
        swap_digits
        mov     c,a
.pair:  ldax    d
        swap_digits
        mov     m,a
        xra     c
        ani     LOW_DIGIT
        xra     c
        mov     c,m
        mov     m,a
        inr     e
        inr     l
        dcr     b
        jnz     .pair
        ret

; Turn the B pairs that end at DE into their nines' complement. Adding that, with a carry, subtracts them.
; Out:      carry set
; Clobbers: A, C
complement_digits:
        push    d
        xchg
        mov     c,b
.pair:  mvi     a,NINES
        sub     m
        mov     m,a
        dcr     l
        dcr     c
        jnz     .pair
        xchg
        pop     d
        stc
        ret

; Add 1, or for add_to_pair A, to the pair at HL, and carry it on as far as the first byte of an unpacked VALUE.
; Clobbers: A, HL
carry_into_pair:
        mvi     a,1
        fallthrough
add_to_pair:
        add     m
        daa
        mov     m,a
        rnc
        dcr     l
        jmp     carry_into_pair

double_pair     macro
                ldax    d
                adc     a
                daa
                mov     m,a
                dcr     e
                dcr     l
                endm

; Fill `multiples` by doubling. The entries are B bytes each, and the operand is the last.
; In:       B = the operand's width, with its first byte as a pair of digits; carry if it is a complement
; Out:      HL = the byte before the first entry, which is 64 times the operand; D = H
; Clobbers: A, C, E
double_operand:
        mov     c,b
        lxi     h,operand - 1
        push    psw
        mov     a,l
        add     b
        mov     e,a
        mov     d,h
        pop     psw
.six:   double_pair                     ; an entry carries into the next just what came into it
        double_pair
        double_pair
        double_pair
        double_pair
        double_pair
        dcr     c
        jnz     .six
        ret
        assert  DOUBLINGS == 6, "double_operand takes a step for each entry"

; Out:      A = the pair of digits at HL as a binary number; no carry
; Clobbers: C
pair_to_binary:
        mov     a,m
        ani     HIGH_DIGIT
        rrc
        rrc
        mov     c,a
        rrc
        add     c
        mov     c,a
        mov     a,m
        sub     c                       ; each ten counted 16, which is 4 + 2 too many
        ret

; Find digit A of VALUE, counting from 0.
; Out:      HL = its pair, A = L; carry if it is the low digit
locate_digit:
        adi     2 * low (VALUE + 1)
        rar
        mov     l,a
        mvi     h,high VALUE
        ret

; Out:      A = digit A of VALUE, counting from 0, or 0 if there is none
; Clobbers: HL
digit_at:
        cpi     DOUBLE_DIGITS
        mov     l,a
        sbb     a
        rz
        mov     a,l
        call    locate_digit
        mov     a,m
        jc      .low
        swap_digits
.low:   ani     LOW_DIGIT
        ret
