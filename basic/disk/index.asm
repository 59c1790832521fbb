; What BASIC's file statements do for drive 0:.

        include "housekeeping.asm"
        include "programs.asm"
