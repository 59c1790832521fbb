/** A place in a tokenized program, and the words that follow it. */
import { splitLineNumber, textOf, tokenize } from "../../../basic/tokenizer.js";
import { FIRST_TOKEN, KEYWORDS } from "../../../basic/tokens.js";
import type { Decimal } from "../numbers/decimal.js";
import { raise } from "./errors.js";
import { readNumber } from "./values.js";

export interface Line {
  readonly number: number;
  /** Tokenized, a character for each byte. */
  readonly text: string;
}

export interface Place {
  /** An index into the program's lines. */
  readonly row: number;
  readonly column: number;
}

export function storedLines(source: readonly string[]): Line[] {
  return source.map((line) => {
    const { number, text } = splitLineNumber(line) ?? raise("SN");
    return { number, text: textOf(tokenize(text)) };
  });
}

const wordOf = (character: string): string => KEYWORDS[character.charCodeAt(0) - FIRST_TOKEN] ?? character;

export class Cursor {
  private row = 0;
  private column = 0;

  constructor(private readonly lines: readonly Line[]) {}

  get place(): Place {
    return { row: this.row, column: this.column };
  }

  set place({ row, column }: Place) {
    this.row = row;
    this.column = column;
  }

  get lineNumber(): number {
    return this.lines[this.row].number;
  }

  /** What is left of the line. */
  get rest(): string {
    return this.lines[this.row].text.slice(this.column);
  }

  placeOfLine(number: number): Place {
    const row = this.lines.findIndex((line) => line.number === number);
    return row < 0 ? raise("UL") : { row, column: 0 };
  }

  /** Returns false, and stays, in the last line. */
  nextLine(): boolean {
    if (this.row + 1 === this.lines.length) return false;
    this.place = { row: this.row + 1, column: 0 };
    return true;
  }

  /** Passes over what a pattern matches here, and returns it. */
  match(pattern: RegExp): string {
    const text = pattern.exec(this.rest)?.[0] ?? "";
    this.column += text.length;
    return text;
  }

  /** The next keyword or character that is not a blank; empty at the end of the line. */
  peek(): string {
    this.match(/^[ \t]*/);
    return wordOf(this.rest.charAt(0));
  }

  take(): string {
    const word = this.peek();
    if (word) this.column++;
    return word;
  }

  /** Takes the next word if it is one of these. */
  accept(...words: string[]): string | undefined {
    return words.includes(this.peek()) ? this.take() : undefined;
  }

  /** Takes these words in turn. */
  expect(...words: string[]): void {
    for (const word of words) if (!this.accept(word)) raise("SN");
  }

  /** Reads one or more things with commas between them. */
  list<T>(read: () => T): T[] {
    const items = [read()];
    while (this.accept(",")) items.push(read());
    return items;
  }

  atStatementEnd(): boolean {
    return ["", ":"].includes(this.peek());
  }

  skipStatement(): void {
    this.match(/^([^:"]|"[^"]*"?)*/);
  }

  skipLine(): void {
    this.column += this.rest.length;
  }

  readLineNumber(): number {
    return Number(this.match(/^[\d \t]*/).replace(/\D/g, ""));
  }

  readNumber(): Decimal {
    const signsAsText = this.rest.replace(/./gs, (byte) => (["+", "-"].includes(wordOf(byte)) ? wordOf(byte) : byte));
    const { value, length } = readNumber(signsAsText);
    this.column += length;
    return value;
  }

  /** At an opening quote. */
  readQuoted(): string {
    return this.match(/^"[^"]*"?/).replaceAll('"', "");
  }
}
