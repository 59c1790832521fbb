/** Builds firmware.asm for each sister machine. Its constants are set down here apart from the emulator's own. */
import { readFileSync } from "node:fs";
import { assemble } from "../../../emulator/asm/index.js";
import { readGlyphs } from "../../../roms-free/font/font.js";
import { casesIn } from "../../conformance/family/cases.js";

export const SISTERS = ["t102", "kc85", "m10", "pc8201", "t200"] as const;
export type Sister = (typeof SISTERS)[number];

/** What the firmware leaves in all system RAM that the layout does not name. All of the Tandy 102's is known. */
export const UNDOCUMENTED = 0xa5;

/** A column for each of `SISTERS`; 0 where a machine has none. */
// biome-ignore format: a table
const FACTS = {
  START_ADDRESS:   [0x1ba7, 0x79e1, 0x7a23, 0x7c94, 0x98ab],
  SCREEN_TEXT:     [0xfe00, 0xfe00, 0xfe00, 0xfd00, 0xfa30],
  FIRST_ROW:       [0,      0,      0,      0,      0xfeae],
  CURSOR_ROW:      [0xf639, 0xf640, 0xf640, 0xf3e5, 0xef06],
  KEY_COUNT:       [0xffaa, 0xff6b, 0xff6d, 0xfe68, 0xfd1e],
  WAITING_FOR_KEY: [0xf656, 0xf65d, 0xf65d, 0xf401, 0xef37],
  CURRENT_LINE:    [0xf67a, 0xf681, 0xf681, 0xf45b, 0xef65],
  WARM_MARK:       [0xf5f0, 0xf5f0, 0xf5f0, 0xf380, 0xeeb0],
  RAM_BOTTOM:      [0xfac0, 0xfac7, 0xfac7, 0xf9b0, 0xf4ee],
  RESUME_STACK:    [0xfabe, 0xfac5, 0xfac5, 0xf9ae, 0xf4ec],
  TEXT_FILES:      [0xfbae, 0xfbc0, 0xfbc0, 0xfae1, 0xf661],
  STACK_TOP:       [0xf678, 0xf67f, 0xf67f, 0xf459, 0xef63],
  STRINGS_TOP:     [0xfb67, 0xfb79, 0xfb79, 0xfa9a, 0xf61a],
  PROGRAM_START:   [0xf67c, 0xf683, 0xf683, 0xf45d, 0xef67],
  PROGRAM_ENTRY:   [0xfa8c, 0xfa93, 0xfa93, 0xf979, 0xf4bb],
  DIRECTORY:       [0xf962, 0xf969, 0xf969, 0xf84f, 0xf252],
  UNSAVED_SLOT:    [5,      3,      5,      3,      6],
  SLOTS:           [27,     27,     27,     27,     56],
  MAX_FILES:       [0xfc82, 0,      0,      0,      0],
  ROWS:            [8,      8,      8,      8,      16],
  KEY_BYTES:       [2,      2,      1,      2,      2],
  SHIFT_BIT:       [0x01,   0x01,   0x04,   0x01,   0x01],
  CTRL_BIT:        [0x02,   0x02,   0x08,   0x02,   0x02],
  GRPH_BIT:        [0x04,   0x04,   0x10,   0x04,   0x04],
  CODE_BIT:        [0x08,   0x08,   0,      0,      0x08],
  LATCH_PORT:      [0xe8,   0xe8,   0xe8,   0x90,   0xe8],
  LATCH_AT_REST:   [0,      0,      0,      0xc0,   0],
  CLOCK_STROBE:    [0x04,   0x04,   0x04,   0x10,   0],
  PRINTER_STROBE:  [0x02,   0x02,   0x02,   0x20,   0x01],
  BANK_PORT:       [0,      0,      0,      0xa1,   0xd8],
  BANK_KEY:        [0,      0,      0,      9,      0],
  IS_PC_8201:      [0,      0,      0,      1,      0],
  IS_TANDY_200:    [0,      0,      0,      0,      1],
  IMAGE_SIZE:      [0x8000, 0x8000, 0x8000, 0x8000, 0x12000],
};

type Facts = Record<keyof typeof FACTS, number>;

export function factsOf(sister: Sister): Facts {
  return Object.fromEntries(Object.entries(FACTS).map(([name, row]) => [name, row[SISTERS.indexOf(sister)]])) as Facts;
}

/** By the sum that keys.asm makes of the modifiers. */
const LAYERS = ["plain", "SHIFT", "GRPH", "GRPH-SHIFT", "CODE", "CODE-SHIFT", "", "", "CTRL", ...Array(7).fill("")];

/** A page for each layer, with two bytes for each key: its code, and 0 for a character, 1 for a command, FFh for neither. */
function keyTable(sister: Sister): number[][] {
  const recorded = casesIn("keys.jsonl").filter(({ machine }) => machine === sister);
  return LAYERS.map((name) => {
    const cells: string[] =
      recorded
        .find(({ layer }) => layer === name)
        ?.columns.join(" ")
        .split(" ") ?? [];
    return Array.from({ length: 128 }, (_, key) => cells[key] ?? "--").flatMap((cell) =>
      cell === "--" ? [0, 0xff] : [Number.parseInt(cell, 16), Number(cell.endsWith("*"))],
    );
  });
}

const GLYPHS = readGlyphs(readFileSync(new URL("../../../roms-free/font/glyphs.txt", import.meta.url), "utf8"));

/** Whether the firmware's glyph for a code has a dot there. It is the free ROM's. */
export function hasDot(code: number, x: number, y: number): boolean {
  return (((GLYPHS[code - 0x20]?.[x] ?? 0) >> y) & 1) !== 0;
}

/** Eight bytes for each code: its lines for an HD61830, or else its columns. */
function font(inLines: boolean): number[][] {
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  return Array.from({ length: 256 }, (_, code) =>
    eight.map((byte) =>
      eight.reduce(
        (bits, bit) => bits | (Number(inLines ? hasDot(code, bit, byte) : hasDot(code, byte, bit)) << bit),
        0,
      ),
    ),
  );
}

function build(sister: Sister, leavesAWord: boolean): Uint8Array {
  const facts = factsOf(sister);
  const table = (rows: number[][]): string => rows.map((row) => ` db ${row.join()}\n`).join("");
  // The tables lie clear of every machine's start address.
  const tables = `after_code equ $\n org 2000h\nkey_table:\n${table(keyTable(sister))}font:\n${table(font(facts.IS_TANDY_200 > 0))} org after_code\n`;
  const { image } = assemble({
    file: "firmware.asm",
    read: (path) => (path === "tables.asm" ? tables : readFileSync(new URL(path, import.meta.url), "utf8")),
    constants: { ...facts, UNDOCUMENTED: facts.MAX_FILES ? 0 : UNDOCUMENTED, LEAVES_A_WORD: Number(leavesAWord) },
  });
  const rom = new Uint8Array(facts.IMAGE_SIZE);
  rom.set(image.subarray(0, facts.IMAGE_SIZE));
  return rom;
}

const built = new Map<Sister, Uint8Array>();

export function firmwareFor(sister: Sister): Uint8Array {
  const image = built.get(sister) ?? build(sister, false);
  built.set(sister, image);
  return image;
}

/** Has the fault of the PC-8201A's own ROM: at power-off it leaves a word too many on the stack. */
export function faultyPc8201Firmware(): Uint8Array {
  return build("pc8201", true);
}
