; The system RAM that no known program relies on. The linker packs every `var` of the ROM into it.
; The gaps from FF41h to FFF3h are left out, as reset_io clears them: see kernel/variables.asm.
; No piece crosses a page, so a table can be indexed by the low byte of its address alone.

        varspace 0F605h, 0F624h
        varspace 0F62Ch, 0F639h
        varspace 0F640h, 0F648h
        varspace 0F651h, 0F652h
        varspace 0F654h, 0F656h
        varspace 0F660h, 0F674h
        varspace 0F676h, 0F678h
        varspace 0F67Eh, 0F680h
        varspace 0F88Ah, 0F88Ch
        varspace 0F88Eh, 0F900h
        varspace 0F900h, 0F923h
        varspace 0F932h, 0F933h
        varspace 0F943h, PACE
        varspace 0FA8Eh, 0FAADh
        varspace 0FABAh, 0FABEh
        varspace 0FAC2h, 0FACEh
        varspace 0FAD4h, 0FADAh
        varspace 0FB3Ah, 0FB65h
        varspace 0FB66h, 0FB67h
        varspace 0FB69h, 0FBA5h
        varspace 0FBA7h, 0FBACh
        varspace 0FBBAh, 0FC00h
        varspace 0FC00h, 0FC18h
        varspace 0FC81h, 0FC82h
        varspace 0FC85h, 0FC93h
        varspace 0FC9Ch, 0FCC0h
        varspace 0FFF6h, 0FFFCh
