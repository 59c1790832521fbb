; BASIC's statements and functions for files and devices.

        include "arguments.asm"
        include "load.asm"
        include "save.asm"
        include "machine-code.asm"
        include "housekeeping.asm"
        include "memory.asm"
        include "data-files.asm"
        include "input.asm"
