; The menu's entry for a ROM in the option socket.

OPTION_ROM_SIGNATURE    equ     0040h           ; "TC", then the name
OPTION_ROM_NAME_LENGTH  equ     6
OPTION_ROM_FLAGS        equ     0F0h
OPTION_ROM_READER       equ     MENU_SCRATCH

; Copied to RAM, as the system ROM is away while it runs. In: A = CONTROL_OPTION_ROM. Out: HL = the word at DE.
option_rom_reader:
        out     PORT_CONTROL                    ; never run: only its copy is
        lhlx
        xra     a
        out     PORT_CONTROL
        ret
.end:

; Drop the entry of the last start-up, and make one in the first free slot if the socket holds a ROM with a name.
; Clobbers: all
list_option_rom:
        di
        lxi     h,option_rom_reader
        lxi     d,OPTION_ROM_READER
        mvi     b,option_rom_reader.end - option_rom_reader
        call    copy_hl_to_de
        ; Go down the user's entries, freeing an option ROM's. BC = the lowest that is free, or B = 0.
        lxi     h,DIRECTORY_END
        lxi     d,-ENTRY_SIZE & 0FFFFh
.entry: dad     d
        mov     a,m
        cpi     OPTION_ROM_FLAGS
        jnz     .other
        xra     a
        mov     m,a
.other: ral
        jc      .used
        mov     b,h
        mov     c,l
.used:  mov     a,l
        cpi     low USER_ENTRIES
        jnz     .entry
        ; Look for the signature. DE = the next word of the option ROM.
        lxi     d,OPTION_ROM_SIGNATURE
        call    .read
        sta     OPTION_ROM_FOUND
        push    d
        lxi     d,'C' << 8 | 'T'
        compare_hl_de
        pop     d
        rnz
        mvi     a,0FFh
        sta     OPTION_ROM_FOUND
        ana     b
        rz                                      ; no slot is free
        ; Fill the entry at BC: the flags, the address, and then the name a word at a time.
        lxi     h,OPTION_ROM_CALL
        mvi     a,OPTION_ROM_FLAGS
        stax    b
        inx     b
.word:  call    .store
        call    .read
        mov     a,e
        cpi     OPTION_ROM_SIGNATURE + 2 + OPTION_ROM_NAME_LENGTH + 2
        jnz     .word
        lxi     h,' '                           ; like the built-in names, it ends in a space and 00h
.store: mov     a,l
        stax    b
        inx     b
        mov     a,h
        stax    b
        inx     b
        ret

        ; HL = the option ROM's word at DE, and DE after it; A = 0.
.read:  mvi     a,CONTROL_OPTION_ROM
        call    OPTION_ROM_READER
        inx     d
        inx     d
        ret
