; Power-on and reset: cold, warm, or resuming.

WARM_MARK_VALUE         equ     8A4Dh
LOWEST_RAM              equ     8000h
RAM_MODULE_BYTES        equ     2000h
START_UP_STACK          equ     MENU_POSITION   ; in the menu's scratch, which nothing needs across a restart
SUPPLY_SETTLING_TURNS   equ     30 * 2458 / 16  ; 30 ms
IO_STATE                equ     XOFF_RECEIVED
IO_STATE_END            equ     LCD_COLUMN + 1
DISK_SYSTEM_FLAG        equ     0FFFCh          ; not the ROM's, but reset_io is known to clear it
DEFAULT_POWER_TIME      equ     100

; Power-on and RESET.
        org     0000h
reset_entry:
        db      OP_JMP                          ; programs PEEK this address to tell the machine
        dw      start_up

; The stack is chosen before any is used, as one that is to be resumed may lie anywhere.
        org     7D33h
start_up:
        di
        ; Z if there is something to resume. The mark serves only once.
        lhld    RESUME_MARK
        lxi     d,-RESUME_MARK_VALUE & 0FFFFh
        dad     d
        mov     a,h
        ora     l
        lxi     h,0
        shld    RESUME_MARK
        lhld    RESUME_STACK
        jz      .stack
        lxi     h,START_UP_STACK
.stack: sphl
        push    psw
        ; With that flag pushed, set up the board.
        call    init_ports
        lxi     h,SUPPLY_SETTLING_TURNS
.settle:
        dcx     h
        jnk     .settle
        call    lcd_init
        ; Find the lowest module of RAM, whose first byte can be changed and put back.
        lxi     d,RAM_MODULE_BYTES
        lxi     h,LOWEST_RAM - RAM_MODULE_BYTES
.probe: dad     d
        mov     a,m
        cma
        mov     m,a
        cmp     m
        cma
        mov     m,a
        jnz     .probe
        ; Start cold if RAM has been added or taken away, was never set up, or CTRL and PAUSE are held.
        mov     b,h
        lda     RAM_BOTTOM + 1
        cmp     h
        jnz     cold_start
        lhld    WARM_MARK
        lxi     d,WARM_MARK_VALUE
        compare_hl_de
        jnz     cold_start
        call    read_modifiers
        ani     HELD_CTRL | HELD_PAUSE
        jz      cold_start
        call    BOOT_VECTOR
        call    stay_awake
        pop     psw
        jz      resume
        ; A warm start: mend what was cut short, and type the IPL name.
        call    restart_io
        call    gap_abandon
        call    files_warm_start
        lxi     h,IPL_NAME
        mov     a,m
        ora     a
        cnz     type_text
        fallthrough

; What ends every start-up that does not resume.
finish_start_up:
        call    list_option_rom
        jmp     menu_start

; Set up system RAM afresh, with no files. B = the page at which RAM starts.
cold_start:
        lxi     h,MAXRAM
.zero:  mvi     m,0
        inx     h
        jnk     .zero
        lxi     sp,START_UP_STACK
        mov     h,b
        shld    RAM_BOTTOM
        ; Copy each run: B bytes to DE.
        lxi     h,cold_values
.run:   mov     b,m
        inx     h
        mov     e,m
        inx     h
        mov     d,m
        inx     h
        call    copy_hl_to_de
        mov     a,m
        ora     a
        jnz     .run
        call    reset_hooks
        lxi     h,basic_default_keys
        call    set_function_keys
        call    save_function_keys
        call    files_cold_start
        call    write_clock
        lxi     h,WARM_MARK_VALUE
        shld    WARM_MARK
        jmp     finish_start_up

cold_run macro  address, length
        db      length
        dw      address
        endm

; What is not zero after a cold start, in runs.
cold_values:
        cold_run BOOT_VECTOR, 15
        ret                                     ; never run: this and the rest run as copies
        ds      2
        ei                                      ; WAND_VECTOR
        ret
        ds      1
        ret                                     ; UART_VECTOR
        ds      2
        ret                                     ; TICK_VECTOR
        ds      2
        db      OP_JMP                          ; POWER_DOWN_VECTOR
        dw      power_failing

        cold_run OPTION_ROM_CALL, 8
        di
        mvi     a,CONTROL_OPTION_ROM
        out     PORT_CONTROL
        rst     0
        db      0                               ; OPTION_ROM_FOUND
        db      1                               ; DIAL_SPEED

        cold_run CURSOR_ROW, 4
        db      1, 1, SCREEN_HEIGHT, SCREEN_WIDTH

        cold_run PRINT_WIDTH, 3
        db      80, "80"

        cold_run POWER_TIME, 2
        db      DEFAULT_POWER_TIME
        db      0FFh                            ; FULL_DUPLEX

        cold_run CLOCK_DIGITS + DAY_DIGIT, 9
        db      1, 0, 0, 1                      ; Sunday 1 January
        db      0, 0                            ; YEAR_DIGITS
        db      ROUND_TICKS, POWER_UNIT_ROUNDS, DEFAULT_POWER_TIME
        db      0
        noreturn

; As restart_io, and clear DISK_SYSTEM_FLAG.
reset_io:
        xra     a
        sta     DISK_SYSTEM_FLAG
        fallthrough

; Forget the state of the keyboard, the serial port and SOUND OFF, then as init_ports.
; Clobbers: A, BC, HL
restart_io:
        lxi     h,IO_STATE
        mvi     b,IO_STATE_END - IO_STATE
        call    zero_bytes
        sta     typing
        sta     WAITING_FOR_KEY
        lxi     h,KEYS_DOWN_COPY                ; a key that is still held, such as ENTER, must not count again
        mvi     b,MATRIX_COLUMNS
        dcr     a
        call    fill_bytes
        call    start_scanning
        fallthrough

; Put the 81C55, the control latch, the telephone and the clock chip at rest. Keeps the flags too.
; Clobbers: C
init_ports:
        push    psw
        mvi     a,PIO_STOP_TIMER
        out     PORT_PIO_COMMAND
        mvi     a,PB_AT_REST
        out     PORT_B
        xra     a
        sta     CONTROL_LATCH
        sta     MODEM_LATCH
        out     PORT_PHONE
        in      PORT_UART_DATA                  ; drops a stale byte
        call    mask_tick
        call    clock_rest
        call    allow_tick
        pop     psw
        ret
