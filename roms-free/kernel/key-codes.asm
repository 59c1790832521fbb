; From a key's number and the modifiers to its code.

NUMBER_OF_BRACKET       equ     26              ; the letters come before it
NUMBER_OF_LEFT          equ     44              ; the keys that GRPH and CODE change come before it
NUMBER_OF_SPACE         equ     48
NUMBER_OF_ESC           equ     51
NUMBER_OF_F1            equ     56
NUMBER_OF_SHIFT         equ     64
NUMBER_OF_PAUSE         equ     71

; The special keys, after F1 to F8.
KEY_LABEL               equ     8
KEY_PRINT               equ     9
KEY_SHIFT_PRINT         equ     10
KEY_PASTE               equ     11
SPECIAL                 equ     80h             ; marks them in the tables

KEY_RIGHT               equ     1Ch
KEY_LEFT                equ     1Dh
KEY_UP                  equ     1Eh
KEY_DOWN                equ     1Fh
CTRL_BITS               equ     1Fh

; In:       B = the key's number
; Out:      carry: C = a special key. Else NZ: C = a character. Else Z: the key gives nothing.
; Clobbers: A, DE, HL; B if the key is PAUSE
decode_key:
        lda     MODIFIER_KEYS
        mov     d,a
        ani     HELD_CTRL
        mov     e,a
        mov     a,b
        cpi     NUMBER_OF_LEFT
        jc      decode_character_key
        ; D = the modifiers, E = CTRL alone. F1 to F8 are the special keys 0 to 7.
        sui     NUMBER_OF_F1
        mov     c,a
        jc      .listed
        cpi     FUNCTION_KEY_COUNT
        rc
        mvi     b,NUMBER_OF_F1                  ; PAUSE has the place after ENTER in the tables
.listed:
        ; The rest are in the tables. CTRL changes only the arrows.
        mov     a,b
        cpi     NUMBER_OF_SPACE
        sbb     a
        ana     e
        lxi     h,ctrl_arrow_codes - NUMBER_OF_LEFT
        jnz     look_up_key
        call    look_up_plain_or_shifted
        rp
        ani     ~SPECIAL & 0FFh
        mov     c,a
        stc
        ret

; The same for a letter, digit or punctuation key A. D = the modifiers, and E = CTRL alone of them.
decode_character_key:
        cpi     NUMBER_OF_BRACKET
        jnc     .any
        ; A letter.
        call    look_up_plain
        dcr     e
        jp      .control                        ; on a letter, CTRL outranks the rest
        inr     e
        mov     a,d
        ani     HELD_GRPH | HELD_CODE
        jz      decode_letter
        ; A = C = the character. With CTRL, those from @ to _ give control codes, and higher ones nothing.
.any:   call    look_up_character
        rz
        dcr     e
        rm                                      ; no CTRL
        cpi     '@'
        jc      .typed
        cpi     '`'
        sbb     a
        rz
.control:
        mov     a,c
        ani     CTRL_BITS
        mov     c,a
.typed: ori     1
        ret

; The same for the small letter C, with neither CTRL, GRPH nor CODE.
decode_letter:
        mov     a,d
        ani     HELD_NUM
        jz      .case
        lxi     h,number_pad
        mvi     e,'0'
        ; With NUM, look for C among the pad's letters. E = one more than the digit of the one at HL.
.pad:   mov     a,m
        inx     h
        inr     e
        cmp     c
        jz      .digit
        ora     a
        jnz     .pad
.case:  mov     a,d
        ani     HELD_SHIFT | HELD_CAPS
        mov     a,c
        cnz     upper
        mov     c,a
        ora     a
        ret
.digit: mov     c,e
        dcr     c
        ret

; These give A = C = the code of key B with the modifiers D, with its flags.
; Clobbers: HL
look_up_character:
        mov     a,d
        ani     HELD_GRPH | HELD_CODE
        jz      look_up_plain_or_shifted
        lxi     h,grph_codes
        ani     HELD_GRPH
        jnz     .shift
        lxi     h,code_codes
.shift: mov     a,d
        rar
        sbb     a
        ani     NUMBER_OF_LEFT
        add     b
        jmp     look_up_offset

look_up_plain_or_shifted:
        lxi     h,shift_codes - NUMBER_OF_BRACKET
        mov     a,d
        rar
        jc      look_up_key
        fallthrough
look_up_plain:
        lxi     h,plain_codes
        fallthrough
look_up_key:
        mov     a,b
        fallthrough
look_up_offset:
        call    add_a_to_hl
        mov     a,m
        mov     c,a
        ora     a
        ret

; What NUM turns into 0 to 6.
number_pad:
        db      "mjkluio", 0

; The tables go by key number, a column to a line. 0 is no code.
plain_codes:
        db      "zxcvbnml"
        db      "asdfghjk"
        db      "qwertyui"
        db      "op[;',./"
        db      "12345678"
        db      "90-=", KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN
        db      ' ', BACKSPACE, TAB, ESC, SPECIAL | KEY_PASTE, SPECIAL | KEY_LABEL, SPECIAL | KEY_PRINT, CR
        db      PAUSE

shift_codes:
        db      "]:", QUOTE, "<>?"
        db      "!@#$%^&*"
        db      "()_+", 'A' & CTRL_BITS, 'F' & CTRL_BITS, 'T' & CTRL_BITS, 'B' & CTRL_BITS
        db      ' ', DELETE, TAB, ESC, SPECIAL | KEY_PASTE, SPECIAL | KEY_LABEL, SPECIAL | KEY_SHIFT_PRINT, CR
        db      CTRL_C

ctrl_arrow_codes:
        db      'Q' & CTRL_BITS, 'R' & CTRL_BITS, 'W' & CTRL_BITS, 'Z' & CTRL_BITS

grph_codes:
        db        0, 131, 132,   0, 149, 150, 129, 154
        db      133, 139,   0, 130,   0, 134,   0, 155
        db      147, 148, 143, 137, 135, 144, 145, 142
        db      152, 128,  96, 146, 140, 153, 151, 138
        db      136, 156, 157, 158, 159, 180, 176, 163
        db      123, 125,  92, 141
        ; with SHIFT
        db      224, 239, 255,   0,   0,   0, 246, 249
        db      235, 236, 237, 238, 253, 251, 244, 250
        db      231, 232, 233, 234, 252, 254, 240, 243
        db      242, 241, 126, 245,   0, 248, 247,   0
        db      225, 226, 227, 228, 229, 230,   0,   0
        db        0,   0, 124,   0

code_codes:
        db      206, 161, 162, 189,   0, 205,   0, 202
        db      182, 169, 187,   0,   0,   0, 203, 201
        db      200,   0, 198,   0,   0, 204, 184, 199
        db      183, 172, 181, 173, 160, 188, 207, 174
        db      192,   0, 193,   0,   0,   0, 196, 194
        db      195, 175, 197, 190
        ; with SHIFT
        db        0, 223, 171, 222,   0,   0, 165, 218
        db      177, 185, 215, 191,   0,   0, 219, 217
        db      216,   0, 214, 170, 186, 220, 179, 213
        db      178,   0,   0,   0, 164, 221,   0,   0
        db      208,   0, 209,   0,   0,   0, 212, 210
        db      211, 166, 167, 168
