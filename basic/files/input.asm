; INPUT # and LINE INPUT #. An item is gathered in the file's own buffer, unless the cassette or the disk reads into
; that: then block 0 lends its own. Programs keep code in idle buffers and in LINE_BUFFER.

LONGEST_ITEM    equ     255

; The kinds of item, each named by the character that closes it and that blanks may follow. No file yields the
; last two.
NUMBER_ITEM     equ     ' '
QUOTED_ITEM     equ     QUOTE
PLAIN_ITEM      equ     NUL
LINE_ITEM       equ     END_OF_TEXT

; INPUT #n,v[,v...], with HL at the #
; Errors:   ID, SN, BN, CF, EF, OV
input_from_file:
        call    require_program
        call    input_file_number

        ; With the variable and its type, B, pushed, find the item's first byte. Only spaces may come before a quote.
.item:  call    find_input_target
        push    h
        push    d
        push    psw
        mov     b,a
.blank: call    first_of_item
        cpi     ' '
        jz      .blank
        mov     e,a
        mov     a,b
        cpi     STRING
        mov     a,e
        jz      .string

        ; A number is read as VAL would.
        mvi     c,NUMBER_ITEM
        call    read_item
        xchg
        call    read_number
        jmp     .store

        ; A string.
.string:
        mvi     c,PLAIN_ITEM
        cpi     QUOTE
        jnz     .text
        mov     c,a
        call    file_get_text
.text:  call    read_item
        call    string_from
.store: pop     psw
        pop     d
        pop     h
        call    store_target
        call    next_in_list
        jz      .item
        ret

; LINE INPUT #n,v$, with HL at the #
; Errors:   SN, BN, CF, EF, TM
line_input_from_file:
        call    input_file_number
        call    find_input_target
        cpi     STRING
        jnz     error_tm
        push    d
        push    h
        call    first_of_item
        mvi     c,LINE_ITEM
        call    read_item
        call    string_from
        pop     h
        pop     d
        mvi     a,STRING
        jmp     store_target

; Select the file that is read, and pass over the comma after its number.
; Clobbers: A, BC, DE
input_file_number:
        mvi     a,MODE_INPUT
        call    file_and_comma
        xchg
        shld    input_file
        xchg
        ret

; As find_target. A subscript may read another file, so this selects the first one again.
find_input_target:
        push    h
        lhld    input_file
        xthl
        call    find_target
        xthl
        shld    input_file
        pop     h
        ret

; As file_get_text.
; Errors:   EF
first_of_item:
        call    file_get_text
        rnc
        jmp     error_ef

; Read an item and what separates it from the next.
; In:       A = its first byte, or 1Ah if the file has ended; C = its kind
; Out:      DE = its text, with a 00h after it, B = its length
; Clobbers: A, HL
read_item:
        push    psw
        lhld    input_file
        ldhi    BLOCK_DEVICE
        ldax    d
        cpi     DEVICE_CAS
        jz      .lend
        cpi     DEVICE_DISK
.lend:  cz      transfer_block
        pop     psw
        ldhi    BLOCK_BUFFER
        push    d
        xchg
        mvi     b,0
        cpi     END_OF_TEXT
        cnz     gather_item
        mvi     m,NUL
        pop     d
        ret

; The rest of read_item, for a file that has not ended.
; In:       A = the first byte, C = the kind, HL = the buffer, B = 0
; Out:      HL after the text, B = its length
; Clobbers: A, DE
gather_item:
        mov     d,b                             ; the byte before this one, which is in E
.byte:  mov     e,a
        cmp     c
        jz      .closed

        ; Between quotes every byte is kept. A comma ends any other item but a line, and it drops line feeds.
        mov     a,c
        cpi     QUOTED_ITEM
        jz      .keep
        cpi     LINE_ITEM
        mov     a,e
        jz      .line
        cpi     ','
        rz
        cpi     LF
        jz      .next

        ; CR ends it, unless a line feed has just been kept.
.line:  cpi     CR
        jnz     .keep
        mov     a,d
        cpi     LF
        jnz     .line_end
.keep:  mov     m,e
        mov     d,e
        inx     h
        inr     b
        mov     a,b
        cpi     LONGEST_ITEM
        rz
.next:  call    file_get_text
        jnc     .byte
        ret

        ; After the closing character, take any spaces and then one comma or line end.
.closed:
        call    file_get_text
        cpi     ' '
        jz      .closed
        cpi     ','
        rz
        cpi     CR
        jnz     file_unget
.line_end:
        call    file_get
        cpi     LF
        rz
        jmp     file_unget
