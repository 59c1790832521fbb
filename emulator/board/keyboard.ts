/** The keys by column and bit. A key with two characters is named by the one it gives without SHIFT. */
const MATRIX = [
  ["z", "x", "c", "v", "b", "n", "m", "l"],
  ["a", "s", "d", "f", "g", "h", "j", "k"],
  ["q", "w", "e", "r", "t", "y", "u", "i"],
  ["o", "p", "[", ";", "'", ",", ".", "/"],
  ["1", "2", "3", "4", "5", "6", "7", "8"],
  ["9", "0", "-", "=", "LEFT", "RIGHT", "UP", "DOWN"],
  ["SPACE", "BKSP", "TAB", "ESC", "PASTE", "LABEL", "PRINT", "ENTER"],
  ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8"],
  ["SHIFT", "CTRL", "GRPH", "CODE", "NUM", "CAPS", null, "PAUSE"],
] as const;

export type Key = NonNullable<(typeof MATRIX)[number][number]>;

const POSITIONS: readonly (string | null)[] = MATRIX.flat();

export function isKey(name: string): name is Key {
  return POSITIONS.includes(name);
}

/** The key matrix: nine columns of eight switches, with no logic of its own. Not modelled: ghost keys. */
export class Keyboard {
  /** By column, 1 for a key that is down. */
  private readonly columns = new Uint8Array(MATRIX.length);

  /** Counts the reads of any column but the modifiers', so that a host can tell when its keys have been looked at. */
  scans = 0;

  setKey(key: Key, down: boolean): void {
    const position = POSITIONS.indexOf(key);
    const bit = 1 << (position & 7);
    if (down) this.columns[position >> 3] |= bit;
    else this.columns[position >> 3] &= ~bit;
  }

  isDown(key: Key): boolean {
    const position = POSITIONS.indexOf(key);
    return ((this.columns[position >> 3] >> (position & 7)) & 1) !== 0;
  }

  releaseAll(): void {
    this.columns.fill(0);
  }

  /** The rows, 0 for a key that is down in any column whose bit in `columnLines` is 0. */
  read(columnLines: number): number {
    if ((columnLines & 0xff) !== 0xff) this.scans = (this.scans + 1) & 0x3fffffff;
    let down = 0;
    for (let column = 0; column < this.columns.length; column++) {
      if ((columnLines & (1 << column)) === 0) down |= this.columns[column];
    }
    return down ^ 0xff;
  }
}
