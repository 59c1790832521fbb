; The system RAM that no known program relies on. The linker packs every `var` of the ROM into it.
; The gaps from FF41h to FFF3h are left out, as reset_io clears them: see kernel/variables.asm.
; No piece crosses a page, so a table can be indexed by the low byte of its address alone.

; BASIC has two caches of this size, and only one stretch of RAM holds them: the second must cross a page.
CACHE_SIZE      equ     64
line_cache      equ     0F88Eh + CACHE_SIZE

        varspace 0F605h, 0F624h
        varspace 0F62Eh, 0F639h
        varspace 0F640h, 0F648h
        varspace 0F651h, 0F652h
        varspace 0F654h, 0F656h
        varspace 0F660h, 0F661h
        varspace 0F663h, 0F674h
        varspace 0F676h, 0F678h
        varspace 0F67Eh, 0F680h
        varspace 0F88Ah, 0F88Ch
        varspace 0F88Eh, line_cache
        varspace line_cache + CACHE_SIZE, 0F923h
        varspace 0F943h, PACE
        varspace 0FA8Eh, 0FAA4h                 ; option ROMs keep the way back to their bank at FAA4h
        varspace 0FABAh, 0FABEh
        varspace 0FAC4h, 0FAC6h                 ; terminal programs use FAC2h, FAC3h and FAC6h
        varspace 0FAC7h, 0FACEh
        varspace 0FAD4h, 0FAD8h                 ; disk clients use FAD8h and FAD9h
        varspace 0FB3Ah, 0FB62h
        varspace 0FB64h, 0FB65h
        varspace 0FB66h, 0FB67h
        varspace 0FB69h, 0FB9Dh
        varspace 0FBA1h, 0FBA5h                 ; a program writes FB9Fh and FBA0h
        varspace 0FBA7h, 0FBACh
        varspace 0FBBAh, 0FBE8h
        varspace 0FBEFh, 0FC00h
        varspace 0FC00h, 0FC18h
        varspace 0FC81h, 0FC82h
        varspace 0FC85h, 0FC8Ch
        varspace 0FC8Eh, 0FC93h
        varspace 0FC9Ch, 0FCC0h
        varspace 0FFF6h, 0FFFCh
