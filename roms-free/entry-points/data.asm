; Bytes that programs read at fixed addresses. Those that the ROM also uses lie beside their code.

; A loader refuses a machine on which PEEK(100) is anything else.
        org     100
        db      107

; Texts that programs borrow.
        org     5751h
        db      "File to Upload", 0

        org     5B24h
        db      "Select: _         ", 0

        org     65D1h
        db      "match", 0

        org     670Ch
        db      "Width:", 0

; A word for lcd_select for each LCD driver, left to right and then down.
        org     7643h
        dw      001h, 002h, 004h, 008h, 010h
        dw      020h, 040h, 080h, 100h, 200h
