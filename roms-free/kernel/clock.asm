; The uPD1990 clock, and the year, which it lacks.

CLOCK_HOLD              equ     0
CLOCK_SHIFT             equ     1
CLOCK_SET               equ     2
CLOCK_READ              equ     3
CLOCK_PULSE_256_HZ      equ     5

; Offsets in CLOCK_DIGITS, of the units where there are two digits.
HOUR_DIGIT              equ     4
DAY_DIGIT               equ     6
WEEKDAY_DIGIT           equ     8
MONTH_DIGIT             equ     9
CLOCK_DIGIT_COUNT       equ     10
TIME_DIGIT_COUNT        equ     6

DAYS_IN_WEEK            equ     7
DAY_NAME_LENGTH         equ     3
CLOCK_SETTLING_TURNS    equ     10              ; with the calls round them, 200 T

; Bring CLOCK_DIGITS up to date.
; Clobbers: A
read_clock:
        call    keep_registers
        call    mask_tick
        call    look_at_clock
        lxi     h,LIVE_CLOCK_DIGITS
        lxi     d,CLOCK_DIGITS
        mvi     b,CLOCK_DIGIT_COUNT
        call    copy_hl_to_de
        jmp     unmask_tick

; Set the clock from CLOCK_DIGITS, which are then read back.
; Clobbers: A
write_clock:
        call    keep_registers
        call    mask_tick
        lxi     h,CLOCK_DIGITS
        call    exchange_clock_digits
        mvi     a,CLOCK_SET
        call    clock_command
        xra     a
        sta     LIVE_CLOCK_DIGITS + MONTH_DIGIT ; an earlier month that was set is no new year
        jmp     read_clock

; Bring LIVE_CLOCK_DIGITS up to date, and the year if the month has gone back. The tick must be masked.
; Clobbers: all
look_at_clock:
        lda     LIVE_CLOCK_DIGITS + MONTH_DIGIT
        mov     b,a
        ; B = the month at the last look. Read the chip, and again if the power went off meanwhile.
.again: xra     a
        sta     clock_was_cut
        mvi     a,CLOCK_READ
        call    clock_command
        lxi     h,LIVE_CLOCK_DIGITS
        call    exchange_clock_digits
        call    clock_rest
        lda     clock_was_cut
        ora     a
        jnz     .again
        ; HL = the month just read.
        dcx     h
        mov     a,m
        cmp     b
        rnc
        lxi     h,YEAR_DIGITS
        call    .count
        rnz
        inx     h
        ; Step the digit at HL. Z if it carries.
.count: inr     m
        mov     a,m
        sui     10
        rnz
        mov     m,a
        ret

; Shift the ten digits at HL into the chip's register, and what it held into their place.
; Out:      HL after them
; Clobbers: A, C, DE
exchange_clock_digits:
        mvi     a,CLOCK_SHIFT
        call    clock_command
        lxi     d,CLOCK_DIGIT_COUNT << 8 | CLOCK_SETTLING_TURNS
.settle:
        dcr     e
        jnz     .settle
        ; D = the digits left. The bits of E go out at the bottom as the chip's come in at the top.
.digit: mov     e,m
        mvi     c,4
.bit:   in      PORT_C
        rar
        mov     a,e
        rar
        mov     e,a
        sbb     a
        ani     PA_CLOCK_DATA
        out     PORT_A
        ori     PA_CLOCK_SHIFT
        out     PORT_A
        dcr     c
        jnz     .bit
        ; The digit that came in is the high half of E.
        mov     a,e
        rrc
        rrc
        rrc
        rrc
        ani     0Fh
        mov     m,a
        inx     h
        dcr     d
        jnz     .digit
        ret

; Leave the chip counting, and deaf to port A. MAME's model forgets the pulse rate on a hold, so it is sent again.
; Clobbers: A, C
clock_rest:
        mvi     a,CLOCK_HOLD
        call    clock_command
        mvi     a,CLOCK_PULSE_256_HZ
        fallthrough

; Give the chip the command in A.
; Clobbers: A, C
clock_command:
        mvi     c,CONTROL_CLOCK_STROBE
        fallthrough

; Put A on port A, and pulse the bit C of the control latch.
; Clobbers: A
strobe_port_a:
        out     PORT_A
        lda     CONTROL_LATCH
        ora     c
        out     PORT_CONTROL
        xra     c
        nop                                     ; the clock needs 17 T
        out     PORT_CONTROL
        ret

; Write the time at HL as hh:mm:ss.
; Out:      HL after it
; Clobbers: all
get_time_text:
        call    read_clock
        lxi     d,CLOCK_DIGITS + HOUR_DIGIT + 1
        mvi     c,':'
        call    write_digit_pair_and_c
        call    write_digit_pair_and_c
        fallthrough

; Write the digit at DE and the one below it as characters at HL.
; Out:      DE below them, HL after them
; Clobbers: A
write_digit_pair:
        call    .digit
.digit: ldax    d
        dcx     d
        adi     '0'
        mov     m,a
        inx     h
        ret

; The same, then the character C.
write_digit_pair_and_c:
        call    write_digit_pair
        mov     m,c
        inx     h
        ret

; Write the date at HL as mm/dd/yy.
; Out:      HL after it
; Clobbers: all
get_date_text:
        call    read_clock
        lda     CLOCK_DIGITS + MONTH_DIGIT
        ; The month is binary, unlike the rest.
        mvi     m,'0'
        cpi     10
        jc      .units
        inr     m
        sui     10
.units: inx     h
        adi     '0'
        mov     m,a
        inx     h
        mvi     c,'/'
        mov     m,c
        inx     h
        lxi     d,CLOCK_DIGITS + DAY_DIGIT + 1
        call    write_digit_pair_and_c
        lxi     d,YEAR_DIGITS + 1
        jmp     write_digit_pair

; Write the three letters of the weekday at HL.
; Out:      DE after them
; Clobbers: all
get_day_text:
        call    read_clock
        xchg
        lxi     h,CLOCK_DIGITS + WEEKDAY_DIGIT
        mov     a,m
        add     a
        add     m
        lxi     h,day_names
        call    add_a_to_hl
        mvi     b,DAY_NAME_LENGTH
        jmp     copy_hl_to_de

; Pinned:   1978h, where programs read them
        org     1978h
day_names:
        db      "SunMonTueWedThuFriSat"
