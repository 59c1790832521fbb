/** The ROM's copy of the screen, as strings whose code units are the machine's codes. */
import type { Model } from "./model.js";

export const CELL_WIDTH = 6;
export const CELL_HEIGHT = 8;

export function rowText(model: Model, memory: Uint8Array, row: number): string {
  const start = model.rowAddress(memory, row);
  // Scripts read the screen at every tick, and spreading a typed array is several times slower than this.
  return Reflect.apply(String.fromCharCode, undefined, memory.subarray(start, start + model.screen.columns));
}

export function screenRows(model: Model, memory: Uint8Array): string[] {
  return Array.from({ length: model.screen.rows }, (_, row) => rowText(model, memory, row));
}

/** The cursor's cell, counted from 0. */
export function cursorPosition({ addresses }: Model, memory: Uint8Array): { row: number; column: number } {
  return { row: memory[addresses.CURSOR_ROW] - 1, column: memory[addresses.CURSOR_COLUMN] - 1 };
}

/** Without the spaces that end it. Unlike `trimEnd` it keeps the other codes that Unicode takes for space. */
export function trimRow(row: string): string {
  let end = row.length;
  while (row[end - 1] === " ") end--;
  return row.slice(0, end);
}
