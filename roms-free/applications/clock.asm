; The clock line: `Dec 25,2085 Wed 13:04:05`.

MONTH_NAME_SIZE equ     3

; The line is made from `mm/dd/yy Wed 13:04:05`.
CLOCK_TEXT      equ     MENU_SCRATCH
CLOCK_TEXT_DAY  equ     CLOCK_TEXT + 3
CLOCK_TEXT_YEAR equ     CLOCK_TEXT + 6

; Keep the clock line up to date until a key is waiting.
; Clobbers: all, MENU_SCRATCH
; Pinned:   5D70h
run_clock_until_key:
        call    key_ready
        rnz
        call    show_clock
.wait:  call    idle
        call    key_ready
        rnz
        lda     LIVE_CLOCK_DIGITS
        lxi     h,CLOCK_DIGITS
        cmp     m
        jz      .wait
        jmp     run_clock_until_key

; Clear the screen, then as show_clock.
; Pinned:   5A12h
show_clock_alone:
        call    clear_screen
        fallthrough

; Print the clock line at the top left.
; Clobbers: all, MENU_SCRATCH
; Pinned:   5A15h
show_clock:
        call    cursor_home
        fallthrough

; Print the clock line at the cursor.
; Clobbers: all, MENU_SCRATCH
; Pinned:   5A18h
put_clock:
        ; Gather the date, the day and the time.
        lxi     h,CLOCK_TEXT
        call    get_date_text
        mvi     m,' '
        inx     h
        call    get_day_text
        xchg
        mvi     m,' '
        inx     h
        call    get_time_text
        mvi     m,0
        ; The month by its name.
        lhld    CLOCK_DIGITS + MONTH_DIGIT
        mvi     h,0
        xchg
        lxi     h,month_names - MONTH_NAME_SIZE
        dad     d
        dad     d
        dad     d
        mvi     b,MONTH_NAME_SIZE
        call    put_visible
        call    put_space
        ; The day of the month, the century, and then the rest as it stands.
        lhld    CLOCK_TEXT_DAY
        mov     a,l
        put_char
        mov     a,h
        put_char
        call    put_inline
        dc      ",20"
        lxi     h,CLOCK_TEXT_YEAR
        jmp     put_text

; Pinned:   5AE9h, where calendars read them
        org     5AE9h
month_names:
        db      "JanFebMarAprMayJunJlyAugSepOctNovDec"
