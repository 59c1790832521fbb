; Drive 0:, a Tandy Portable Disk Drive on the serial port.

        include "exchange.asm"
        include "directory.asm"
        include "streams.asm"
