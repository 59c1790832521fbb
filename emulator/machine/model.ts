/** What a host has to know about a kind of machine. */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { DIRECT_MODE } from "../../basic/program.js";
import { readWord } from "../../basic/words.js";
import { T_STATES_PER_TICK } from "../board/scheduler.js";

export type Addresses = Readonly<Record<keyof typeof SYSTEM_RAM, number>>;

export interface Model {
  readonly name: string;
  /** Of the system RAM that every ROM for this machine keeps. */
  readonly addresses: Addresses;
  /** In characters. */
  readonly screen: { readonly rows: number; readonly columns: number };
  /** The T-states between two timer interrupts. */
  readonly tick: number;
  /** The address of the ROM's copy of a row of the screen, counted from 0. */
  rowAddress(ram: Uint8Array, row: number): number;
  /** `rowText` reads a row of the screen. */
  isAtMenu(ram: Uint8Array, rowText: (row: number) => string): boolean;
  /** With no menu and no line of a program: whether something other than BASIC has the machine. */
  isInApplication(ram: Uint8Array, isBelowOk: boolean): boolean;
}

const ROWS = 8;
const COLUMNS = 40;
const MENU_LAST_ROW = /^Select: .*\d Bytes free/;

/** The menu takes it away, and BASIC starts with 256 bytes. */
export function stringSpace(ram: Uint8Array, { STRINGS_TOP, STACK_TOP }: Addresses = SYSTEM_RAM): number {
  return readWord(ram, STRINGS_TOP) - readWord(ram, STACK_TOP);
}

export const MODEL_100: Model = {
  name: "Model 100",
  addresses: SYSTEM_RAM,
  screen: { rows: ROWS, columns: COLUMNS },
  tick: T_STATES_PER_TICK,
  rowAddress: (_, row) => SYSTEM_RAM.SCREEN_TEXT + row * COLUMNS,
  isAtMenu(ram, rowText) {
    // A program that ends with MENU may leave its line number behind, but the menu turns the LABEL key off.
    const isInProgram =
      readWord(ram, SYSTEM_RAM.CURRENT_LINE) !== DIRECT_MODE && ram[SYSTEM_RAM.LABEL_KEY_ENABLED] !== 0;
    const isInEditor = ram[SYSTEM_RAM.CONSOLE_MODE] !== 0;
    return stringSpace(ram) === 0 && !isInProgram && !isInEditor && MENU_LAST_ROW.test(rowText(ROWS - 1));
  },
  isInApplication(ram, isBelowOk) {
    // What the menu starts has no string space, but after CLEAR 0 neither has BASIC.
    const isAfterClear = isBelowOk && ram[SYSTEM_RAM.CONSOLE_MODE] === 0;
    return readWord(ram, SYSTEM_RAM.ERROR_EXIT) !== 0 || (stringSpace(ram) === 0 && !isAfterClear);
  },
};
