; The floating format, and the RAM that the arithmetic works in.
;
; A floating value is 0.d1 d2 ... d14 times a power of ten: a byte of sign and exponent, then seven pairs of
; digits, packed, most significant first. d1 is not 0. A first byte of 0 is zero, whatever follows it.

SIGN_BIT        equ     80h
EXPONENT_BITS   equ     7Fh
EXPONENT_BIAS   equ     40h
UNITS_EXPONENT  equ     EXPONENT_BIAS + 1       ; of the numbers from 1 to below 10
DOUBLE_DIGITS   equ     14
SINGLE_DIGITS   equ     6
DOUBLE_PAIRS    equ     DOUBLE_DIGITS / 2
HIGH_DIGIT      equ     0F0h
LOW_DIGIT       equ     0Fh
ONE_ZERO        equ     10h                     ; the least pair that can lead a value
FIVE_ZERO       equ     50h
NINES           equ     99h

DOUBLINGS       equ     6                       ; a pair of digits has seven bits

; All of this shares a page with VALUE and RANDOM_STATE, so that a pointer can step by its low byte.
guard           equ     VALUE + DOUBLE                  ; 16 more digits of VALUE
multiples       equ     guard + DOUBLE                  ; 64, 32 ... 2 times the operand, packed up against it
operand         equ     multiples + DOUBLINGS * DOUBLE  ; the left operand, laid out like VALUE
operand_spill   equ     operand + DOUBLE                ; takes the digit that alignment pushes out
formula_cells   equ     operand_spill + 1               ; three values that the functions keep
number_buffer   equ     multiples                       ; the text of a number, until the next arithmetic

        assert  formula_cells + 3 * DOUBLE <= RANDOM_STATE - 1, "the cells run into the state of RND"
        assert  ((operand - VALUE) & 0Fh) == 0, "count_pairs needs VALUE and operand to be aligned alike"

add_entry       var     2                       ; where add_digits enters the add chain
quotient_pair   var     1

; Exchange the two digits in A.
swap_digits     macro
                rrc
                rrc
                rrc
                rrc
                endm
