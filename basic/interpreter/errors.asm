; Raising and reporting errors.

ERR_NF          equ     1
ERR_SN          equ     2
ERR_RG          equ     3
ERR_OD          equ     4
ERR_FC          equ     5
ERR_OV          equ     6
ERR_OM          equ     7
ERR_UL          equ     8
ERR_BS          equ     9
ERR_DD          equ     10
ERR_DIV0        equ     11
ERR_ID          equ     12
ERR_TM          equ     13
ERR_OS          equ     14
ERR_LS          equ     15
ERR_ST          equ     16
ERR_CN          equ     17
ERR_IO          equ     18
ERR_NR          equ     19
ERR_RW          equ     20
ERR_UE          equ     21
ERR_MO          equ     22
ERR_IE          equ     50
ERR_BN          equ     51
ERR_FF          equ     52
ERR_AO          equ     53
ERR_EF          equ     54
ERR_NM          equ     55
ERR_DS          equ     56
ERR_FL          equ     57
ERR_CF          equ     58

error_code      var     1                       ; ERR
error_line      var     2                       ; ERL

; Two letters for each code: up to ERR_MO, and then from ERR_IE.
error_names:
        db      "NFSNRGODFCOVOMULBSDD/0IDTMOSLSSTCNIONRRWUEMO"
        db      "IEBNFFAOEFNMDSFLCF"

; One link of the chain below, which skips the next link.
raises          macro   code
                mvi     e,code
                skip2_losing_bc
                fallthrough
                endm

error_nf:       raises  ERR_NF
error_rg:       raises  ERR_RG
error_od:       raises  ERR_OD
error_ov:       raises  ERR_OV
error_om:       raises  ERR_OM
error_ul:       raises  ERR_UL
error_bs:       raises  ERR_BS
error_dd:       raises  ERR_DD
error_div0:     raises  ERR_DIV0
error_id:       raises  ERR_ID
error_tm:       raises  ERR_TM
error_os:       raises  ERR_OS
error_ls:       raises  ERR_LS
error_st:       raises  ERR_ST
error_cn:       raises  ERR_CN
error_io:       raises  ERR_IO
error_nr:       raises  ERR_NR
error_rw:       raises  ERR_RW
error_mo:       raises  ERR_MO
error_bn:       raises  ERR_BN
error_ff:       raises  ERR_FF
error_ao:       raises  ERR_AO
error_ef:       raises  ERR_EF
error_nm:       raises  ERR_NM
error_ds:       raises  ERR_DS
error_fl:       raises  ERR_FL
error_cf:       raises  ERR_CF
error_fc:       raises  ERR_FC
error_sn:
        mvi     e,ERR_SN
        fallthrough

; Raise the error whose code is in E, from any depth of stack. While ERROR_EXIT is not 0, it is jumped to
; with the code, the stack at statement level and output back on the screen.
error:
        lhld    CURRENT_LINE
        fallthrough

; As error, blaming the line whose number is in HL.
error_in_line:
        ; Unwind to the statement's level. An application takes its errors itself.
        shld    error_line
        lhld    frame_top
        sphl
        call    abandon_statement
        lhld    ERROR_EXIT
        mov     a,h
        ora     l
        jnz     call_hl

        ; Note the error. Only one in a program line can be trapped.
        call    abandon_transfer
        mov     a,e
        sta     error_code
        call    end_printer_line
        call    is_direct_mode
        jz      report_error
        lhld    error_line
        shld    dot_line
        jmp     trap_or_report_error

; Print the message for error_code and error_line, and go to the prompt. CONT will retry the statement.
report_error:
        lhld    statement_text
        call    note_continuation
        xra     a
        sta     in_handler
        call    fresh_row
        mvi     a,'?'
        put_char

        ; Find the name: the codes from ERR_IE follow ERR_MO in the table, and any without a name is UE.
        lda     error_code
        cpi     ERR_MO + 1
        jc      .named
        sui     ERR_IE
        cpi     ERR_CF - ERR_IE + 1
        jc      .file
        mvi     a,ERR_UE - (ERR_MO + 1)
.file:  adi     ERR_MO + 1
.named: add     a
        lxi     h,error_names - 2
        call    add_a_to_hl
        mov     a,m
        put_char
        inx     h
        mov     a,m
        put_char
        call    put_inline
        dc      " Error"
        lhld    error_line
        jmp     end_message

; Finish a message with the line number in HL, unless that means direct mode, and go to the prompt.
end_message:
        inx     h
        jk      basic_ready
        dcx     h
        call    put_inline
        dc      " in "
        call    put_number
        jmp     basic_ready

; Drop the wait for keys, the unfinished strings and the redirected output of a statement that was cut short.
; Clobbers: A
abandon_statement:
        call    end_key_wait
        mvi     a,NO_TEMPORARY
        sta     temporary_top
        jmp     output_to_screen

; ERROR n
; Errors:   FC for 0
stmt_error:
        call    eval_nonzero_byte
        jmp     error

; ERR
fn_err:
        lda     error_code
        push    h
        call    return_byte
        pop     h
        ret

; ERL
fn_erl:
        push    h
        lhld    error_line
        call    unsigned_to_value
        pop     h
        ret
