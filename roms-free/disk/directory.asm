; The drive's directory. A request names a file by 24 bytes, such as `PROG  .BA` and spaces, and an attribute.

DISK_NAME_SIZE  equ     24
DISK_ATTRIBUTE  equ     'F'                     ; of every Model 100 file
DISK_ENTRY_SIZE equ     DISK_NAME_SIZE+1        ; where an entry has the file's size, high byte first

SEARCH_CHOOSE   equ     0
SEARCH_FIRST    equ     1
SEARCH_NEXT     equ     2

; Out:      A = DEVICE_DISK
; Errors:   NM if no drive answers; IO
require_drive:
        call    keep_registers
        lxi     b,DISK_STATUS
        call    disk_command
        mvi     a,DEVICE_DISK
        ret

; Make FILE_NAME the name that the next requests are about, whether or not there is such a file.
; Out:      as disk_search
disk_choose:
        xra     a                               ; SEARCH_CHOOSE
        fallthrough

; In:       A = what to search for
; Out:      HL = the entry; Z and A = 0 if there is none
; Clobbers: A, BC, DE
; Errors:   AO, since a search would end the drive's one open file; IO
disk_search:
        push    psw
        mvi     c,DEVICE_DISK
        call    device_is_open
        jz      error_ao
        pop     psw
        lxi     b,(DISK_NAME_SIZE+2)<<8|DISK_DIRECTORY
        call    disk_command_with_name
        mov     a,m
        ora     a
        ret

; As disk_command, with FILE_NAME, the attribute and A as the data.
disk_command_with_name:
        push    b
        push    psw
        call    disk_scratch
        lxi     d,FILE_NAME
        mvi     b,NAME_SIZE
        call    copy_de_to_hl
        mvi     m,'.'
        inx     h
        mvi     b,FULL_NAME_SIZE-NAME_SIZE
        call    copy_de_to_hl
        mvi     b,DISK_NAME_SIZE-FULL_NAME_SIZE-1
        mvi     a,' '
        call    fill_bytes
        mvi     m,DISK_ATTRIBUTE
        inx     h
        pop     psw
        mov     m,a
        pop     b
        jmp     disk_command

; Delete the chosen file.
; Clobbers: all
; Errors:   FF, IO
disk_delete:
        lxi     b,DISK_DELETE
        jmp     disk_command
