; The kernel's private state.

; The bytes below lie between the documented ones that reset_io clears, so they are kept out of the linker's
; pool. Zero is a good value for each at any time.
interruption            equ     0FF41h          ; the pending CTRL_C or PAUSE, or 0
typing_at               equ     0FF8Ah          ; word: an address in the text, or an offset in the paste buffer
escape_state            equ     0FF8Ch
scan_countdown          equ     0FF8Eh          ; ticks
scans_to_settle         equ     0FF8Fh          ; full scans still due since a key was last seen down
repeat_countdown        equ     0FF90h          ; scans; 0 while no key repeats
repeat_code             equ     0FFA3h
lcd_next                equ     0FFA4h          ; word: the row, and the x at which the next LCD driver starts
blink_countdown         equ     0FFA7h          ; ticks
alarm_second            equ     0FFA8h          ; its units digit + 1 if the last look found the alarm's time, else 0
clock_was_cut           equ     0FFA9h          ; the power went off, perhaps in the middle of a reading
key_wait                equ     0FFEBh          ; what BASIC is waiting in, where that matters to the power; else 0
WAIT_AT_PROMPT          equ     1
WAIT_IN_INPUT_FUNCTION  equ     2

; Not zero when BASIC should look for a BREAK, a PAUSE or a trap.
attention               var     1

; COM, TIME$, then F1 to F8.
trap_states             var     10
TRAP_ON                 equ     1
TRAP_STOPPED            equ     2
TRAP_PENDING            equ     4
ALARM_TRAP              equ     trap_states + 1
KEY_TRAPS               equ     trap_states + 2

; TYPING_TEXT or TYPING_PASTE while one is under way.
typing                  equ     KEY_TEXT_PENDING

; The file block that putc writes to, if it is open for output; none while the high byte is 0.
output_file             equ     CHOSEN_FILE

; A bit for each cell, set if it is reversed: REVERSE_ROW_BYTES a row, bit 0 leftmost.
reverse_cells           var     SCREEN_HEIGHT * REVERSE_ROW_BYTES

; The row and column of the cell that the blinking cursor has inverted, with CURSOR_DRAWN added to the row.
drawn_cursor            var     2

last_printed            var     1

; The bits of CONSOLE_MODE.
MODE_TERMINAL           equ     40h
MODE_EDITOR             equ     80h
MODE_RAW_KEYS           equ     MODE_TERMINAL | MODE_EDITOR

; Offsets in HOOKS.
HOOK_GET_KEY            equ     4
HOOK_KEY_READY          equ     6
HOOK_LCD                equ     8
HOOK_PRINTER            equ     10
