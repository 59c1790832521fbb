; The waits behind the `pace` macros. They are loops, which interrupts break into as into any other work.

pacing                  var     1               ; FFh while BASIC is at work at the period pace, else 0

; Wait for the cost in A, which is not 0.
; Clobbers: A
wait_cost:
        add     a
        jnc     .short
.long:  push    psw
        mvi     a,2 * LONG_WAIT / SHORT_WAIT
        call    .short
        pop     psw
        sui     2
        jnz     .long
        ret
.short: xthl                                    ; the slowest pair of instructions that changes nothing
        xthl
        sui     2
        jnz     .short
        ret

; Wait B times, 0 meaning 256, for the cost in A.
; Clobbers: A
wait_cost_times:
        push    b
        mov     c,a
.next:  mov     a,c
        call    wait_cost
        dcr     b
        jnz     .next
        pop     b
        ret
