; What is in the ROM only because existing software calls or reads it. table.ts has each address and its contract.
; A header here says what the table does not: how the contract differs from that of the ROM's own routine.

        include "data.asm"
        include "memory.asm"
        include "text.asm"
        include "screen.asm"
        include "keys.asm"
        include "files.asm"
        include "basic.asm"
        include "table.generated"
