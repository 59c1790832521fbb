; m100.inc: the addresses of the Model 100's ROM that the free ROM serves, and the documented system RAM.
; A register that is neither a result nor under Keeps is undefined; F is the flags. A text ends in 00h.
; A note for several names takes them in order. A name that ends in _ALT is a second address for the same routine.

; ==== Restarts and interrupts ====

; A warm start: the files are kept, and the menu appears.
; Does not return.
ROM_RESET                       equ     0000h

; rst 1, with one byte after it: ?SN unless the byte at HL is that one; then as ROM_RST_NEXT_CHAR.
; Keeps: BC DE
ROM_RST_EXPECT                  equ     0008h

; rst 2: step HL to the next byte that is no space, tab or LF, and load A. Carry for a digit, Z for : or 00h.
; Keeps: BC DE
ROM_RST_NEXT_CHAR               equ     0010h

; rst 3: Z if HL = DE, carry if HL < DE.
; Keeps: BC DE HL
ROM_RST_COMPARE                 equ     0018h

; rst 4: as ROM_PUT_CHAR.
; Keeps: all
ROM_RST_PUT_CHAR                equ     0020h

; rst 5: A = SYS_VALUE_TYPE - 3. Minus for an integer, Z for a string, no carry for a double.
; Keeps: BC DE HL
ROM_RST_VALUE_TYPE              equ     0028h

; rst 6: A = FFh, 0 or 1 for the sign of the floating value at SYS_VALUE.
; Keeps: BC DE HL
ROM_RST_VALUE_SIGN              equ     0030h

; rst 7, with one byte after it: call the hook at that offset from SYS_HOOKS.
; Keeps: all
ROM_RST_HOOK                    equ     0038h

; The interrupts, which are not for calling. Each goes through the SYS_..._VECTOR of its name.
ROM_INT_POWER_DOWN              equ     0024h
ROM_INT_WAND                    equ     002Ch
ROM_INT_UART                    equ     0034h
ROM_INT_TICK                    equ     003Ch

; ==== Screen ====

; Print A as PRINT would; on the printer while SYS_OUTPUT_TO_PRINTER is not 0.
; Keeps: all
ROM_PUT_CHAR                    equ     4B44h

; Print the text at HL. HL ends on its 00h, and A = 0.
; Keeps: BC DE
ROM_PUT_TEXT                    equ     11A2h
ROM_PUT_TEXT_ALT                equ     5A58h

; Print the text at HL, up to a 00h or a double quote.
ROM_PUT_QUOTED                  equ     27B1h

; The same, on a new row unless the cursor is in the first column.
ROM_PUT_QUOTED_ON_FRESH_ROW     equ     5791h

; Print B bytes from HL, control codes as spaces.
ROM_PUT_VISIBLE                 equ     1BE0h

; Print HL in decimal, unsigned and without blanks.
ROM_PUT_NUMBER                  equ     39D4h

; Print CR and LF; the bell.
; Keeps: BC DE HL F
ROM_PUT_NEWLINE                 equ     4222h
ROM_PUT_BELL                    equ     4229h

; Print ESC, then A.
; Keeps: all
ROM_PUT_ESCAPE                  equ     4270h

; Clear the screen; only move the cursor to its top left.
; Keeps: BC DE HL F
ROM_CLEAR_SCREEN                equ     4231h
ROM_CURSOR_HOME                 equ     422Dh

; Move the cursor to column H and row L, both from 1.
; Keeps: BC DE HL
ROM_LOCATE                      equ     427Ch

; Move the cursor to the start of the last row.
ROM_LOCATE_LAST_ROW             equ     4277h

; Turn the cursor on; off.
; Keeps: BC DE HL F
ROM_SHOW_CURSOR                 equ     4249h
ROM_SHOW_CURSOR_ALT             equ     44AFh
ROM_HIDE_CURSOR                 equ     424Eh

; Print light on dark from now on; dark on light again.
; Keeps: BC DE HL F
ROM_REVERSE_VIDEO               equ     4269h
ROM_NORMAL_VIDEO                equ     426Eh
ROM_NORMAL_VIDEO_ALT            equ     426Dh

; Keep the last row out of scrolling; let it back in.
; Keeps: BC DE HL F
ROM_KEEP_LAST_ROW               equ     4235h
ROM_FREE_LAST_ROW               equ     423Ah

; Turn scrolling off; on.
; Keeps: BC DE HL F
ROM_LOCK_SCROLL                 equ     423Fh
ROM_UNLOCK_SCROLL               equ     4244h

; Delete the cursor's row; insert a blank one there; erase from the cursor to the row's end.
; Keeps: BC DE HL F
ROM_DELETE_ROW                  equ     4253h
ROM_INSERT_ROW                  equ     4258h
ROM_ERASE_TO_ROW_END            equ     425Dh

; Print the date and time as the menu does: at the cursor; at the top left; on a cleared screen.
ROM_PUT_CLOCK                   equ     5A18h
ROM_SHOW_CLOCK                  equ     5A15h
ROM_CLEAR_AND_SHOW_CLOCK        equ     5A12h

; Keep them up to date at the top left until a key waits.
ROM_RUN_CLOCK_UNTIL_KEY         equ     5D70h

; Fill SYS_PREVIOUS_SCREEN with spaces, if bit 6 of SYS_CONSOLE_MODE is set.
; Keeps: DE HL
ROM_CLEAR_PREVIOUS_SCREEN       equ     45D3h

; Add the top row to the rows there; show them until a key, which is dropped.
ROM_KEEP_TOP_ROW                equ     45F5h
ROM_SHOW_PREVIOUS_SCREEN        equ     5523h

; Invert the cursor's cell, and leave its six columns of dots in SYS_CURSOR_CELL.
; Keeps: HL
ROM_FLIP_CURSOR_CELL            equ     457Ah

; Set the dot at x = D, y = E; clear it.
ROM_PLOT                        equ     744Ch
ROM_UNPLOT                      equ     744Dh

; Set SYS_LCD_COLUMN to D - 1 and SYS_LCD_ROW to E - 1. The cursor does not move.
; Keeps: BC
ROM_LCD_POSITION                equ     7440h

; Keep the timer interrupt out until the next output, to drive the LCD's or the keyboard's ports; let it in again.
; Keeps: BC DE HL F
ROM_MASK_TICK                   equ     765Ch
ROM_UNMASK_TICK                 equ     743Ch

; Select the LCD drivers named by the two bytes at HL, for ports B9h and BAh. HL ends after them.
; Keeps: BC DE
ROM_LCD_SELECT                  equ     753Bh

; Wait until the selected drivers are ready.
; Keeps: all
ROM_LCD_WAIT                    equ     7548h

; ==== Keyboard and function keys ====

; Wait for a character, in A; the same in upper case. A function key gives its text, and BREAK 03h.
; Keeps: BC DE HL
ROM_GET_KEY                     equ     12CBh
ROM_GET_UPPER_KEY               equ     5D64h

; Take a key without waiting: Z for none, else A.
; With carry, A is 0 to 7 for F1 to F8, or 8 to 11 for LABEL, PRINT, SHIFT-PRINT and PASTE.
ROM_POLL_KEY                    equ     7242h

; Z if ROM_GET_KEY would wait; Z if SYS_KEY_BUFFER is empty. For a pending BREAK: carry, A = 03h, and BASIC goes on.
; Keeps: BC DE HL
ROM_KEY_READY                   equ     13DBh
ROM_KEY_OR_BREAK                equ     7270h

; Take a pending BREAK (A = 03h) or PAUSE (13h); else A = 0 and Z.
; Keeps: BC DE HL
ROM_TAKE_BREAK_OR_PAUSE         equ     7283h

; Carry while BREAK is held. It works with interrupts off.
; Keeps: BC DE HL
ROM_BREAK_IS_DOWN               equ     729Fh

; Drop keys until a space; drop all that is typed ahead.
; Keeps: BC DE HL
ROM_WAIT_FOR_SPACE              equ     5F2Fh
ROM_FLUSH_KEYS                  equ     65B9h

; Read a line into SYS_LINE_BUFFER; the same after "? ". HL = SYS_LINE_BUFFER - 1, and carry for BREAK.
ROM_GET_LINE                    equ     4644h
ROM_ASK_LINE                    equ     463Eh

; Set the function keys from the table at HL: eight texts, each written with dc, or as 80h if it is empty.
ROM_SET_FUNCTION_KEYS           equ     5A7Ch

; Empty all eight.
ROM_CLEAR_FUNCTION_KEYS         equ     5A79h

; Copy SYS_FUNCTION_KEYS to SYS_BASIC_FUNCTION_KEYS; back.
ROM_SAVE_FUNCTION_KEYS          equ     6C93h
ROM_RESTORE_FUNCTION_KEYS       equ     6C9Ch

; Show the function keys' labels; as ROM_SET_FUNCTION_KEYS first.
ROM_LABELS_ON                   equ     42A8h
ROM_SET_LABELS                  equ     42A5h

; Draw them again if they are shown; do as the LABEL key does.
ROM_REDRAW_LABELS               equ     5A9Eh
ROM_TOGGLE_LABELS               equ     13A5h

; Hide them.
; Keeps: BC DE
ROM_LABELS_OFF                  equ     428Ah

; ==== Printer ====

; Print A as LPRINT does, with tabs as spaces and the column counted.
; Keeps: A BC DE HL
ROM_PRINTER_PUT_CHAR            equ     4B55h

; Send A as it is, through the printer's hook; past the hook, with carry for BREAK.
; Keeps: A BC DE HL
ROM_PRINTER_PUT_BYTE            equ     1470h
ROM_PRINTER_PUT_RAW             equ     6D3Fh

; As LCOPY.
; Keeps: BC HL
ROM_PRINT_SCREEN                equ     1E5Eh

; ==== Serial port ====

; Open the port by the setting at HL: with carry RS-232 (88N1E), else the modem (7E1D). ?NM for a bad one.
; Keeps: A F
ROM_COM_CONFIGURE               equ     17E6h

; Open it at rate H with L for the UART's port D8h: with carry RS-232, else the modem.
; Keeps: all
ROM_COM_OPEN                    equ     6EA6h

; Set rate H: 1 to 9 for 75, 110, 300, 600, 1200, 2400, 4800, 9600 and 19200 baud.
; Keeps: BC HL
ROM_COM_SET_BAUD                equ     6E75h

; Close the port.
; Keeps: BC DE HL
ROM_COM_CLOSE                   equ     6ECBh

; A = the count of bytes that wait, and Z for none.
; Keeps: BC DE HL
ROM_COM_WAITING                 equ     6D6Dh

; Wait for a byte, in A. NZ if it came with an error, and carry for BREAK.
; Keeps: BC DE HL
ROM_COM_GET                     equ     6D7Eh

; Send A, minding XOFF. Carry for BREAK.
; Keeps: A BC DE HL
ROM_COM_PUT                     equ     6E32h

; Send C at once. Do not call it: jump to it with BC pushed.
; Keeps: DE HL
ROM_COM_PUT_C_AND_POP           equ     6E3Ah

; Send XON; XOFF, if flow control is on and that was not the last of the two to be sent.
; Keeps: BC DE HL
ROM_COM_SEND_XON                equ     6E0Bh
ROM_COM_SEND_XOFF               equ     6E1Eh

; A = 0 and Z if the modem hears a carrier, else FFh.
; Keeps: BC DE HL
ROM_MODEM_CARRIER               equ     6EEFh

; ==== Telephone ====

; Take the line; also switch the modem on; hang up.
; Keeps: BC DE HL
ROM_PHONE_TAKE_LINE             equ     52B4h
ROM_PHONE_CONNECT               equ     52D0h
ROM_PHONE_HANG_UP               equ     52BBh

; Dial the number at HL, up to a 00h or a colon, and hang up; at a < go on as ROM_PHONE_GO_ONLINE. Carry for BREAK.
ROM_PHONE_DIAL                  equ     532Dh

; Wait for a carrier, then as ROM_PHONE_LOG_ON. Carry for BREAK, or if SYS_COM_SETTING is not the modem's.
ROM_PHONE_GO_ONLINE             equ     5390h

; Play the log-on sequence that starts at HL + 1, up to a > or a 00h. Carry for BREAK.
; Keeps: DE
ROM_PHONE_LOG_ON                equ     53C3h

; ==== Cassette ====

; Start the motor and disable interrupts; stop it and enable them.
; Keeps: BC HL
ROM_MOTOR_ON                    equ     14A8h
ROM_MOTOR_OFF                   equ     14AAh

; Write a leader and the sync byte.
; Keeps: HL
ROM_TAPE_WRITE_LEADER           equ     6F46h

; Write A.
; Keeps: C HL
ROM_TAPE_PUT                    equ     6F5Bh

; Write A, and add it to C.
; Keeps: B DE HL
ROM_TAPE_PUT_SUMMED             equ     14C1h

; Wait for a leader and the sync byte. Carry for BREAK.
; Keeps: DE HL
ROM_TAPE_FIND_SYNC              equ     6F85h

; Read a byte into D. Carry for BREAK.
; Keeps: HL
ROM_TAPE_GET                    equ     702Ah

; Read a byte into A, and add it to C. ?IO for BREAK.
ROM_TAPE_GET_SUMMED             equ     14B0h

; ==== Sound and time ====

; As SOUND DE,B; as BEEP.
; Keeps: DE HL
ROM_TONE                        equ     72C5h
ROM_BEEP                        equ     7662h

; Flip the beeper once.
; Keeps: BC DE HL
ROM_CLICK                       equ     7676h

; Write TIME$; DATE$ as eight bytes at HL, which ends after them.
ROM_GET_TIME_TEXT               equ     190Fh
ROM_GET_DATE_TEXT               equ     192Fh

; Write DAY$ as three bytes at HL. DE ends after them.
ROM_GET_DAY_TEXT                equ     1962h

; Wait 2.1 s; A times 0.42 s.
; Keeps: DE HL
ROM_WAIT_2_SECONDS              equ     5310h
ROM_WAIT_PERIODS                equ     5316h

; Wait 0.42 s.
; Keeps: A DE HL
ROM_WAIT_1_PERIOD               equ     531Ah

; ==== Files, where an entry is the address of one in SYS_DIRECTORY ====

; Parse E characters at HL into SYS_FILE_NAME. Z if they name no device, and ?NM for a bad name.
; Keeps: HL
ROM_PARSE_FILE_NAME             equ     4C0Bh

; HL = the entry whose name, as the menu shows it, is the text at DE; comparing at most A bytes. Z for none.
ROM_FIND_FILE                   equ     5AA9h
ROM_FIND_FILE_BY_LENGTH         equ     5AABh

; HL = the entry of SYS_FILE_NAME, and DE = the file's first byte. Z for none.
ROM_FIND_PARSED_FILE            equ     20AFh

; HL = the first free entry. ?FL if there is none.
ROM_FIND_FREE_ENTRY             equ     20ECh

; Find or make the text file of SYS_FILE_NAME; of the name at HL.
; HL = its first byte, DE = its entry, and carry if it was there.
ROM_MAKE_TEXT_FILE              equ     220Fh
ROM_MAKE_NAMED_TEXT_FILE        equ     2206h

; Fill entry HL with the flags A, the address DE and SYS_FILE_NAME.
; Keeps: C DE
ROM_SET_ENTRY                   equ     2239h

; HL = the first byte of the file of entry HL, and DE = the entry + 2.
; Keeps: A BC F
ROM_FILE_START                  equ     5AE3h

; Step HL to the next 1Ah.
ROM_TEXT_FILE_END               equ     6B2Dh

; Insert A at HL, which ends after it. Carry if memory is full.
ROM_INSERT_BYTE                 equ     6B61h

; Open a gap of BC bytes at HL. Carry, with nothing moved and HL lost, if memory is full.
; Keeps: BC HL
ROM_OPEN_GAP                    equ     6B6Dh

; Delete BC bytes at HL.
; Keeps: HL
ROM_CLOSE_GAP                   equ     6B9Fh

; Work out every entry's address from the files. Call it before and after the three above, which do not.
ROM_REFRESH_DIRECTORY           equ     2146h
ROM_REFRESH_DIRECTORY_ALT       equ     2262h

; Kill the .DO file; the .CO file of entry HL, whose first byte is at DE.
; Keeps: HL
ROM_KILL_TEXT_FILE              equ     1FBFh
ROM_KILL_CODE_FILE              equ     1FD9h

; As ROM_KILL_TEXT_FILE. Do not call it: jump to it with HL pushed.
ROM_KILL_TEXT_FILE_AND_POP      equ     1FBEh

; As FILES.
; Keeps: HL
ROM_LIST_FILES                  equ     1F3Ah

; Print the count of free bytes, and " Bytes free".
ROM_PUT_FREE_BYTES              equ     7EACh

; ==== Text and memory ====

; A = A in upper case; the byte at HL in upper case.
; Keeps: BC DE HL
ROM_UPPER                       equ     0FE9h
ROM_UPPER_AT                    equ     0FE8h

; E = the length of the text at HL.
; Keeps: BC D HL
ROM_TEXT_LENGTH                 equ     21FAh

; Copy B bytes from HL to DE; six; B from DE to HL. Both end after them, and B = 0.
; Keeps: C
ROM_COPY_HL_TO_DE               equ     2542h
ROM_COPY_6_HL_TO_DE             equ     2540h
ROM_COPY_DE_TO_HL               equ     3469h

; Copy BC bytes from HL to DE, the lowest first. Both end after them, and BC = 0.
ROM_COPY_BLOCK                  equ     6BDBh

; Clear B bytes at HL.
ROM_ZERO_BYTES                  equ     4F0Ah

; ==== System ====

; Start the time to auto power-off afresh.
; Keeps: BC DE HL F
ROM_STAY_AWAKE                  equ     1BB1h

; Set the ports as at power-on.
; Keeps: A B DE F
ROM_INIT_PORTS                  equ     6CE0h

; The same, and reset the serial port, the keyboard and SOUND OFF.
; Keeps: DE
ROM_RESET_IO                    equ     6CD6h

; Give every hook its cold value.
; Keeps: A
ROM_RESET_HOOKS                 equ     7EC6h

; A ret, at which a hook points when it is not in use.
; Keeps: all
ROM_IDLE_HOOK                   equ     7FF3h

; As ROM_RESET.
; Does not return.
ROM_RESET_ALT                   equ     7D33h

; ==== BASIC ====

; Tokenize the text at HL into SYS_TOKEN_BUFFER. HL = SYS_TOKEN_BUFFER - 1.
ROM_TOKENIZE                    equ     0646h

; Carry out the tokenized variable=expression at HL, which ends after it.
ROM_ASSIGN                      equ     09C3h

; Empty BASIC's stack, and go on after the call; also leave the running line.
; Keeps: A DE F
ROM_EMPTY_STACK                 equ     5D5Dh
ROM_NEW_STACK                   equ     5D53h

; Raise the error whose code is in E; ?FC; ?OM. It goes to SYS_ERROR_EXIT unless that is 0.
; Does not return.
ROM_ERROR                       equ     045Dh
ROM_ERROR_FC                    equ     08DBh
ROM_ERROR_OM                    equ     3F22h

; Go to BASIC's sign-on; to its Ok.
; Does not return.
ROM_BASIC_START                 equ     6C49h
ROM_BASIC_READY                 equ     6C4Fh

; ==== Applications ====

; Go to the menu.
; Does not return.
ROM_MENU_START                  equ     5797h

; Ask for a space, and go to the menu.
; Does not return.
ROM_SPACE_FOR_MENU              equ     5BA0h
ROM_SPACE_FOR_MENU_ALT          equ     5F24h

; Start TEXT, which asks for a file; on the one named at HL; on entry HL, with A = C0h.
; Does not return.
ROM_TEXT_START                  equ     5DEEh
ROM_TEXT_OPEN_NAME              equ     5E0Fh
ROM_TEXT_OPEN_ENTRY             equ     5940h

; Jump here with a text file's first byte's address pushed, A = 1 and 0 at F6E7h. F8 leaves TEXT for HL.
; Does not return.
ROM_TEXT_EDIT_AT                equ     5F71h

; Start that application.
; Does not return.
ROM_ADDRSS_START                equ     5B68h
ROM_SCHEDL_START                equ     5B6Fh
ROM_TELCOM_START                equ     5146h

; Start TELCOM's terminal, with the port opened by SYS_COM_SETTING; on the port as it is.
; Does not return.
ROM_TERMINAL_START              equ     5455h
ROM_TERMINAL_START_ALT          equ     5452h
ROM_TERMINAL_ON_OPEN_PORT       equ     5468h
