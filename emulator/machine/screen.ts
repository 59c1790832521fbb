import { SYSTEM_RAM } from "../../basic/addresses.js";

export const SCREEN_ROWS = 8;
export const SCREEN_COLUMNS = 40;
export const CELL_WIDTH = 6;
export const CELL_HEIGHT = 8;

/** The ROM's copy of the screen: eight strings of 40 characters, whose code units are the machine's codes. */
export function screenRows(memory: Uint8Array): string[] {
  return Array.from({ length: SCREEN_ROWS }, (_, row) => {
    const start = SYSTEM_RAM.SCREEN_TEXT + row * SCREEN_COLUMNS;
    // Scripts read the screen at every tick, and spreading a typed array is several times slower than this.
    return Reflect.apply(String.fromCharCode, undefined, memory.subarray(start, start + SCREEN_COLUMNS));
  });
}

/** The cursor's cell, counted from 0. */
export function cursorPosition(memory: Uint8Array): { row: number; column: number } {
  return { row: memory[SYSTEM_RAM.CURSOR_ROW] - 1, column: memory[SYSTEM_RAM.CURSOR_COLUMN] - 1 };
}

/** Without the spaces that end it. Unlike `trimEnd` it keeps the other codes that Unicode takes for space. */
export function trimRow(row: string): string {
  let end = row.length;
  while (row[end - 1] === " ") end--;
  return row.slice(0, end);
}
