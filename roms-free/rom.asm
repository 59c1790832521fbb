; The free ROM: its parts, and the bytes that each may use. The build fails if one is over its budget.

        include "common.asm"
        include "variables.asm"

        part    "Entry points", 400
        include "entry-points.asm"

        part    "Kernel and font", 5020
        include "kernel/index.asm"

        part    "Files and devices", 3900
        include "files/index.asm"

        part    "BASIC interpreter", 8500
        include "../basic/interpreter/index.asm"

        part    "BASIC PRINT USING", 700
        include "../basic/using/index.asm"

        part    "BASIC console statements", 1100
        include "../basic/console/index.asm"

        part    "BASIC file statements", 2200
        include "../basic/files/index.asm"

        part    "Decimal arithmetic", 3950
        include "../basic/numbers/index.asm"

        part    "Applications", 5940
        include "applications/index.asm"
