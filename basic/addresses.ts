/**
 * The documented system RAM, which the free ROM and the factory ROM both keep and which programs PEEK and POKE.
 * The ROM's source sees each name as a constant. Words are low byte first.
 */
export const SYSTEM_RAM = {
  /** The start of the system area, and the highest value of HIMEM. */
  MAXRAM: 0xf5f0,
  /** Word: 8A4Dh once RAM has been set up. */
  WARM_MARK: 0xf5f0,
  /** Word: 9C0Bh while a power-on should resume. */
  RESUME_MARK: 0xf5f2,
  HIMEM: 0xf5f4,

  // Three bytes of code each.
  BOOT_VECTOR: 0xf5f6,
  WAND_VECTOR: 0xf5f9,
  UART_VECTOR: 0xf5fc,
  TICK_VECTOR: 0xf5ff,
  POWER_DOWN_VECTOR: 0xf602,
  /** Six bytes of code that enter the option ROM. */
  OPTION_ROM_CALL: 0xf624,
  OPTION_ROM_FOUND: 0xf62a,
  /** 1 for 10 pulses a second, anything else for 20. */
  DIAL_SPEED: 0xf62b,
  /** Not 0 while a function key's text is being typed. Storing 0 drops the rest. */
  KEY_TEXT_PENDING: 0xf62d,

  /** From 1. */
  CURSOR_ROW: 0xf639,
  /** From 1. */
  CURSOR_COLUMN: 0xf63a,
  SCREEN_ROWS: 0xf63b,
  SCREEN_COLUMNS: 0xf63c,
  LAST_ROW_KEPT: 0xf63d,
  SCROLL_LOCKED: 0xf63e,
  CURSOR_ON: 0xf63f,
  REVERSE_VIDEO: 0xf648,
  PRINT_WIDTH: 0xf649,
  /** `PRINT_WIDTH` as digits, ended by 00h. */
  PRINT_WIDTH_TEXT: 0xf64a,
  LAST_POINT_Y: 0xf64e,
  LAST_POINT_X: 0xf64f,
  /** Bit 7: an editor takes every key as it is. Bit 6: the terminal does, and keeps rows that scroll off. */
  CONSOLE_MODE: 0xf650,
  /** Word: if not 0, an error jumps there with its code in E. */
  ERROR_EXIT: 0xf652,
  /** FFh while the machine waits for a key, as at BASIC's prompt, in INPUT and in TEXT. 0 in a loop that polls. */
  WAITING_FOR_KEY: 0xf656,
  POWER_TIME: 0xf657,
  FULL_DUPLEX: 0xf658,
  PRINTER_ECHO: 0xf659,
  UPLOAD_LINE_FEEDS: 0xf65a,
  /** Five characters, such as `M7I1E`. */
  COM_SETTING: 0xf65b,
  /** Word: 744Dh to make the ROM's line routine clear its dots, 744Ch to set them. */
  LINE_PLOTTER: 0xf661,
  PRINTER_COLUMN: 0xf674,
  OUTPUT_TO_PRINTER: 0xf675,

  /** Word: also the bottom of string space. */
  STACK_TOP: 0xf678,
  /** Word: FFFFh in direct mode. */
  CURRENT_LINE: 0xf67a,
  /** Word: the first byte of the current program. */
  PROGRAM_START: 0xf67c,
  /** The tokenized line. It overlaps `LINE_BUFFER`. */
  TOKEN_BUFFER: 0xf681,
  /** The last line typed, ended by 00h: 259 bytes. */
  LINE_BUFFER: 0xf685,
  /** The cursor's column from 0. */
  PRINT_COLUMN: 0xf788,
  /** The function key texts in use: 8 of 16 bytes. */
  FUNCTION_KEYS: 0xf789,
  BASIC_FUNCTION_KEYS: 0xf80a,
  /** Word: the paste buffer's start as of the last copy or cut. */
  LAST_PASTE_START: 0xf88c,

  /** The clock as of the last look: a digit a byte, from the units of the second to the month. */
  CLOCK_DIGITS: 0xf923,
  /** Units, then tens. */
  YEAR_DIGITS: 0xf92d,
  /** Counts ticks, 125 down to 1. */
  TICK_COUNTDOWN: 0xf92f,
  /** Counts rounds of `TICK_COUNTDOWN`, 12 down to 1. */
  ROUND_COUNTDOWN: 0xf930,
  POWER_COUNTDOWN: 0xf931,
  /** Stays 0. Disk clients switch the machine off if it is not. */
  POWER_OFF_DUE: 0xf932,
  /** As `CLOCK_DIGITS`, refreshed twice a second. */
  LIVE_CLOCK_DIGITS: 0xf933,
  ALARM_DIGITS: 0xf93d,
  /** The free ROM's alone: 0 for the fast pace, as after a cold start, or 1 for BASIC to keep the factory's. */
  PACE: 0xf961,

  /** 27 entries of 11 bytes, then FFh. */
  DIRECTORY: 0xf962,
  UNSAVED_ENTRY: 0xf999,
  PASTE_ENTRY: 0xf9a4,
  EDIT_ENTRY: 0xf9af,
  USER_ENTRIES: 0xf9ba,
  DIRECTORY_END: 0xfa8b,
  /** Word: the directory entry of the current program. */
  PROGRAM_ENTRY: 0xfa8c,
  /** The byte on its way to the printer. */
  PRINTER_BYTE: 0xfaac,
  LABEL_KEY_ENABLED: 0xfaad,
  MODEM_LATCH: 0xfaae,
  IPL_NAME: 0xfaaf,
  /** Word: the stack pointer when the power went off. */
  RESUME_STACK: 0xfabe,
  /** Word: the lowest address of fitted RAM. */
  RAM_BOTTOM: 0xfac0,
  // Words: the last .CO header read.
  CODE_TOP: 0xface,
  CODE_LENGTH: 0xfad0,
  CODE_ENTRY: 0xfad2,
  /** 48 words. */
  HOOKS: 0xfada,

  /** Word: the end of a text file, as machine code last asked for it. */
  TEXT_END: 0xfb62,
  /** Of the current value: 2 integer, 3 string, 4 single, 8 double. */
  VALUE_TYPE: 0xfb65,
  /** Word: the top of string space. */
  STRINGS_TOP: 0xfb67,
  /** Word: the level of the stack at the start of the running statement. */
  STATEMENT_STACK: 0xfb9d,
  /** Word: the line that ON ERROR GOTO named, or 0. */
  ERROR_HANDLER: 0xfba5,
  /** Word: where CONT resumes, or 0. */
  CONTINUE_TEXT: 0xfbac,
  // Words: where each area of memory starts.
  TEXT_FILES: 0xfbae,
  CODE_FILES: 0xfbb0,
  VARIABLES: 0xfbb2,
  ARRAYS: 0xfbb4,
  FREE_MEMORY: 0xfbb6,
  /** Word: where READ goes on. */
  DATA_POSITION: 0xfbb8,
  /** Six characters and a 00h: the last number that machine code had turned into digits. */
  NUMBER_TEXT: 0xfbe8,
  /** The current value if it is floating: sign and exponent, then 14 digits. */
  VALUE: 0xfc18,
  /** Word: the current value if it is an integer; the address of its descriptor if it is a string. */
  VALUE_WORD: 0xfc1a,
  /** 14 digits. */
  RANDOM_STATE: 0xfc7a,
  MAX_FILES: 0xfc82,
  /** Word: the address of a table of the file blocks' addresses. */
  FILE_BLOCKS: 0xfc83,
  /** Word: the block of the file that is printed to or read, or 0. */
  CHOSEN_FILE: 0xfc8c,
  /** The last file name used: 6 + 2 characters. */
  FILE_NAME: 0xfc93,

  PREVIOUS_SCREEN: 0xfcc0,
  /** Scratch of the menu, up to FDFAh. */
  MENU_SCRATCH: 0xfd88,
  MENU_ENTRIES: 0xfda1,
  /** Word: a program's own. */
  BOOK_TEXT: 0xfdd7,
  /** A file's name as the menu shows it, ended by 00h. */
  SOUGHT_NAME: 0xfdd9,
  MENU_POSITION: 0xfdee,
  MENU_LAST_POSITION: 0xfdef,
  MENU_NAME: 0xfdf0,
  /** 8 rows of 40 character codes. */
  SCREEN_TEXT: 0xfe00,

  XOFF_RECEIVED: 0xff40,
  FLOW_CONTROL: 0xff42,
  COM_IS_OPEN: 0xff43,
  SOUND_IS_OFF: 0xff44,
  /** A copy of port E8h, less its strobes. */
  CONTROL_LATCH: 0xff45,
  /** 64 bytes. */
  COM_RING: 0xff46,
  COM_COUNT: 0xff86,
  COM_READ_INDEX: 0xff87,
  COM_WRITE_INDEX: 0xff88,
  COM_MASK: 0xff8d,
  /** A byte for each of the nine matrix columns, 1 = down. */
  KEYS_DOWN: 0xff91,
  KEYS_DOWN_COPY: 0xff9a,
  /** Column x 8 + bit. */
  LAST_KEY: 0xffa6,
  /** The number of keys typed ahead. */
  KEY_COUNT: 0xffaa,
  /** 32 entries of two bytes. */
  KEY_BUFFER: 0xffab,
  /** The six pixel columns of the cursor's cell. */
  CURSOR_CELL: 0xffec,
  /** From 0. */
  LCD_ROW: 0xfff4,
  /** From 0. */
  LCD_COLUMN: 0xfff5,
} as const;
