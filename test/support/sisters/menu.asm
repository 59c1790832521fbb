; The menu, and a prompt that knows the few commands that a host types.

STRING_SPACE    equ     256

menu:   lxi     sp,stack
        ei
        store   CURRENT_LINE,DIRECT_MODE
        xra     a
        sta     WAITING_FOR_KEY
        lxi     d,-STRING_SPACE*IS_PC_8201
        call    set_string_space
        call    clear_screen
        say     heading
        if      BANK_PORT
        in      BANK_PORT
        rrc
        rrc
        ani     3
        adi     '0'
        call    put_char                ; the bank register's two bits for RAM
        endif
        call    new_line
        mvi     a,0FFh
        sta     reverse
        say     basic_name
        xra     a
        sta     reverse
        call    list_files
        if      IS_TANDY_200
; It drops the keys of its first 0.6 s.
        lxi     b,0
.deaf:  dcx     b
        mov     a,b
        ora     c
        jnz     .deaf
        sta     KEY_COUNT
        endif
        lxi     h,line
.key:   call    take_key
        mov     m,a
        inx     h
        cpi     ENTER
        jz      start_named
        if      BANK_PORT
        dcr     b
        jnz     .key
        cpi     BANK_KEY
        jz      next_bank
        endif
        jmp     .key

heading:
        db      "Test firmware, not by Microsoft ",0
basic_name:
        db      " BASIC    ",0

list_files:
        lxi     h,USER_ENTRIES
.entry: mov     a,m
        cpi     0FFh
        rz
        ani     98h
        cpi     PROGRAM
        cz      list_file
        call    next_entry
        jmp     .entry

; Keeps: HL
list_file:
        push    h
        inx     h
        inx     h
        mvi     a,' '
        call    put_char
        mvi     b,6
        call    .letters
        mvi     a,'.'
        call    put_char
        mvi     b,2
        call    .letters
        pop     h
        ret
.letters:
        inx     h
        mov     a,m
        call    put_char
        dcr     b
        jnz     .letters
        ret

; Starts the program whose name was typed, if this menu takes names, or else BASIC.
start_named:
        call    clear_screen
        if      !BANK_PORT
        lxi     d,line
        mvi     c,CODE
        call    find_file
        lxi     h,menu
        push    h
        jnc     run_code
        endif
        lxi     d,-STRING_SPACE
        call    set_string_space
        xra     a
        sta     KEY_COUNT               ; a host may not count on what it has typed ahead
        if      !BANK_PORT
        lxi     d,line
        mvi     c,PROGRAM
        call    find_file
        cnc     run
        endif
prompt: lxi     sp,stack
        store   CURRENT_LINE,DIRECT_MODE
        if      IS_PC_8201
        lhld    CURSOR_ROW
        push    h
        mov     a,l
        store   CURSOR_ROW,100h+ROWS
        dcr     a
        lxi     h,labels
        cz      put_text                ; only on a clear screen, as this does not scroll round them
        pop     h
        shld    CURSOR_ROW
        endif
        say     ok
        lxi     h,line
.key:   call    await_key
        call    put_char
        mov     m,a
        inx     h
        cpi     ENTER
        jnz     .key
        lxi     h,prompt
        push    h
        lxi     d,line

; In: DE = a command
perform:
        mov     b,d
        mov     c,e
        lxi     h,commands
.command:
        mov     d,b
        mov     e,c
.letter:
        mov     a,m
        inx     h
        ora     a
        jz      .found
        xchg
        cmp     m
        inx     h
        xchg
        jz      .letter
.skip:  mov     a,m
        inx     h
        ora     a
        jnz     .skip
        inx     h
        inx     h
        jmp     .command
.found: dcx     h
        call    word_after
        pchl

labels: db      "Keys",0
ok:     db      "Ok",ENTER,0

; Each routine gets in DE what follows its word.
command macro   word,routine
        db      word,0
        dw      routine
        endm

commands:
        command ' ',perform
        command ':',perform
        command ENTER,done
        command 'CLS',cls
        command 'IPL',ipl
        command 'MENU',menu
        command 'LOAD"',load
        command 'RUN"',run
        command 'CLEAR 256,',clear
        if      IS_PC_8201
        command 'SAVE"',save_program
        command 'BLOAD"',run_code
        else
        command 'RUNM"',run_code
        endif
        db      0
        dw      syntax_error

syntax_error:
        say     .text
        ret
.text:  db      "?SN Error",ENTER,0

no_such_file:
        say     .text
        ret
.text:  db      "?FF Error",ENTER,0

ipl:    set_byte has_ipl,1
        ret

cls:    push    d
        call    clear_screen
        pop     d
        jmp     perform

clear:  call    read_number
        shld    HIMEM
        lxi     d,-STRING_SPACE
        jmp     set_string_space

load:   mvi     c,PROGRAM
        call    find_file
        jc      .text
        shld    PROGRAM_ENTRY
        ret
.text:  mvi     c,DOCUMENT
        call    find_file
        jc      no_such_file
        shld    loaded_entry
done:   ret

; Loads machine code, if it lies above HIMEM, and runs it.
run_code:
        mvi     c,CODE
        call    find_file
        jc      no_such_file
        call    word_after
        mov     e,m
        inx     h
        mov     d,m
        inx     h
        mov     c,m
        inx     h
        mov     b,m
        push    h
        lhld    HIMEM
        mov     a,e
        sub     l
        mov     a,d
        sbb     h
        pop     h
        jc      syntax_error
        push    h
        call    word_after
        xthl                            ; the entry address, for `copy` to return to
        inx     h
        inx     h
        inx     h
        jmp     copy

; Follows a program's links, and shows the capital letters in each line. If the last of them is a K, it then goes on
; as a terminal until ENTER: each key goes to the screen, the printer and the serial port.
run:    mvi     c,PROGRAM
        call    find_file
        jc      no_such_file
        call    word_after
.line:  mov     e,m
        inx     h
        mov     d,m
        mov     a,d
        ora     e
        jz      .listed
        push    h
        call    word_after
        shld    CURRENT_LINE
        pop     h
        inx     h
        inx     h
.byte:  inx     h
        call    compare
        jz      .ended
        mov     a,m
        sui     'A'
        cpi     26
        jnc     .byte
        mov     a,m
        mov     c,a
        call    put_char
        jmp     .byte
.ended: mvi     a,ENTER
        call    put_char
        jmp     .line
.listed:
        mov     a,c
        cpi     'K'
        rnz
        call    open_serial
.key:   call    await_key
        call    send
        mov     a,c
        call    put_char
        cpi     ENTER
        jnz     .key
        ret
