; The kernel: interrupts, power and the drivers.

        include "ports.asm"
        include "variables.asm"
        include "helpers.asm"
        include "pace.asm"
        include "power.asm"
        include "interrupts.asm"
        include "lcd.asm"
        include "cursor.asm"
        include "screen.asm"
        include "console.asm"
        include "output.asm"
        include "function-keys.asm"
        include "key-codes.asm"
        include "key-scan.asm"
        include "key-input.asm"
        include "line-editor.asm"
        include "clock.asm"
        include "sound.asm"
        include "printer.asm"
        include "uart.asm"
        include "telephone.asm"

; Pinned:   7711h, where programs read it
        org     7711h
font:
        include "../font/font.generated"
