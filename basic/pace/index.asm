; The period pace, at which BASIC waits so as to take as long as the factory's.

        include "costs.asm"
        include "waits.asm"
        include "setting.asm"
