; BEEP, SOUND, POWER, INP and OUT.

HIGHEST_PITCH_VALUE     equ     3FFFh
SHORTEST_POWER_TIME     equ     10
OP_IN                   equ     0DBh
OP_OUT                  equ     0D3h

; The 8085 takes a port's number only from the instruction, so that is made here.
port_instruction        var     3

; BEEP
stmt_beep       equ     beep

; SOUND pitch,length, SOUND ON and SOUND OFF
; Errors:   SN, FC
stmt_sound:
        sui     TK_ON
        jz      .switch
        cpi     (TK_OFF - TK_ON) & 0FFh
        jz      .switch
        call    eval_int
        mov     a,d
        cpi     high HIGHEST_PITCH_VALUE + 1
        jnc     error_fc
        push    d
        call    comma_byte
        mov     b,e
        pop     d
        jmp     tone
.switch:
        sta     SOUND_IS_OFF
        next_char
        ret

; POWER time, POWER CONT, POWER OFF and POWER OFF,RESUME
; Errors:   SN, FC
stmt_power:
        cpi     TK_OFF
        jz      .off
        sui     TK_CONT
        jnz     .time
        mov     e,a
        next_char
        jmp     .set
.time:  call    eval_byte
        mov     a,e
        cpi     SHORTEST_POWER_TIME
        jc      error_fc
.set:   mov     a,e
        sta     POWER_TIME
        jmp     stay_awake
.off:   next_char
        jz      power_off
        expect  ','
        expect  TK_RESUME
        jnz     error_sn
        jmp     suspend

; INP(port)
; Errors:   TM, OV, FC
fn_inp:
        call    to_byte
        mvi     d,OP_IN
        call    use_port
        jmp     return_byte

; OUT port,byte
; Errors:   SN, TM, OV, FC
stmt_out:
        call    eval_byte
        push    d
        call    comma_byte
        mov     a,e
        pop     d
        mvi     d,OP_OUT
        fallthrough

; Carry out the instruction D on port E, with A.
use_port:
        push    h
        lxi     h,port_instruction + 2
        mvi     m,OP_RET
        dcx     h
        mov     m,e
        dcx     h
        mov     m,d
        xthl
        ret
