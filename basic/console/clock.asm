; TIME$, DATE$ and DAY$.

CLOCK_TEXT_LENGTH       equ     8
MONTHS_IN_YEAR          equ     12

; The tens digit of each field stays below its limit. Its units may be any digit.
HOUR_TENS_LIMIT         equ     3
MINUTE_TENS_LIMIT       equ     6               ; also of the second
DAY_TENS_LIMIT          equ     4

; The six digits of a time or a date, last first. The current value is spent by then.
PARSED_DIGITS           equ     VALUE
PARSED_LAST_PAIR        equ     PARSED_DIGITS
PARSED_MIDDLE_PAIR      equ     PARSED_DIGITS + 2
PARSED_FIRST_PAIR       equ     PARSED_DIGITS + 4

; DAY$
fn_day:
        lxi     b,get_day_text
        mvi     a,DAY_NAME_LENGTH
        jmp     clock_string

; DATE$
fn_date:
        lxi     b,get_date_text
        jmp     long_clock_string

; TIME$
fn_time:
        lxi     b,get_time_text
        fallthrough

; As clock_string, for a time or a date.
long_clock_string:
        mvi     a,CLOCK_TEXT_LENGTH
        fallthrough

; The current value is a new string of A characters, which the routine at BC writes.
; Clobbers: A, BC, DE
clock_string:
        call    new_string
        call    keep_registers
        xchg
        push    b
        ret

; TIME$="hh:mm:ss"
; Errors:   SN, TM
set_time:
        expect  TK_EQUAL
        call    read_clock
        lxi     d,CLOCK_DIGITS
        call    parse_time
        jmp     write_clock

; Read a string expression of the form hh:mm:ss into six digits at DE, in the order of CLOCK_DIGITS.
; Out:      HL after it
; Clobbers: A, BC, DE
; Errors:   SN, with nothing stored
parse_time:
        push    d
        mvi     c,':'
        call    parse_three_pairs
        pop     d
        cpi     MINUTE_TENS_LIMIT
        jnc     error_sn
        lda     PARSED_LAST_PAIR + 1
        cpi     MINUTE_TENS_LIMIT
        jnc     error_sn
        lda     PARSED_FIRST_PAIR + 1
        cpi     HOUR_TENS_LIMIT
        jnc     error_sn
        push    h
        lxi     h,PARSED_DIGITS
        call    copy_6
        pop     h
        ret

; DATE$="mm/dd/yy"
; Errors:   SN, TM
stmt_date:
        expect  TK_EQUAL
        mvi     c,'/'
        call    parse_three_pairs
        cpi     DAY_TENS_LIMIT
        jnc     error_sn

        ; B = the month, which the chip counts in binary.
        push    h
        lhld    PARSED_FIRST_PAIR
        mov     a,l
.tens:  dcr     h
        jm      .month
        adi     10
        jmp     .tens
.month: mov     b,a
        dcr     a
        cpi     MONTHS_IN_YEAR
        jnc     error_sn

        ; Change the date in a fresh reading, and write that back.
        call    read_clock
        mov     a,b
        sta     CLOCK_DIGITS + MONTH_DIGIT
        lhld    PARSED_MIDDLE_PAIR
        shld    CLOCK_DIGITS + DAY_DIGIT
        lhld    PARSED_LAST_PAIR
        shld    YEAR_DIGITS
        pop     h
        jmp     write_clock

; Read a string expression of three pairs of digits, with the character C between them, into PARSED_DIGITS.
; Out:      HL after it; A = the tens of the middle pair
; Clobbers: BC, DE
; Errors:   SN
parse_three_pairs:
        push    b
        call    eval_string
        mov     a,b
        pop     b
        cpi     CLOCK_TEXT_LENGTH
        jnz     error_sn
        push    h
        lxi     h,PARSED_FIRST_PAIR + 1
        call    .pair
        call    .next_pair
        call    .next_pair
        pop     h
        lda     PARSED_MIDDLE_PAIR + 1
        ret

.next_pair:
        ldax    d
        inx     d
        cmp     c
        jnz     error_sn
.pair:  call    .digit
.digit: ldax    d
        inx     d
        sui     '0'
        mov     m,a
        dcx     h
        cpi     10
        rc
        jmp     error_sn

; DAY$="ddd"
; Errors:   SN, TM
stmt_day:
        expect  TK_EQUAL
        call    eval_string
        mov     a,b
        cpi     DAY_NAME_LENGTH
        jnz     error_sn

        ; Try each name, from the last. C = its number.
        push    h
        lxi     h,day_names + DAYS_IN_WEEK * DAY_NAME_LENGTH
        mvi     c,DAYS_IN_WEEK
.day:   dcr     c
        jm      error_sn

        ; Gather the bits in which the three letters differ.
        push    d
        push    b
        inx     d
        inx     d
        mvi     c,0
.letter:
        dcx     h
        ldax    d
        dcx     d
        xra     m
        ora     c
        mov     c,a
        dcr     b
        jnz     .letter
        pop     b
        pop     d
        ani     ~CASE_BIT & 0FFh                ; a difference of case alone is none
        jnz     .day
        call    read_clock
        mov     a,c
        sta     CLOCK_DIGITS + WEEKDAY_DIGIT
        pop     h
        jmp     write_clock
