; The addresses that existing software calls, and the routine that serves each. The linker puts the routine
; itself at an `entry` when it fits there, and a jump to it otherwise. Addresses too close together for a jump,
; the restarts and fixed data have an `org` beside their code; `pinned` checks them and `reserve` keeps room for them.
; Users' programs know these addresses by the names in m100.inc.

        reserve 0000h, 0043h                    ; restarts and interrupt entries
        reserve 0FE8h, 0FECh                    ; upper_at, upper
        reserve 14A8h, 14AFh                    ; motor_on, motor_off
        reserve 1FBEh, 1FC5h                    ; kill_text_and_pop, kill_text
        reserve 2540h, 2545h                    ; copy_6, copy_hl_to_de
        reserve 426Dh, 4273h                    ; normal_video twice, put_escape
        reserve 5AA9h, 5AAEh                    ; find_file, find_file_by_length
        reserve 5B46h, 5B68h                    ; basic_default_keys
        reserve 744Ch, 7450h                    ; plot, unplot
        reserve 7711h, 7BF1h                    ; font

; A loader refuses a machine on which PEEK(100) is anything else.
        org     100
identity_byte:
        db      107

; What a hook that is not in use points at.
        org     7FF3h
idle_hook:
        ret

; Restarts and interrupts
        pinned  0000h, reset_entry
        pinned  0008h, expect_inline_byte
        pinned  0010h, advance_text
        pinned  0018h, compare_words
        pinned  0020h, restart_4
        pinned  0024h, trap_entry
        pinned  0028h, restart_5
        pinned  002Ch, wand_entry
        pinned  0030h, restart_6
        pinned  0034h, uart_entry
        pinned  0038h, restart_7
        pinned  003Ch, tick_entry

; Screen
        entry   11A2h, put_text
        entry   1BE0h, put_visible
        entry   27B1h, put_quoted
        entry   39D4h, put_number
        entry   4222h, put_newline
        entry   4229h, put_bell
        entry   422Dh, cursor_home
        entry   4231h, clear_screen
        entry   4235h, keep_last_row
        entry   423Ah, free_last_row
        entry   423Fh, lock_scroll
        entry   4244h, unlock_scroll
        entry   4249h, show_cursor
        entry   424Eh, hide_cursor
        entry   4253h, delete_row
        entry   4258h, insert_row
        entry   425Dh, erase_to_row_end
        entry   4269h, reverse_video
        pinned  426Dh, normal_video_early
        pinned  426Eh, normal_video
        pinned  4270h, put_escape
        entry   4277h, locate_last_row
        entry   427Ch, locate
        entry   44AFh, show_cursor
        entry   457Ah, flip_cursor_cell
        entry   45D3h, clear_previous_screen
        entry   45F5h, keep_top_row
        entry   4B44h, putc
        entry   5523h, show_previous_screen
        entry   5791h, put_quoted_on_fresh_row
        entry   5A12h, show_clock_alone
        entry   5A15h, show_clock
        entry   5A18h, put_clock
        entry   5A58h, put_text
        entry   743Ch, unmask_tick
        entry   7440h, lcd_position
        pinned  744Ch, plot
        pinned  744Dh, unplot
        entry   753Bh, lcd_select
        entry   7548h, lcd_wait
        entry   765Ch, mask_tick

; Keyboard and function keys
        entry   12CBh, get_key
        entry   13A5h, label_key
        entry   13DBh, key_ready
        entry   428Ah, labels_off
        entry   42A5h, set_labels
        entry   42A8h, labels_on
        entry   463Eh, ask_line
        entry   4644h, get_line
        entry   5A79h, clear_function_keys
        entry   5A7Ch, set_function_keys
        entry   5A9Eh, redraw_labels
        entry   5D64h, get_upper_key
        entry   5F2Fh, wait_for_space
        entry   65B9h, flush_keys
        entry   6C93h, save_function_keys
        entry   6C9Ch, restore_function_keys
        entry   7242h, poll_key
        entry   7270h, key_or_break
        entry   7283h, take_break_or_pause
        entry   729Fh, break_is_down

; Printer
        entry   1470h, printer_byte
        entry   1E5Eh, print_screen
        entry   4B55h, printer_putc
        entry   6D3Fh, printer_raw

; Serial port
        entry   17E6h, com_configure
        entry   6D6Dh, com_waiting
        entry   6D7Eh, com_get
        entry   6E0Bh, com_send_xon
        entry   6E1Eh, com_send_xoff
        entry   6E32h, com_put
        entry   6E3Ah, com_put_c_and_pop
        entry   6E75h, com_set_baud
        entry   6EA6h, com_open
        entry   6ECBh, com_close
        entry   6EEFh, modem_carrier

; Telephone and terminal
        entry   52B4h, phone_take_line
        entry   52BBh, phone_hang_up
        entry   52D0h, phone_connect
        entry   5310h, wait_2_seconds
        entry   5316h, wait_periods
        entry   531Ah, wait_1_period
        entry   532Dh, phone_dial
        entry   5390h, phone_go_online
        entry   53C3h, phone_log_on
        entry   5452h, terminal_start
        entry   5455h, terminal_start
        entry   5468h, terminal_on_open_port

; Cassette
        pinned  14A8h, motor_on
        pinned  14AAh, motor_off
        entry   14B0h, tape_get_summed
        entry   14C1h, tape_put_summed
        entry   6F46h, tape_write_leader
        entry   6F5Bh, tape_put
        entry   6F85h, tape_find_sync
        entry   702Ah, tape_get

; Sound and clock
        entry   190Fh, get_time_text
        entry   192Fh, get_date_text
        entry   1962h, get_day_text
        entry   72C5h, tone
        entry   7662h, beep
        entry   7676h, click

; Files
        entry   1F3Ah, list_files
        pinned  1FBEh, kill_text_and_pop
        pinned  1FBFh, kill_text
        entry   1FD9h, kill_file
        entry   20AFh, find_entry_and_body
        entry   20ECh, free_entry
        entry   2146h, directory_refresh
        entry   2206h, make_named_text
        entry   220Fh, make_text
        entry   2239h, set_entry
        entry   2262h, directory_refresh
        entry   4C0Bh, parse_file_name
        pinned  5AA9h, find_file
        pinned  5AABh, find_file_by_length
        entry   5AE3h, file_start
        entry   6B2Dh, text_end
        entry   6B61h, insert_byte
        entry   6B6Dh, open_gap
        entry   6B9Fh, close_gap
        entry   7EACh, show_free_bytes

; System
        pinned  0FE8h, upper_at
        pinned  0FE9h, upper
        entry   1BB1h, stay_awake
        entry   21FAh, text_length
        pinned  2540h, copy_6
        pinned  2542h, copy_hl_to_de
        entry   3469h, copy_de_to_hl
        pinned  4F0Ah, zero_bytes
        entry   6BDBh, copy_up
        entry   6CD6h, reset_io
        entry   6CE0h, init_ports
        pinned  7D33h, start_up
        entry   7EC6h, reset_hooks
        pinned  7FF3h, idle_hook

; BASIC
        entry   0646h, tokenize
        entry   08DBh, error_fc
        entry   09C3h, assignment
        entry   045Dh, error
        entry   3F22h, error_om
        entry   5D53h, new_stack
        entry   5D5Dh, empty_stack
        entry   6C49h, basic_start
        entry   6C4Fh, basic_ready

; Applications
        entry   5146h, telcom_start
        entry   5797h, menu_start
        entry   5940h, text_open_entry
        entry   5B68h, addrss_start
        entry   5B6Fh, schedl_start
        entry   5BA0h, space_for_menu
        entry   5D70h, run_clock_until_key
        entry   5DEEh, text_start
        entry   5E0Fh, text_open_name
        entry   5F24h, app_await_space
        entry   5F71h, text_edit_at
