; The menu and the built-in applications.

        include "clock.asm"
        include "menu.asm"
