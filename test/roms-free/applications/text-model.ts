/** What TEXT should do, with no regard for speed: the whole file is wrapped afresh for every question. */
import { control, type Key } from "./support.js";

const WIDTH = 40;
const END = "\x1a";
const MARKS: Record<string, string> = { "\r\n": "\x8f", [END]: "\x9b" };
const MATCH_ROW = 3;

/** A character as the screen shows it. */
interface Shown {
  offset: number;
  source: string;
  column: number;
  cells: string;
}

const isSeparator = (source: string): boolean => source[0] <= " " || "()*+-/<>[]".includes(source);
const endColumn = (row: Shown[]): number => row.reduce((columns, shown) => columns + shown.cells.length, 0);

function cellsOf(source: string, column: number): string {
  if (source === "\t") return " ".repeat(8 - (column % 8));
  return MARKS[source] ?? (source < " " ? `^${String.fromCharCode(source.charCodeAt(0) + 0x40)}` : source);
}

export function wrap(text: string, width = WIDTH): Shown[][] {
  const whole = text + END;
  const rows: Shown[][] = [];
  for (let offset = 0; offset < whole.length; ) {
    const row: Shown[] = [];
    for (let column = 0; ; ) {
      const source = whole.startsWith("\r\n", offset) ? "\r\n" : whole[offset];
      const cells = cellsOf(source, column).slice(0, source === "\t" ? Math.max(1, width - column) : 2);
      if (column + cells.length > width) {
        const last = row.findLastIndex((shown) => isSeparator(shown.source));
        if (!isSeparator(source) && last >= 0) offset = row.splice(last + 1)[0]?.offset ?? offset;
        break;
      }
      row.push({ offset, source, column, cells });
      offset += source.length;
      column += cells.length;
      if (source in MARKS) break;
    }
    rows.push(row);
  }
  return rows;
}

/** The rows that printing sends, without their CRs. */
export function printedRows(text: string, width: number): string[] {
  const [row] = wrap(text, width);
  const last = row[row.length - 1];
  const cells = row.map((shown) => (shown.source in MARKS ? "" : shown.cells)).join("");
  if (last.source === END) return [cells];
  const rest = text.slice(last.offset + last.source.length);
  const dropsSpace = last.source !== "\r\n" && endColumn(row) === width && /^ (?! )/.test(rest);
  return [cells, ...printedRows(rest.slice(dropsSpace ? 1 : 0), width)];
}

export class TextModel {
  paste = "";
  height = 8;
  top = 0;
  row = 0;
  column = 0;
  private anchor: number | undefined;
  private rows: Shown[][];

  constructor(public text: string) {
    this.rows = wrap(text);
  }

  /** The window's rows, and for each cell whether it is selected. */
  window(): { cells: string; selected: boolean[] }[] {
    const [from, to] = this.selection() ?? [0, 0];
    return Array.from({ length: this.height }, (_, index) => {
      const row = this.rows[this.top + index] ?? [];
      const selected = row.flatMap(({ cells, offset }) => [...cells].map(() => offset >= from && offset < to));
      const cells = row.map((shown) => shown.cells).join("");
      return { cells: cells.padEnd(WIDTH), selected: Array.from({ length: WIDTH }, (_, at) => selected[at] ?? false) };
    });
  }

  press(key: Key): void {
    const action = this.actions.get(key);
    if (action) action();
    else this.insert(key === control("M") ? "\r\n" : String.fromCharCode(Number(key)));
    this.follow();
  }

  insert(text: string): void {
    this.replace(this.current.offset, this.current.offset, text);
  }

  /** Returns whether there was a match. */
  find(sought: string): boolean {
    if (this.row === this.bottom) this.top++;
    const fold = (text: string): string => text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
    const match = fold(this.text).indexOf(fold(sought), this.current.offset + 1);
    if (match < 0) return false;
    this.goTo(match);
    if (this.row > this.bottom) this.top = this.row - MATCH_ROW;
    return true;
  }

  private readonly actions = new Map<Key, () => void>([
    [control("D"), () => this.step(1)],
    [control("S"), () => this.step(-1)],
    [control("E"), () => this.toRow(this.row - 1)],
    [control("X"), () => this.toRow(this.row + 1)],
    [control("F"), () => this.goTo(this.wordStarts().find((at) => at > this.current.offset) ?? this.text.length)],
    [control("A"), () => this.goTo(this.wordStarts().findLast((at) => at < this.current.offset) ?? 0)],
    [control("T"), () => this.pageUp()],
    [control("B"), () => this.pageDown()],
    [control("Q"), () => this.goTo(this.rows[this.row][0].offset)],
    [control("R"), () => this.goTo(this.rows[this.row][this.rows[this.row].length - 1].offset)],
    [control("W"), () => this.goTo(0)],
    [control("Z"), () => this.goTo(this.text.length)],
    [control("H"), () => this.backspace()],
    [0x7f, () => this.deleteCurrent()],
    [control("C"), () => this.select(undefined)],
    ["F7", () => this.select(this.current.offset)],
    ["F5", () => this.copy()],
    ["F6", () => this.cut()],
    ["PASTE", () => this.insert(this.paste)],
    ["LABEL", () => this.toggleLabels()],
  ]);

  private get current(): Shown {
    const row = this.rows[this.row];
    return row.findLast((shown) => shown.column <= this.column) ?? row[0];
  }

  private get bottom(): number {
    return this.top + this.height - 1;
  }

  private follow(): void {
    this.top = Math.min(this.row, Math.max(this.top, this.row - this.height + 1));
  }

  private toggleLabels(): void {
    this.height = this.height === 8 ? 7 : 8;
  }

  private goTo(offset: number): void {
    this.row = this.rows.findLastIndex((row) => row[0].offset <= offset);
    this.column = this.rows[this.row].findLast((shown) => shown.offset <= offset)?.column ?? 0;
  }

  private toRow(row: number): void {
    this.row = Math.max(0, Math.min(row, this.rows.length - 1));
  }

  private step(cells: number): void {
    const cell = this.row * WIDTH + this.column + cells;
    if (cell < 0 || cell >= this.rows.length * WIDTH) return;
    this.row = Math.floor(cell / WIDTH);
    this.column = cell % WIDTH;
  }

  private pageUp(): void {
    this.toRow(this.row === this.top ? this.top - this.height + 1 : this.top);
  }

  private pageDown(): void {
    if (this.row === this.bottom) this.top = this.row;
    this.toRow(this.bottom);
  }

  private wordStarts(): number[] {
    const { text } = this;
    return [...text].flatMap((char, at) => (!isSeparator(char) && isSeparator(text[at - 1] ?? " ") ? [at] : []));
  }

  private select(anchor: number | undefined): void {
    this.anchor = anchor;
  }

  private selection(): [number, number] | undefined {
    const { offset } = this.current;
    return this.anchor === undefined ? undefined : [Math.min(this.anchor, offset), Math.max(this.anchor, offset)];
  }

  private copy(): void {
    const selection = this.selection();
    if (selection) this.paste = this.text.slice(...selection);
    this.anchor = undefined;
  }

  private cut(): void {
    const selection = this.selection();
    this.copy();
    if (selection) this.replace(...selection, "");
  }

  private backspace(): void {
    const { offset } = this.current;
    if (offset === 0) this.insert("");
    else {
      this.goTo(offset - 1);
      this.deleteCurrent();
    }
  }

  private deleteCurrent(): void {
    const { offset, source } = this.current;
    this.replace(offset, source === END ? offset : offset + source.length, "");
  }

  /** The window goes to the place first, and then keeps its row number. */
  private replace(from: number, to: number, text: string): void {
    this.goTo(from);
    this.follow();
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    this.rows = wrap(this.text);
    this.anchor = undefined;
    this.goTo(from + text.length);
    this.follow();
  }
}
