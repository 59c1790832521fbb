/** The ROM keeps no record of reverse video, the cursor or graphics, so they are read from the pixels. */
import type { Machine } from "./machine.js";
import { CELL_HEIGHT, CELL_WIDTH } from "./screen.js";

export const CELL_PIXELS = CELL_WIDTH * CELL_HEIGHT;

const SPACE = 0x20;
const FIRST_WIDE_CODE = 0x80;

/** The dots in one column of a character. None if the place of the ROM's font is not known. */
export function glyphColumn({ model: { font }, options: { rom } }: Machine, code: number, column: number): number {
  if (!font || code <= SPACE || (code < FIRST_WIDE_CODE && column === CELL_WIDTH - 1)) return 0;
  if (code >= FIRST_WIDE_CODE) return rom[font.wide + (code - FIRST_WIDE_CODE) * CELL_WIDTH + column];
  return rom[font.narrow + (code - SPACE) * (CELL_WIDTH - 1) + column];
}

function countBits(byte: number): number {
  return byte === 0 ? 0 : (byte & 1) + countBits(byte >> 1);
}

/**
 * How many of a cell's pixels differ from the glyph of the character that the ROM has there. Without the font that is
 * none or, for a narrow glyph that is mostly dark and so reversed, all.
 */
export function pixelsUnlikeGlyph(machine: Machine, row: number, column: number): number {
  const { memory, lcd, model } = machine;
  const code = memory[model.rowAddress(memory, row) + column];
  let different = 0;
  for (let dot = 0; dot < CELL_WIDTH; dot++) {
    different += countBits(lcd.shownByte(column * CELL_WIDTH + dot, row) ^ glyphColumn(machine, code, dot));
  }
  if (model.font || code <= SPACE) return different;
  return code < FIRST_WIDE_CODE && different > CELL_PIXELS / 2 ? CELL_PIXELS : 0;
}

export function isReversed(machine: Machine, row: number, column: number): boolean {
  return pixelsUnlikeGlyph(machine, row, column) > CELL_PIXELS / 2;
}
