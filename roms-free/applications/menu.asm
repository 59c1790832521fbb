; The main menu. MENU_ENTRIES lists the directory entry of each cell, and MENU_NAME is the typed text.

MENU_CELLS      equ     24
MENU_ACROSS     equ     4
MENU_CELL_WIDTH equ     10
MENU_FIRST_ROW  equ     2
MENU_NAME_LIMIT equ     9

; Column and row, for locate.
MENU_TYPED_AT   equ     9 << 8 | 8
MENU_FREE_AT    equ     24 << 8 | 8

MENU_KIND_MASK  equ     KIND_MASK | FLAG_ROM | FLAG_HIDDEN

; MENU: close every file and run the menu.
; Pinned:   5797h
stmt_menu:
        fallthrough
menu_start:
        ; Tidy up after whatever ran last.
        call    output_to_screen
        lda     edit_state
        ora     a
        jnz     edit_recover
        call    app_end
        call    memory_enter_menu
        call    forget_run
        lxi     h,menu_start
        call    app_begin
        call    clear_function_keys
        sta     LABEL_KEY_ENABLED
        sta     MENU_POSITION
        ; Draw the top row, the cells and the bottom row.
        call    show_clock_alone
        call    put_inline
        dc      "   m100 free ROM"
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
        fallthrough

; Erase the typed text, then take keys until one starts something.
menu_keys:
        lxi     h,MENU_NAME
.cut:   mvi     m,0
.show:  lxi     h,MENU_TYPED_AT
        call    locate
        lxi     h,MENU_NAME
        lxi     b,(MENU_NAME_LIMIT + 1) << 8 | '_'
        call    menu_put_field
.key:   push    h                               ; the end of the typed text
        call    run_clock_until_key
        pop     h
        call    get_key
        call    upper
        cpi     CR
        jz      menu_choose
        cpi     CTRL_U
        jz      menu_keys
        ; C = the key, B = the length of the typed text.
        mov     c,a
        mov     a,l
        sui     low MENU_NAME
        mov     b,a
        mov     a,c
        cpi     DELETE
        jz      .erase
        cpi     BACKSPACE
        jz      .erase
        cpi     ' '
        jc      menu_move
        ora     b
        cpi     ' '                             ; a space, with nothing typed
        mvi     a,KEY_RIGHT
        jz      menu_move
        ; Add the character, if there is room.
        mov     a,b
        cpi     MENU_NAME_LIMIT
        jnc     .key
        mov     m,c
        inx     h
        jmp     .cut
.erase: dcr     b
        jm      .key
        dcx     h
        jmp     .cut

; Move the bar, if the key in A is an arrow.
menu_move:
        lhld    MENU_POSITION
        inr     h                               ; the number of cells in use
        mov     c,l
        ; Work out the new position in A, from the old one in L. The arrows' codes run right, left, up, down.
        sui     KEY_RIGHT
        jc      menu_keys.show
        jz      .right
        dcr     a
        jz      .left
        dcr     a
        mvi     a,-MENU_ACROSS
        jz      .row
        mvi     a,MENU_ACROSS
.row:   add     l
        jmp     .go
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
        ; If that cell is in use, draw the old one, C, plain, and the bar on the new.
.go:    cmp     h
        jnc     menu_keys.show
        sta     MENU_POSITION
        mov     a,c
        call    menu_draw_cell
        call    menu_draw_bar
        jmp     menu_keys.show

; Start the file that was typed, or else the one under the bar.
menu_choose:
        lxi     d,MENU_NAME
        ldax    d
        ora     a
        jz      .under_bar
        call    find_file
        jz      menu_keys
        jmp     .start
.under_bar:
        lda     MENU_POSITION
        call    menu_entry
        push    h
        lxi     h,ENTRY_NAME_TEXT
        lxi     d,MENU_NAME
        mvi     b,LONGEST_NAME
        call    copy_hl_to_de
        pop     h
        ; HL = the entry. Start it as its kind requires; a return leads back to the menu.
.start: call    clear_screen
        call    app_release_errors
        lxi     b,menu_start
        push    b
        mov     a,m
        sta     LABEL_KEY_ENABLED
        ani     FLAG_TEXT | FLAG_CODE | FLAG_ROM
        jz      run_program_entry
        cpi     FLAG_TEXT
        jz      text_open_entry
        cpi     FLAG_CODE
        jz      run_code_entry
        call    file_start
        pchl

; Fill MENU_ENTRIES and set MENU_LAST_POSITION.
; Clobbers: all
menu_list_entries:
        lxi     d,MENU_ENTRIES
        lxi     b,.kinds
        ; One pass over the directory for each kind. BC = the kind, DE = the end of the list.
.kind:  lxi     h,BEFORE_ENTRIES
.entry: call    next_entry
        jz      .listed
        ldax    b
        xra     m
        ani     MENU_KIND_MASK
        jnz     .entry
        shlx
        inx     d
        inx     d
        jmp     .entry
.listed:
        inx     b
        ldax    b
        ora     a
        jnz     .kind
        ; Count them.
        mov     a,e
        sui     low MENU_ENTRIES
        rar
        cpi     MENU_CELLS                      ; programs hide entries, and show hidden ones
        jc      .count
        mvi     a,MENU_CELLS
.count: dcr     a
        sta     MENU_LAST_POSITION
        ret
.kinds: db      ROM_PROGRAM, OPTION_ROM_FLAGS, KIND_TEXT, KIND_PROGRAM, KIND_CODE, 0

; Draw the cell at MENU_POSITION in reverse.
; Clobbers: all
menu_draw_bar:
        call    reverse_video
        lda     MENU_POSITION
        call    menu_draw_cell
        jmp     normal_video

; In:       A = position
; Out:      H = the column and L = the row of its cell, as locate takes them; C = the position
; Clobbers: A
menu_cell_place:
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
        ani     SCREEN_HEIGHT - 1
        adi     MENU_FIRST_ROW
        mov     l,a
        ret

; In:       A = position
; Clobbers: all
menu_draw_cell:
        call    menu_cell_place
        call    locate
        call    put_space
        lhld    MENU_POSITION
        inr     h                               ; the number of cells in use
        mov     a,c
        cmp     h
        lxi     h,.unused
        jnc     .put
        call    menu_entry
        lxi     h,ENTRY_NAME_TEXT
.put:   lxi     b,(MENU_CELL_WIDTH - 1) << 8 | ' '
        jmp     menu_put_field
.unused:
        db      "-.-", 0

; Print a text, one more character, and spaces to fill a field.
; In:       HL = text, ended by 00h; C = the character; B = the field's width
; Out:      HL = the 00h
; Clobbers: A, BC
menu_put_field:
        mov     a,m
        inx     h
        ora     a
        jnz     .put
        dcx     h
        mov     a,c
        mvi     c,' '
.put:   put_char
        dcr     b
        jnz     menu_put_field
        ret

; In:       A = a position
; Out:      HL = the directory entry shown there, with its name at ENTRY_NAME_TEXT
; Clobbers: A, DE
menu_entry:
        add     a
        adi     low MENU_ENTRIES
        mov     e,a
        mvi     d,high MENU_ENTRIES
        lhlx
        jmp     entry_name
