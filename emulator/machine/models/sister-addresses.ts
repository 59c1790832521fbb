/** The system RAM of the machines whose layout is not the Model 100's. */
import type { Addresses } from "../model.js";

const ENTRY_SIZE = 11;

// biome-ignore format: a table
const TABLE = {
  //                KC-85   M10     PC-8201A  Tandy 200
  MAXRAM:          [0xf5f0, 0xf5f0, 0xf380,   0xeeb0],
  RAM_BOTTOM:      [0xfac7, 0xfac7, 0xf9b0,   0xf4ee],
  STACK_TOP:       [0xf67f, 0xf67f, 0xf459,   0xef63],
  STRINGS_TOP:     [0xfb79, 0xfb79, 0xfa9a,   0xf61a],
  SCREEN_TEXT:     [0xfe00, 0xfe00, 0xfd00,   0xfa30],
  CURSOR_ROW:      [0xf640, 0xf640, 0xf3e5,   0xef06],
  KEY_COUNT:       [0xff6b, 0xff6d, 0xfe68,   0xfd1e],
  WAITING_FOR_KEY: [0xf65d, 0xf65d, 0xf401,   0xef37],
  CURRENT_LINE:    [0xf681, 0xf681, 0xf45b,   0xef65],
  PROGRAM_START:   [0xf683, 0xf683, 0xf45d,   0xef67],
  PROGRAM_ENTRY:   [0xfa93, 0xfa93, 0xf979,   0xf4bb],
  DATA_POSITION:   [0xfbca, 0xfbca, 0xfaeb,   0xf66b],
  TEXT_FILES:      [0xfbc0, 0xfbc0, 0xfae1,   0xf661],
  DIRECTORY:       [0xf969, 0xf969, 0xf84f,   0xf252],
};

/** What is not in the table lies beside what is, as on the Model 100. */
function addressesIn(column: number, unsavedSlot: number): Addresses {
  const listed = Object.entries(TABLE).map(([name, row]) => [name, row[column]]);
  const known = Object.fromEntries(listed) as Record<keyof typeof TABLE, number>;
  const { MAXRAM, TEXT_FILES } = known;
  const slot = (number: number): number => known.DIRECTORY + number * ENTRY_SIZE;
  return {
    ...known,
    WARM_MARK: MAXRAM,
    RESUME_MARK: MAXRAM + 2,
    HIMEM: MAXRAM + 4,
    CURSOR_COLUMN: known.CURSOR_ROW + 1,
    KEY_BUFFER: known.KEY_COUNT + 1,
    CODE_FILES: TEXT_FILES + 2,
    VARIABLES: TEXT_FILES + 4,
    ARRAYS: TEXT_FILES + 6,
    FREE_MEMORY: TEXT_FILES + 8,
    UNSAVED_ENTRY: slot(unsavedSlot),
    PASTE_ENTRY: slot(unsavedSlot + 1),
    EDIT_ENTRY: slot(unsavedSlot + 2),
    USER_ENTRIES: slot(unsavedSlot + 3),
    DIRECTORY_END: known.PROGRAM_ENTRY - 1,
  };
}

export const KC_85_RAM: Addresses = { ...addressesIn(0, 3), YEAR_DIGITS: 0xf934 };
export const M10_RAM: Addresses = { ...addressesIn(1, 5), YEAR_DIGITS: 0xf934 };
export const PC_8201_RAM: Addresses = { ...addressesIn(2, 3), YEAR_DIGITS: 0xf83c };
/** Its year is in the clock chip. */
export const TANDY_200_RAM: Addresses = addressesIn(3, 6);
