import type { Key, KeyMatrix } from "./key-matrices.js";

export { isKey, type Key } from "./key-matrices.js";

const COLUMNS = 9;

/** The key matrix: nine columns of eight switches, with no logic of its own. Not modelled: ghost keys. */
export class Keyboard {
  /** By column, 1 for a key that is down. */
  private readonly columns = new Uint8Array(COLUMNS);
  private readonly positions: readonly (Key | null)[];

  /** Counts the reads of any column but the modifiers', so that a host can tell when its keys have been looked at. */
  scans = 0;

  constructor(matrix: KeyMatrix) {
    this.positions = matrix.flat();
  }

  /** A key that this keyboard lacks does nothing. */
  setKey(key: Key, down: boolean): void {
    const position = this.positions.indexOf(key);
    if (position < 0) return;
    const bit = 1 << (position & 7);
    if (down) this.columns[position >> 3] |= bit;
    else this.columns[position >> 3] &= ~bit;
  }

  isDown(key: Key): boolean {
    const position = this.positions.indexOf(key);
    return position >= 0 && ((this.columns[position >> 3] >> (position & 7)) & 1) !== 0;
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
