; BASIC's statements and functions for the screen, the keys, the clock, sound and the ports.

        include "screen.asm"
        include "graphics.asm"
        include "lines.asm"
        include "strip.asm"
        include "keys.asm"
        include "clock.asm"
        include "devices.asm"
