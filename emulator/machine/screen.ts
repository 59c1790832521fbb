/** The ROM's copy of the screen, as strings whose code units are the machine's codes. */
import type { Model } from "./model.js";

export const CELL_WIDTH = 6;
export const CELL_HEIGHT = 8;

export function rowText(model: Model, memory: Uint8Array, row: number): string {
  const start = model.rowAddress(memory, row);
  // Spreading a typed array is several times slower than this.
  return Reflect.apply(String.fromCharCode, undefined, memory.subarray(start, start + model.screen.columns));
}

function isAt(memory: Uint8Array, start: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) if (memory[start + index] !== text.charCodeAt(index)) return false;
  return true;
}

/** Scripts read the screen at every tick, so a row is made anew only if it has changed. */
export class ScreenText {
  private rows: readonly string[];

  constructor(
    private readonly model: Model,
    private readonly memory: Uint8Array,
  ) {
    this.rows = Array.from({ length: model.screen.rows }, (_, row) => rowText(model, memory, row));
  }

  read(): readonly string[] {
    const { model, memory } = this;
    for (let row = 0; row < this.rows.length; row++) {
      const isCurrent = isAt(memory, model.rowAddress(memory, row), this.rows[row]);
      if (!isCurrent) this.rows = this.rows.with(row, rowText(model, memory, row));
    }
    return this.rows;
  }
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
