; The free ROM: its parts, and the bytes that each may use. The build fails if one is over its budget.

        include "common.asm"
        include "variables.asm"

        part    "Kernel and font", 5700
        include "kernel/index.asm"

        part    "Files and devices", 3700
        include "files/index.asm"

        part    "BASIC interpreter", 7400
        include "../basic/interpreter/index.asm"

        part    "BASIC period pace", 340
        include "../basic/pace/index.asm"

        part    "BASIC PRINT USING", 700
        include "../basic/using/index.asm"

        part    "BASIC console statements", 1200
        include "../basic/console/index.asm"

        part    "BASIC file statements", 1900
        include "../basic/files/index.asm"

        part    "Drive 0:", 1100
        include "disk/index.asm"
        include "../basic/disk/index.asm"

        part    "Decimal arithmetic", 4100
        include "../basic/numbers/index.asm"

        part    "Applications", 5400
        include "applications/index.asm"

        part    "Start-up", 500
        include "start-up/index.asm"

        part    "Entry points", 1400
        include "entry-points/index.asm"
