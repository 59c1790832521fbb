; A stand-in for a sister machine's ROM, written from its description. It keeps the documented RAM layout and the habits
; that a host must allow for, and has a menu and a prompt but no BASIC. firmware.ts supplies each machine's constants.
; Routines may clobber any register that their header does not keep.

PIO_COMMAND     equ     0B8h
PORT_A          equ     0B9h
PORT_B          equ     0BAh
PORT_C          equ     0BBh
TIMER_LOW       equ     0BCh
TIMER_HIGH      equ     0BDh
PORT_B_AT_REST  equ     0EDh
POWER_OFF       equ     10h
POWER_GOOD      equ     01h             ; in the Tandy 200's port C
RP5C01_MODE     equ     9Dh
RP5C01_RAM      equ     90h
RP5C01_COUNTING equ     08h
RP5C01_RAM_PAGE equ     02h

WARM            equ     8A4Dh
RESUMES         equ     9C0Bh
DIRECT_MODE     equ     0FFFFh
ENTER           equ     13
COLUMNS         equ     40

RESUME_MARK     equ     WARM_MARK+2
HIMEM           equ     WARM_MARK+4
CURSOR_COLUMN   equ     CURSOR_ROW+1
CODE_FILES      equ     TEXT_FILES+2
FREE_MEMORY     equ     TEXT_FILES+8

; Its own variables lie where the layout names nothing.
own             equ     PROGRAM_START+10h
saved_bank      equ     own             ; the PC-8201A's, in bank 1
reverse         equ     own+1           ; FFh to draw in reverse video
last_key        equ     own+2
scan_countdown  equ     own+3
lcd_top         equ     own+4           ; word
loaded_entry    equ     own+6           ; word: what LOAD named
has_ipl         equ     own+8
line            equ     own+9           ; 100 bytes
stack           equ     own+180

put     macro   port,value
        mvi     a,value
        out     port
        endm

store   macro   address,value
        lxi     h,value
        shld    address
        endm

; Z if the word at `address` is `value`.
is_word macro   address,value
        lhld    address
        lxi     d,value
        call    compare
        endm

say     macro   text
        lxi     h,text
        call    put_text
        endm

        org     0
        jmp     start
        org     24h
        jmp     power_fails
        org     34h
        jmp     byte_arrives
        org     3Ch
        jmp     tick

        org     100h
        include "keys.asm"
        include "screen.asm"
        include "ports.asm"
        include "files.asm"
        include "menu.asm"
        include "tables.asm"

; Z if HL = DE.
; Keeps: BC, DE, HL
compare:
        mov     a,h
        cmp     d
        rnz
        mov     a,l
        cmp     e
        ret

; Copies BC bytes, at least one, from HL to DE, and leaves both past them.
copy:   mov     a,m
        stax    d
        inx     h
        inx     d
        dcx     b
        mov     a,b
        ora     c
        jnz     copy
        ret

; Sets the bytes from HL up to DE to C.
fill:   mov     m,c
        inx     h
        call    compare
        jnz     fill
        ret

power_on:
        put     PIO_COMMAND,43h
        put     PORT_B,PORT_B_AT_REST
        if      IS_TANDY_200
        in      PORT_C
        ani     POWER_GOOD
        jz      power_on
        put     RP5C01_MODE,RP5C01_COUNTING | RP5C01_RAM_PAGE
        in      RP5C01_RAM
        ani     0Ch
        out     BANK_PORT
        endif
        if      IS_PC_8201
        lxi     sp,stack+40
        is_word WARM_MARK,WARM
        jnz     enter_bank
        lda     saved_bank
        out     BANK_PORT
        endif
enter_bank:
        lxi     sp,stack+40             ; above the one that is resumed
        is_word WARM_MARK,WARM
        jz      .warm
; A host that reads where the layout names nothing gets rubbish, and one that writes there is found out.
        lxi     h,WARM_MARK
.spoil: mvi     m,UNDOCUMENTED
        inx     h
        mov     a,h
        ora     l
        jnz     .spoil
        call    cold_start
.warm:  call    start_lcd
        call    start_tick
        is_word RESUME_MARK,RESUMES
        jnz     warm_start
        store   RESUME_MARK,0
        call    redraw
        lhld    RESUME_STACK
        sphl
        jmp     end_interrupt

warm_start:
        lda     has_ipl
        ora     a
        jz      menu
        call    clear_screen
        store   CURRENT_LINE,10
        ei
.run:   jmp     .run

; Goes to the menu of the next bank that is fitted.
        if      BANK_PORT
next_bank:
        di
        in      BANK_PORT
.next:  adi     4
        ani     0Ch
        if      IS_PC_8201
        cpi     04h                     ; selects nothing, which stops MAME
        jz      .next
        endif
        out     BANK_PORT
        mov     b,a
        lxi     h,reverse
        mvi     m,0
        mov     a,m
        ora     a
        mov     a,b
        jnz     .next
        if      IS_TANDY_200
        out     RP5C01_RAM
        else
        put     BANK_PORT,0
        mov     a,b
        sta     saved_bank
        out     BANK_PORT
        endif
        jmp     enter_bank
        endif

power_fails:
        push    psw
        push    b
        push    d
        push    h
        if      IS_TANDY_200
        in      PORT_C
        ani     POWER_GOOD
        jnz     end_interrupt
        endif
        if      LEAVES_A_WORD
        push    h
        endif
        lxi     h,0
        dad     sp
        shld    RESUME_STACK
        store   RESUME_MARK,RESUMES
        put     PORT_B,PORT_B_AT_REST | POWER_OFF
        hlt

end_interrupt:
        pop     h
        pop     d
        pop     b
        pop     psw
        ei
        ret

; The address by which a host knows the machine.
        org     START_ADDRESS
start:  jmp     power_on
