; File specifications: [DEVICE:]NAME[.EX]

; The device codes, which programs read from the file blocks.
DEVICE_LCD      equ     0FFh
DEVICE_CRT      equ     0FEh
DEVICE_CAS      equ     0FDh
DEVICE_COM      equ     0FCh
DEVICE_WAND     equ     0FBh
DEVICE_LPT      equ     0FAh
DEVICE_MDM      equ     0F9h
DEVICE_RAM      equ     0F8h
DEVICE_DISK     equ     0F7h

DEVICE_NAME_SIZE        equ     4
FILE_EXTENSION          equ     FILE_NAME+NAME_SIZE
EXTENSION_BA            equ     'B'|'A'<<8
EXTENSION_DO            equ     'D'|'O'<<8
EXTENSION_CO            equ     'C'|'O'<<8

SEEN_DOT        equ     1
SEEN_DEVICE     equ     2

; The device of the last specification.
file_device     var     1

; In the order of their codes, from DEVICE_DISK up.
device_names:
        db      "0   RAM MDM LPT WANDCOM CAS CRT LCD "

; As parse_file_name, for text that 00h ends.
parse_name_text:
        call    text_length
        fallthrough

; Take a specification apart.
; In:       HL = its text, E = its length
; Out:      FILE_NAME; A = file_device, which is DEVICE_RAM with Z if none was named
; Errors:   NM, also for 0: if no drive answers; FC for a device that is not fitted
parse_file_name:
        call    keep_registers
        ; Copy characters from HL to DE. B = how many are left, plus one; C = the SEEN bits.
        mov     b,e
        inr     b
        mvi     c,0
        mvi     a,DEVICE_RAM
.name:  sta     file_device
        call    blank_file_name
        lxi     d,FILE_NAME
.char:  dcr     b
        jz      .end
        call    upper_at
        inx     h
        stax    d                               ; FILE_NAME has a ninth byte, for what is left over
        cpi     '.'
        jz      .dot
        sui     ':'
        ora     c
        jz      .device
.keep:  mov     a,e
        cpi     low (FILE_NAME+FULL_NAME_SIZE)
        jz      .char
        inx     d
        jmp     .char

        ; A dot: go on in the extension.
.dot:   lda     file_device
        cpi     DEVICE_CAS
        jz      .named
        cpi     DEVICE_RAM+1
        jnc     .keep                           ; the other devices have no names to get wrong
.named: mov     a,c
        ani     SEEN_DOT
        jnz     error_nm
        inr     c
        mvi     a,' '
        stax    d
        mov     a,e
        sui     low (FILE_NAME+1)               ; a dot follows one to six characters
        cpi     NAME_SIZE
        lxi     d,FILE_EXTENSION
        jc      .char
        jmp     error_nm

        ; A first colon: what was copied names a device. Look it up, with its code in C, and start the name afresh.
.device:
        mvi     a,' '
        stax    d
        mov     a,e
        cpi     low (FILE_NAME+DEVICE_NAME_SIZE+1)
        jnc     error_nm
        push    h
        push    b
        lxi     h,device_names
        mvi     c,DEVICE_DISK
.try:   ldhi    DEVICE_NAME_SIZE
        push    d
        lxi     d,FILE_NAME
        mvi     b,DEVICE_NAME_SIZE
        call    compare_bytes
        pop     h
        jz      .known
        inr     c
        jnz     .try
        jmp     error_nm
.known: mov     a,c
        pop     b
        pop     h
        mvi     c,SEEN_DEVICE
        cpi     DEVICE_DISK
        cz      require_drive
        cpi     DEVICE_CRT
        jz      error_fc
        cpi     DEVICE_WAND
        jnz     .name
        jmp     error_fc

        ; With no device, a name may not start with a digit or anything below one.
.end:   mov     a,c
        ani     SEEN_DEVICE
        lda     file_device
        rnz
        lda     FILE_NAME
        cpi     ':'+1
        jc      error_nm
        xra     a
        mvi     a,DEVICE_RAM
        ret

; Fill FILE_NAME with spaces.
; Clobbers: A
blank_file_name:
        call    keep_registers
        lxi     h,FILE_NAME
        mvi     b,FULL_NAME_SIZE
        mvi     a,' '
        jmp     fill_bytes

; Give FILE_NAME an extension, if it has none.
; In:       DE = the extension, its first letter in E
; Out:      Z if that is its extension now
; Clobbers: A, HL
default_extension:
        lhld    FILE_EXTENSION
        mov     a,l
        cpi     ' '
        jnz     .given
        mov     h,d
        mov     l,e
        shld    FILE_EXTENSION
.given: compare_hl_de
        ret

; FILE_NAME must end in DO, or in nothing, which becomes DO.
; Clobbers: A, DE, HL
; Errors:   NM
require_text_extension:
        lxi     d,EXTENSION_DO
        call    default_extension
        rz
        jmp     error_nm
