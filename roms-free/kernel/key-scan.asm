; The tick's side of the keyboard: scanning the matrix, repeating, and filling the type-ahead buffer.
; A key's number is its column x 8 + its bit.

SCAN_TICKS              equ     3
SETTLING_SCANS          equ     2               ; a change counts once this many scans agree
MATRIX_COLUMNS          equ     9
MODIFIER_KEYS           equ     KEYS_DOWN + MATRIX_COLUMNS - 1
FIRST_REPEAT_SCANS      equ     252 / SCAN_TICKS + 1  ; the scan that finds the key counts too
NEXT_REPEAT_SCANS       equ     18 / SCAN_TICKS
KEY_BUFFER_ENTRIES      equ     32
SPECIAL_ENTRY           equ     0FFh            ; the second byte of a special key's entry

; The bits of MODIFIER_KEYS.
HELD_SHIFT              equ     01h
HELD_CTRL               equ     02h
HELD_GRPH               equ     04h
HELD_CODE               equ     08h
HELD_NUM                equ     10h
HELD_CAPS               equ     20h
HELD_PAUSE              equ     80h

PAUSE                   equ     XOFF

; Carry while SHIFT and PAUSE are held. It reads the ports, so it works with interrupts off.
; Clobbers: A
break_is_down:
        call    read_modifiers
        ani     HELD_SHIFT | HELD_PAUSE
        cpi     1
        ret

; Drive the last column of the matrix alone. A = its keys, 0 for one that is down.
read_modifiers:
        mvi     a,0FFh
        out     PORT_A
        in      PORT_B
        ani     ~PB_KEY_COLUMN_8 & 0FFh
        out     PORT_B
        in      PORT_KEYBOARD
        ret

; Stop driving the last column.
; Clobbers: A
release_modifiers:
        in      PORT_B
        ori     PB_KEY_COLUMN_8
        out     PORT_B
        ret

; Read every column, the modifiers first. KEYS_DOWN gets what is read, and KEYS_DOWN_COPY what has settled.
; Clobbers: all
scan_matrix:
        call    read_modifiers
        lxi     h,MODIFIER_KEYS
        mvi     b,NUMBER_OF_PAUSE + 1
        xra     a
        dcr     a                               ; no column of port A, and a 0 in the carry to drive the next
        ; A = the drive for port A, HL = the column in KEYS_DOWN, B = the number of the next column's first key.
.column:
        out     PORT_A
        push    psw
        in      PORT_KEYBOARD
        mov     c,m
        cma
        mov     m,a
        xra     c
        cma
        mov     c,a                             ; the keys on which this scan and the last agree
        ; A = those of them that differ from what had settled.
        ldhi    KEYS_DOWN_COPY - KEYS_DOWN
        ldax    d
        xra     m
        ana     c
        cnz     keys_changed
        mov     a,b
        cpi     NUMBER_OF_PAUSE + 1
        cz      release_modifiers               ; they were this column
        ; On to the column below, until the 0 has passed through A.
        dcx     h
        mov     a,b
        sui     8
        mov     b,a
        pop     psw
        rar
        jc      .column
        fallthrough

; Count down to the next repeat of the key that is held.
; Clobbers: all
repeat_key:
        lxi     h,repeat_countdown
        mov     a,m
        ora     a
        rz
        dcr     m
        rnz
        mvi     m,NEXT_REPEAT_SCANS
        lda     KEY_COUNT
        cpi     2
        rnc
        lda     repeat_code
        mov     c,a
        jmp     queue_c

; Act on the keys of a column that have gone down or come up.
; In:       A = their bits; B = the number of the next column's first key; HL, DE = the column's two bytes
; Clobbers: A, C
keys_changed:
        mov     c,a
        ldax    d
        xra     c
        stax    d
        push    b
        mov     a,c
        ; Shift the bits out from the top, with B = the number of each one's key.
.key:   dcr     b
        add     a
        push    psw
        cc      .changed
        pop     psw
        jnz     .key
        pop     b
        ret

        ; Key B has gone down, or has come up, which ends its repeating if it was the last one pressed.
.changed:
        call    keep_registers
        mov     a,b
        call    bit_mask
        ana     m
        mov     a,b
        lxi     h,LAST_KEY
        jnz     key_pressed
        sub     m
        rnz
        sta     repeat_countdown
        ret

; Turn a key that has gone down into an entry of the type-ahead, a BREAK, a PAUSE or a trap's event.
; In:       A = B = the key's number, HL = LAST_KEY
; Clobbers: all
key_pressed:
        cpi     NUMBER_OF_PAUSE
        jz      .counts
        cpi     NUMBER_OF_SHIFT
        rnc
        ; It is no modifier.
.counts:
        mov     m,a
        xra     a
        sta     repeat_countdown
        call    stay_awake
        call    decode_key
        jc      queue_special
        rz
        ; C = a character.
        mov     a,c
        cpi     CTRL_C
        jz      note_break
        cpi     PAUSE
        jz      note_pause
        sta     repeat_code
        mov     a,b
        cpi     NUMBER_OF_ESC                   ; neither it nor any later key repeats
        jnc     queue_c
        mvi     a,FIRST_REPEAT_SCANS
        sta     repeat_countdown
        jmp     queue_c

; A second PAUSE takes the first back. In an editor or the terminal it is a plain key.
note_pause:
        call    keys_are_raw
        jnz     queue_c
        lxi     h,interruption
        mov     a,m
        cpi     CTRL_C
        rz
        xra     c
        mov     m,a
        jmp     call_attention

; A BREAK ends a paste, and takes the place of the keys typed ahead except in an editor or the terminal.
note_break:
        sta     interruption
        sta     attention
        xra     a
        sta     typing
        call    keys_are_raw
        cz      flush_keys
        fallthrough

; Add the character C to the type-ahead, unless that is full.
; Clobbers: all
queue_c:
        mvi     b,0
        fallthrough

; The same for the entry C, B.
queue_entry:
        lxi     h,KEY_COUNT
        mov     a,m
        cpi     KEY_BUFFER_ENTRIES
        rnc
        inr     m
        add     a
        adi     low KEY_BUFFER
        mov     l,a
        mov     m,c
        inx     h
        mov     m,b
        ret

; Add the special key C to the type-ahead, unless it is a function key that a running program traps.
; Clobbers: all
queue_special:
        mvi     b,SPECIAL_ENTRY
        mov     a,c
        cpi     FUNCTION_KEY_COUNT
        jnc     queue_entry
        lxi     h,KEY_TRAPS
        call    add_a_to_hl
        call    is_direct_mode
        cnz     note_event
        jz      queue_entry
        ret

; Remember an event for the trap whose state is at HL, if it is on.
; Out:      Z if it is off
; Clobbers: A
note_event:
        mov     a,m
        ani     TRAP_ON
        rz
        mov     a,m
        ori     TRAP_PENDING
        mov     m,a
        fallthrough

; Make BASIC look up after its statement.
; Out:      NZ
; Clobbers: A
call_attention:
        ori     1
        sta     attention
        ret

; Z unless a BASIC program is running.
; Clobbers: A
is_direct_mode:
        push    h
        lhld    CURRENT_LINE
        mov     a,h
        ana     l
        inr     a
        pop     h
        ret

; NZ, and no carry, while an editor or the terminal takes every key as it is.
; Clobbers: A
keys_are_raw:
        lda     CONSOLE_MODE
        ani     MODE_RAW_KEYS
        ret
