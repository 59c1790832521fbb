/** The console's rules, stated plainly, to hold the ROM against. */
const WIDTH = 40;
const ESC = 27;

interface Cell {
  code: number;
  reversed: boolean;
}

const blankRow = (): Cell[] => Array.from({ length: WIDTH }, () => ({ code: 32, reversed: false }));

export class ConsoleModel {
  rows = Array.from({ length: 8 }, blankRow);
  row = 0;
  column = 0;
  private reversed = false;
  private locked = false;
  private bottom = 7;
  private awaited?: (code: number) => void;

  put(code: number): void {
    const { awaited } = this;
    this.awaited = undefined;
    if (awaited) awaited(code);
    else if (code >= 32 && code !== 127) this.show(code);
    else this.controls[code]?.();
  }

  private show(code: number): boolean {
    this.rows[this.row][this.column] = { code, reversed: this.reversed };
    if (this.column < WIDTH - 1) this.column++;
    else if (this.lineFeed()) this.column = 0;
    else return false;
    return true;
  }

  private lineFeed(): boolean {
    if (this.row < this.bottom) this.row++;
    else if (this.locked) {
      this.row = this.bottom;
      return false;
    } else {
      this.moveRows(0, this.bottom);
      this.row = this.bottom;
    }
    return true;
  }

  private moveRows(lost: number, blank: number): void {
    this.rows.splice(lost, 1);
    this.rows.splice(blank, 0, blankRow());
  }

  private erase(from: number, to = WIDTH): void {
    this.rows[this.row].fill({ code: 32, reversed: false }, from, to);
  }

  private moveTo(row: number, column: number): void {
    this.row = row;
    this.column = column;
  }

  private back(): void {
    if (this.column > 0) this.column--;
    else if (this.row > 0) this.moveTo(this.row - 1, WIDTH - 1);
  }

  private eraseOnward(): void {
    this.erase(this.column);
    for (let row = this.row + 1; row <= this.bottom; row++) this.rows[row] = blankRow();
  }

  private clear(): void {
    this.moveTo(0, 0);
    this.eraseOnward();
  }

  private shift(lost: number, blank: number): void {
    if (this.row <= this.bottom) this.moveRows(lost, blank);
    this.column = 0;
  }

  private position(): void {
    const within = (code: number, last: number) => Math.min((code - 32) & 0xff, last);
    this.awaited = (row) => {
      this.awaited = (column) => this.moveTo(within(row, this.bottom), within(column, WIDTH - 1));
    };
  }

  private readonly controls: Record<number, () => unknown> = {
    8: () => this.back(),
    9: () => {
      while (this.show(32) && this.column % 8 !== 0);
    },
    10: () => this.lineFeed(),
    11: () => this.moveTo(0, 0),
    12: () => this.clear(),
    13: () => this.moveTo(this.row, 0),
    [ESC]: () => (this.awaited = (code) => this.escapes[String.fromCharCode(code)]?.()),
    127: () => {
      this.back();
      this.erase(this.column, this.column + 1);
    },
  };

  private readonly escapes: Record<string, () => unknown> = {
    A: () => (this.row = Math.max(this.row - 1, 0)),
    B: () => (this.row = Math.min(this.row + 1, this.bottom)),
    C: () => (this.column = Math.min(this.column + 1, WIDTH - 1)),
    D: () => (this.column = Math.max(this.column - 1, 0)),
    E: () => this.clear(),
    j: () => this.clear(),
    H: () => this.moveTo(0, 0),
    J: () => this.eraseOnward(),
    K: () => this.erase(this.column),
    l: () => this.erase(0),
    L: () => this.shift(this.bottom, this.row),
    M: () => this.shift(this.row, this.bottom),
    T: () => (this.bottom = 6),
    U: () => (this.bottom = 7),
    V: () => (this.locked = true),
    W: () => (this.locked = false),
    Y: () => this.position(),
    p: () => (this.reversed = true),
    q: () => (this.reversed = false),
    "\x1b": () => this.put(ESC),
  };
}
