; PRINT USING.

        include "format.asm"
        include "number-field.asm"
