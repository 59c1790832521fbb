; The main menu. MENU_ENTRIES lists the directory entry of each cell, and MENU_NAME is the typed text.

MENU_CELLS      equ     24
MENU_ACROSS     equ     4
MENU_CELL_WIDTH equ     10
MENU_FIRST_ROW  equ     2
MENU_NAME_LIMIT equ     9
MENU_CELL_TEXT  equ     MENU_SCRATCH

; Column and row, for locate.
MENU_NOTICE_AT  equ     28 << 8 | 1
MENU_TYPED_AT   equ     9 << 8 | 8
MENU_FREE_AT    equ     24 << 8 | 8

MENU_KEY_ERASE  equ     15h
MENU_KEY_RIGHT  equ     1Ch

MENU_KIND_MASK  equ     0F8h                    ; the flags that say what an entry is and whether it shows
MENU_OPTION_ROM equ     0F0h

; Close every file and run the menu.
; Pinned:   5797h
stmt_menu:
        fallthrough
menu_start:
        call    memory_enter_menu
        call    new_stack
        call    output_to_screen
        call    reset_console
        call    clear_function_keys
        call    clear_screen
        xra     a
        sta     LABEL_KEY_ENABLED
        sta     MENU_POSITION
        mov     h,a
        mov     l,a
        shld    ERROR_EXIT
        lxi     h,MENU_NOTICE_AT
        call    locate
        call    put_inline
        dc      "m100 free ROM"
        call    menu_list_entries
        xra     a
.cell:  push    psw
        call    menu_draw_cell
        pop     psw
        inr     a
        cpi     MENU_CELLS
        jc      .cell
        call    put_inline
        dc      "Select:"
        lxi     h,MENU_FREE_AT
        call    locate
        call    show_free_bytes
        call    menu_draw_bar
        jmp     menu_forget_name

; Erase the typed text, then take keys until one starts something.
menu_forget_name:
        lxi     h,MENU_NAME
.cut:   mvi     m,0
.show:  lxi     h,MENU_TYPED_AT
        call    locate
        lxi     h,MENU_NAME
        mvi     c,'_'
        call    menu_put_field
.key:   call    menu_get_key                    ; HL stays on the end of the typed text
        cpi     CR
        jz      menu_choose
        cpi     MENU_KEY_ERASE
        jz      menu_forget_name
        mov     c,a
        mov     a,l
        sui     low MENU_NAME
        mov     b,a
        mov     a,c
        cpi     DELETE
        jz      .erase
        cpi     BACKSPACE
        jz      .erase
        jmp     menu_type_or_move
.erase: dcr     b
        jm      .key
        dcx     h
        jmp     .cut

; In:       A = C = a key, B = the length of the typed text, HL = its end
menu_type_or_move:
        cpi     ' '
        jc      menu_move
        ora     b
        cpi     ' '                             ; a space, with nothing typed
        mvi     a,MENU_KEY_RIGHT
        jz      menu_move
        mov     a,b
        cpi     MENU_NAME_LIMIT
        jnc     menu_forget_name.key
        mov     m,c
        inx     h
        jmp     menu_forget_name.cut

; Move the bar, if the key in A is an arrow.
menu_move:
        lhld    MENU_POSITION                   ; H = the last position
        inr     h
        mov     c,l
        sui     MENU_KEY_RIGHT
        jc      menu_forget_name.show
        jz      .right
        dcr     a
        jz      .left
        dcr     a
        mvi     a,-MENU_ACROSS
        jz      .row
        mvi     a,MENU_ACROSS
.row:   add     l
        cmp     h
        jc      .go
        jmp     menu_forget_name.show
.left:  ora     l
        jnz     .back
        mov     a,h
.back:  dcr     a
        jmp     .go
.right: mov     a,l
        inr     a
        cmp     h
        jc      .go
        xra     a
.go:    sta     MENU_POSITION
        mov     a,c
        call    menu_draw_cell
        call    menu_draw_bar
        jmp     menu_forget_name.show

; Start the file that was typed, or else the one under the bar.
menu_choose:
        lxi     d,MENU_NAME
        ldax    d
        ora     a
        jz      .under_bar
        call    find_file
        jz      menu_forget_name
        jmp     .start
.under_bar:
        lda     MENU_POSITION
        call    menu_cell_name
.start: call    clear_screen
        mov     a,m
        sta     LABEL_KEY_ENABLED
        lxi     b,menu_start
        push    b
        cpi     MENU_OPTION_ROM
        jz      OPTION_ROM_CALL
        add     a
        jm      text_open_entry
        add     a
        jp      run_program_entry
        add     a
        jp      run_code_entry
        call    file_start
        pchl

; Wait for a key, keeping the clock line up to date.
; Out:      A = the key, in upper case
; Clobbers: BC, DE
menu_get_key:
        push    h
.idle:  lda     LIVE_CLOCK_DIGITS
        lxi     h,CLOCK_DIGITS
        cmp     m
        jz      .wait
        call    show_clock
.wait:  hlt
        call    key_ready
        jz      .idle
        pop     h
        call    get_key
        jmp     upper

; Fill MENU_ENTRIES and set MENU_LAST_POSITION.
; Clobbers: all
menu_list_entries:
        lxi     d,MENU_ENTRIES
        lxi     b,.kinds
.kind:  lxi     h,DIRECTORY
.entry: ldax    b
        xra     m
        ani     MENU_KIND_MASK
        jnz     .next
        shlx
        inx     d
        inx     d
.next:  push    d
        ldhi    PASTE_ENTRY - UNSAVED_ENTRY
        xchg
        pop     d
        mov     a,m
        inr     a
        jnz     .entry
        inx     b
        ldax    b
        ora     a
        jnz     .kind
        mov     a,e
        sui     low (MENU_ENTRIES + 2)
        rrc
        sta     MENU_LAST_POSITION
        jmp     show_clock
.kinds: db      0B0h, MENU_OPTION_ROM, 0C0h, 80h, 0A0h, 0

; Draw the cell at MENU_POSITION in reverse.
; Clobbers: all
menu_draw_bar:
        call    reverse_video
        lda     MENU_POSITION
        call    menu_draw_cell
        jmp     normal_video

; In:       A = position
; Clobbers: all
menu_draw_cell:
        mov     c,a
        ani     MENU_ACROSS - 1
        add     a
        mov     h,a
        add     a
        add     a
        add     h                               ; times MENU_CELL_WIDTH
        inr     a
        mov     h,a
        mov     a,c
        rar
        rar
        ani     7
        adi     MENU_FIRST_ROW
        mov     l,a
        call    locate
        lda     MENU_LAST_POSITION
        cmp     c
        lxi     h,.unused
        jc      .put
        lxi     h,MENU_CELL_TEXT
        push    h
        mvi     m,' '
        ldhi    1
        mov     a,c
        call    menu_cell_name
        pop     h
.put:   mvi     c,' '
        jmp     menu_put_field
.unused:
        db      " -.-", 0

; Print a text, one more character, and spaces to fill a cell's width.
; In:       HL = text, ended by 00h; C = the character
; Out:      HL = the 00h
; Clobbers: A, BC
menu_put_field:
        mvi     b,MENU_CELL_WIDTH
.next:  mov     a,m
        inx     h
        ora     a
        jnz     .put
        dcx     h
        mov     a,c
        mvi     c,' '
.put:   put_char
        dcr     b
        jnz     .next
        ret

; Write the name of a cell's file.
; In:       A = position, DE = where
; Out:      HL = its directory entry
; Clobbers: all
menu_cell_name:
        push    d
        add     a
        adi     low MENU_ENTRIES
        mov     e,a
        mvi     d,high MENU_ENTRIES
        lhlx
        pop     d
        push    h
        inx     h
        inx     h
        inx     h
        mvi     b,6
        call    copy_hl_to_de
.trim:  dcx     d
        ldax    d
        cpi     ' '
        jz      .trim
        inx     d
        mov     a,m
        cpi     ' '
        jz      .end
        mvi     a,'.'
        stax    d
        inx     d
        mvi     b,2
        call    copy_hl_to_de
.end:   xra     a
        stax    d
        pop     h
        ret
