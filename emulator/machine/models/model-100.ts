import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { DIRECT_MODE } from "../../../basic/program.js";
import { readWord } from "../../../basic/words.js";
import { MODEL_100_BOARD } from "../../board/wirings/model-100.js";
import { type Model, stringSpace } from "../model.js";
import { MODEL_100_KEYS } from "./key-layouts.js";

const ROWS = 8;
const COLUMNS = 40;
/** It ends with the free bytes, in words that an owner may have patched. */
const MENU_LAST_ROW = /^Select: .*\d \S/;
/** Where the month lies in the ROM's copies of the clock. */
const MONTH_DIGIT = 9;

export const MODEL_100: Model = {
  id: "m100",
  name: "Model 100",
  startAddress: 0x7d33,
  board: MODEL_100_BOARD,
  keys: MODEL_100_KEYS,
  // A ROM scans at every third tick and wants two scans to agree, which takes six ticks. A tick is counted as it starts,
  // and one that has other work first may scan after the stroke has ended, so a seventh is needed. One more is margin.
  strokeTicks: 8,
  addresses: SYSTEM_RAM,
  monthCopies: [SYSTEM_RAM.CLOCK_DIGITS + MONTH_DIGIT, SYSTEM_RAM.LIVE_CLOCK_DIGITS + MONTH_DIGIT],
  // Programs read it, so every ROM keeps it there.
  font: { narrow: 0x7711, wide: 0x78f1 },
  screen: { rows: ROWS, columns: COLUMNS },
  tick: MODEL_100_BOARD.clockRate / 256,
  menu: { takesNames: true },
  rowAddress: (_, row) => SYSTEM_RAM.SCREEN_TEXT + row * COLUMNS,
  isAtMenu(ram, rowText) {
    // A program that ends with MENU may leave its line number behind, but the menu turns the LABEL key off.
    const isInProgram =
      readWord(ram, SYSTEM_RAM.CURRENT_LINE) !== DIRECT_MODE && ram[SYSTEM_RAM.LABEL_KEY_ENABLED] !== 0;
    const isInEditor = ram[SYSTEM_RAM.CONSOLE_MODE] !== 0;
    return stringSpace(ram, SYSTEM_RAM) === 0 && !isInProgram && !isInEditor && MENU_LAST_ROW.test(rowText(ROWS - 1));
  },
  isInApplication(ram, isBelowOk) {
    // What the menu starts has no string space, but after CLEAR 0 neither has BASIC.
    const isAfterClear = isBelowOk && ram[SYSTEM_RAM.CONSOLE_MODE] === 0;
    return readWord(ram, SYSTEM_RAM.ERROR_EXIT) !== 0 || (stringSpace(ram, SYSTEM_RAM) === 0 && !isAfterClear);
  },
};
