/** The ROM keeps no record of reverse video, the cursor or graphics, so they are read from the pixels. */
import type { Machine } from "./machine.js";
import { CELL_HEIGHT, CELL_WIDTH } from "./screen.js";

export const CELL_PIXELS = CELL_WIDTH * CELL_HEIGHT;

/** Every ROM keeps its font at these addresses, since programs read it: five bytes a glyph, then six from code 128. */
const NARROW_GLYPHS = 0x7711;
const WIDE_GLYPHS = 0x78f1;

export function glyphColumn(rom: Uint8Array, code: number, column: number): number {
  if (code >= 0x80) return rom[WIDE_GLYPHS + (code - 0x80) * CELL_WIDTH + column];
  return code < 0x20 || column === CELL_WIDTH - 1 ? 0 : rom[NARROW_GLYPHS + (code - 0x20) * (CELL_WIDTH - 1) + column];
}

function countBits(byte: number): number {
  return byte === 0 ? 0 : (byte & 1) + countBits(byte >> 1);
}

/** How many of a cell's pixels differ from the glyph of the character that the ROM has there. */
export function pixelsUnlikeGlyph({ memory, lcd, model, options }: Machine, row: number, column: number): number {
  const code = memory[model.rowAddress(memory, row) + column];
  let different = 0;
  for (let dot = 0; dot < CELL_WIDTH; dot++) {
    different += countBits(lcd.shownByte(column * CELL_WIDTH + dot, row) ^ glyphColumn(options.rom, code, dot));
  }
  return different;
}

export function isReversed(machine: Machine, row: number, column: number): boolean {
  return pixelsUnlikeGlyph(machine, row, column) > CELL_PIXELS / 2;
}
