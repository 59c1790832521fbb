/** The ROM keeps no record of reverse video, the cursor or graphics, so they are read from the pixels. */
import type { Machine } from "./machine.js";
import { CELL_HEIGHT, CELL_WIDTH } from "./screen.js";

export const CELL_PIXELS = CELL_WIDTH * CELL_HEIGHT;

const SPACE = 0x20;
const FIRST_WIDE_CODE = 0x80;

/** The dots in one column of a character. Undefined if the place of the ROM's font is not known. */
export function glyphColumn(
  { model: { font }, options: { rom } }: Machine,
  code: number,
  column: number,
): number | undefined {
  if (code <= SPACE || (code < FIRST_WIDE_CODE && column === CELL_WIDTH - 1)) return 0;
  if (!font) return undefined;
  if (code >= FIRST_WIDE_CODE) return rom[font.wide + (code - FIRST_WIDE_CODE) * CELL_WIDTH + column];
  return rom[font.narrow + (code - SPACE) * (CELL_WIDTH - 1) + column];
}

function countBits(byte: number): number {
  return byte === 0 ? 0 : (byte & 1) + countBits(byte >> 1);
}

/**
 * How many of a cell's pixels differ from the glyph of the character that the ROM has there. Without the font, the blank
 * column beside a narrow glyph stands for the cell.
 */
export function pixelsUnlikeGlyph(machine: Machine, row: number, column: number): number {
  const { memory, lcd, model } = machine;
  const code = memory[model.rowAddress(memory, row) + column];
  let different = 0;
  let known = 0;
  for (let dot = 0; dot < CELL_WIDTH; dot++) {
    const dots = glyphColumn(machine, code, dot);
    if (dots === undefined) continue;
    different += countBits(lcd.shownByte(column * CELL_WIDTH + dot, row) ^ dots);
    known++;
  }
  return known && (different * CELL_WIDTH) / known;
}

export function isReversed(machine: Machine, row: number, column: number): boolean {
  return pixelsUnlikeGlyph(machine, row, column) > CELL_PIXELS / 2;
}
