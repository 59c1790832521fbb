; The kernel: start-up, interrupts and the drivers.

        include "ports.asm"
        include "helpers.asm"
