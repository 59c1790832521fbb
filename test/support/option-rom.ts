import { assembleText } from "../../emulator/asm/index.js";

const FRAMEWORK = `
way_back equ    0FAA4h
main    macro   address
        call    call_main
        dw      address
        endm
        jmp     start
        org     3Ch
        jmp     tick
        org     40h
        db      "TCCALLER"
        org     84h
leave:  push    psw
        push    h
        lxi     h,26C8h
        xthl
        mvi     a,0
        out     0E8h
        assert  $ == 8Eh

; Leaves beneath the return address way_back, and the word that follows the call.
call_main:
        xthl
        inx     h
        inx     h
        xthl
        push    h
        lxi     h,way_back
        xthl
        push    h
        push    d
        ldsi    6
        lhlx
        dcx     h
        dcx     h
        xchg
        lhlx
        pop     d
        xthl
        jmp     leave

tick:   main    3Ch
        ret

way_back_code:
        push    psw
        mvi     a,1
        out     0E8h
        pop     psw
        ret

start:  lxi     h,way_back_code
        lxi     d,way_back
        rept    start - way_back_code
        mov     a,m
        stax    d
        inx     h
        inx     d
        endm
        ei
`;

/**
 * An option ROM named CALLER, whose code may say `main ADDRESS` to call the main ROM with every register passed both
 * ways. It leaves its bank as those built with z88dk do, and has the main ROM serve its timer interrupts too.
 */
export function callingOptionRom(code: string): Uint8Array {
  return assembleText(`${FRAMEWORK}${code}`, { imageSize: 0x8000 }).image;
}
