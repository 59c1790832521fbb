/** What a host has to know about a kind of machine. Each is described in `models/`. */
import type { SYSTEM_RAM } from "../../basic/addresses.js";
import type { Dialect } from "../../basic/dialects.js";
import { readWord } from "../../basic/words.js";
import type { Board } from "../board/board.js";
import type { BoardDesign } from "../board/wirings/wiring.js";
import type { Chord, KeyLayout } from "./models/key-layouts.js";

export const MODEL_IDS = ["m100", "t102", "t200", "kc85", "m10", "pc8201"] as const;
export type ModelId = (typeof MODEL_IDS)[number];

/** A factory ROM that starts up ignores keys until it has served this many. */
export const START_UP_TICKS = 300;
/** At `WARM_MARK`, once a cold start has set RAM up. */
export const WARM_MARK_VALUE = 0x8a4d;

// biome-ignore format: a vocabulary
type KnownEverywhere =
  | "MAXRAM" | "WARM_MARK" | "RESUME_MARK" | "HIMEM" | "RAM_BOTTOM" | "STACK_TOP" | "STRINGS_TOP"
  | "SCREEN_TEXT" | "CURSOR_ROW" | "CURSOR_COLUMN" | "KEY_COUNT" | "KEY_BUFFER" | "WAITING_FOR_KEY"
  | "CURRENT_LINE" | "PROGRAM_START" | "PROGRAM_ENTRY" | "DATA_POSITION"
  | "TEXT_FILES" | "CODE_FILES" | "VARIABLES" | "ARRAYS" | "FREE_MEMORY"
  | "DIRECTORY" | "UNSAVED_ENTRY" | "PASTE_ENTRY" | "EDIT_ENTRY" | "USER_ENTRIES" | "DIRECTORY_END";

/** By the Model 100's names. Of the other machines' system RAM, only a part is known. */
export type Addresses = Readonly<Record<KnownEverywhere, number> & Partial<Record<keyof typeof SYSTEM_RAM, number>>>;

export interface Model {
  readonly id: ModelId;
  readonly name: string;
  /** Where the jump at 0000h of its ROM goes. That tells the machines apart, even if an owner has patched the rest. */
  readonly startAddress: number;
  readonly board: BoardDesign;
  readonly keys: KeyLayout;
  /** For how many ticks a key has to be down, and then up, so that the ROM cannot miss it. */
  readonly strokeTicks: number;
  /** Of the system RAM that every ROM for this machine keeps. */
  readonly addresses: Addresses;
  /** Where the ROM keeps the month of its last look at the clock. It takes a lower one for a new year. */
  readonly monthCopies: readonly number[];
  /** Where in the ROM the glyphs lie: five bytes each from the space on, and six each from code 128. */
  readonly font?: { readonly narrow: number; readonly wide: number };
  /** Missing for the Model 100's BASIC. */
  readonly dialect?: Dialect;
  /** Whether BASIC starts with the labels of the function keys in the last row. */
  readonly showsLabels?: boolean;
  /** In characters. */
  readonly screen: { readonly rows: number; readonly columns: number };
  /** The T-states between two timer interrupts. */
  readonly tick: number;
  readonly menu: Menu;
  /** The ROM is a version that keeps none of `addresses`, so the host can only press its keys and show its LCD. */
  readonly isOpaque?: boolean;
  /** The address of the ROM's copy of a row of the screen, counted from 0. */
  rowAddress(ram: Uint8Array, row: number): number;
  /** `rowText` reads a row of the screen. */
  isAtMenu(ram: Uint8Array, rowText: (row: number) => string): boolean;
  /** With no menu and no line of a program: whether something other than BASIC has the machine. */
  isInApplication(ram: Uint8Array, isBelowOk: boolean, rowText: (row: number) => string): boolean;
  /** Gets each new board, to make up for a fault of the ROM in it. */
  mend?(board: Board): void;
}

export interface Menu {
  /** Whether a file starts when its name is typed. */
  readonly takesNames: boolean;
  /** Whether `isAtMenu` holds while the rest of it is still being drawn. */
  readonly isSeenEarly?: boolean;
  /** For how long it drops keys after it has appeared. */
  readonly deafSeconds?: number;
  /** Goes on to the next bank of RAM. */
  readonly nextBank?: Chord;
}

/** A machine's 64K as its CPU sees them, or a copy of that. */
export interface Ram {
  readonly memory: Uint8Array;
  readonly model: Model;
}

/** On most machines the menu takes it away, and BASIC starts with 256 bytes. */
export function stringSpace(memory: Uint8Array, { STRINGS_TOP, STACK_TOP }: Addresses): number {
  return readWord(memory, STRINGS_TOP) - readWord(memory, STACK_TOP);
}
