; Names and macros that every part of the ROM uses.

NUL             equ     00h
CTRL_C          equ     03h
BELL            equ     07h
BACKSPACE       equ     08h
TAB             equ     09h
LF              equ     0Ah
CR              equ     0Dh
XON             equ     11h
XOFF            equ     13h
END_OF_TEXT     equ     1Ah
ESC             equ     1Bh
QUOTE           equ     22h
DELETE          equ     7Fh
CASE_BIT        equ     'a' - 'A'
LAST_OF_TEXT    equ     80h                     ; marks the last character of a `dc` text

; VALUE_TYPE is also the size of the value in a variable.
INTEGER         equ     2
STRING          equ     3
SINGLE          equ     4
DOUBLE          equ     8

; Opcodes, for code that is data.
OP_JMP          equ     0C3h
OP_RET          equ     0C9h

; The restarts. Their contracts are fixed by the software that calls them.

; Require the byte at HL to be `wanted` (else SN), then as next_char.
expect          macro   wanted
                rst     1
                db      wanted
                endm

; Step HL to the next byte that is not a blank. A = that byte; carry if it is a digit; Z at the end of a statement.
next_char       macro
                rst     2
                endm

; Z if HL = DE, carry if HL < DE. Clobbers A.
compare_hl_de   macro
                rst     3
                endm

; Print A. Keeps every register.
put_char        macro
                rst     4
                endm

; A = VALUE_TYPE - 3: Z for a string, minus for an integer, no carry for a double.
test_type       macro
                rst     5
                endm

; A = -1, 0 or 1 for the floating VALUE, with the flags to match.
test_float_sign macro
                rst     6
                endm

; Call the hook at HOOKS + offset.
hook            macro   offset
                rst     7
                db      offset
                endm

; At the period pace, wait for a cost of basic/pace/costs.asm, once or B times. Not with the tick masked. Clobbers A.
pace            macro   cost
                lda     pacing
                ani     cost
                cnz     wait_cost
                endm

pace_times_b    macro   cost
                lda     pacing
                ani     cost
                cnz     wait_cost_times
                endm

; These swallow the next instruction as their operand, which is shorter than a jump round it.

; Skips one byte. Clobbers flags.
skip1           macro
                db      0FEh                    ; CPI
                endm

; Skips one byte. Clobbers A.
skip1_losing_a  macro
                db      3Eh                     ; MVI A
                endm

; Skips two bytes. Clobbers BC.
skip2_losing_bc macro
                db      01h                     ; LXI B
                endm

; Skips two bytes. Clobbers DE.
skip2_losing_de macro
                db      11h                     ; LXI D
                endm

; Skips two bytes. Clobbers HL.
skip2_losing_hl macro
                db      21h                     ; LXI H
                endm
