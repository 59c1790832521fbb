; Start-up, which sets every other part going.

        include "start-up.asm"
        include "option-rom.asm"
