; What is in the ROM only because existing software calls or reads it. table.ts has each address and its contract.

        include "data.asm"
        include "memory.asm"
        include "text.asm"
        include "screen.asm"
        include "keys.asm"
        include "files.asm"
        include "basic.asm"
        include "table.generated"
