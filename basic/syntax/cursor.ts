/** Steps through one statement as the ROM does: a keyword or a character at a time, passing over blanks. */
import { type Piece, scan } from "../tokenizer.js";
import type { Problem, Span } from "./tree.js";

export interface Lexeme extends Span {
  kind: Piece["kind"];
  /** A letter is in upper case. */
  text: string;
}

/** What ends the parsing of a statement. */
export class Mistake extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

const BLANKS = " \t\n";

export function isLetter(text: string): boolean {
  return text.length === 1 && text >= "A" && text <= "Z";
}

export function isDigit(text: string): boolean {
  return text.length === 1 && text >= "0" && text <= "9";
}

/** The lexemes from an offset to the end of the statement there. ELSE and ' are stored with a colon before them. */
export function lexStatement(text: string, from: number): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let last: Lexeme | undefined;
  for (const { kind, text: spelling, at } of scan(text.slice(from))) {
    const start = from + at;
    if (last) last.end = start;
    last = undefined;
    if (kind === "dropped" || (kind === "plain" && BLANKS.includes(spelling))) continue;
    if (kind === "plain" && spelling === ":") break;
    if (kind === "keyword" && (spelling === "ELSE" || spelling === "'") && lexemes.length > 0) break;
    last = { kind, text: kind === "plain" ? spelling.toUpperCase() : spelling, start, end: text.length };
    lexemes.push(last);
  }
  return lexemes;
}

export class Cursor {
  private index = 0;

  /** @param lexemes At least one. */
  constructor(
    private readonly lexemes: readonly Lexeme[],
    private readonly line: string,
  ) {}

  get atEnd(): boolean {
    return this.index >= this.lexemes.length;
  }

  /** Where the next lexeme starts, or the last one ends. */
  get start(): number {
    return this.lexemes[this.index]?.start ?? this.end;
  }

  /** Where what has been read ends. */
  get end(): number {
    return this.lexemes[this.index - 1]?.end ?? this.lexemes[0].start;
  }

  /** The text of a lexeme to come; empty past the end. */
  peek(ahead = 0): string {
    return this.lexemes[this.index + ahead]?.text ?? "";
  }

  next(): string {
    return this.lexemes[this.index++].text;
  }

  /** Reads these lexemes, if all of them come next. */
  take(...texts: string[]): boolean {
    for (let ahead = 0; ahead < texts.length; ahead++) if (this.peek(ahead) !== texts[ahead]) return false;
    this.index += texts.length;
    return true;
  }

  takeOneOf(texts: readonly string[]): string | undefined {
    return texts.includes(this.peek()) ? this.next() : undefined;
  }

  takeWhile(fits: (text: string) => boolean): string {
    let taken = "";
    while (!this.atEnd && fits(this.peek())) taken += this.next();
    return taken;
  }

  /** Reads the rest of the statement, if there is any. */
  takeRest(): Span | undefined {
    if (this.atEnd) return undefined;
    const start = this.start;
    this.index = this.lexemes.length;
    return { start, end: this.end };
  }

  expect(...texts: string[]): void {
    const word = texts.join("");
    if (!this.take(...texts)) throw this.expected(/^\w/.test(word) ? word : `"${word}"`);
  }

  expected(what: string, code?: Problem["code"]): Mistake {
    const { start, kind, text } = this.lexemes[this.index] ?? { start: this.end, text: "" };
    if (kind === undefined) return mistake({ start, end: start }, `expected ${what}, but the statement ends`, code);
    const word = kind === "plain" ? /^[A-Z\d]+/i.exec(this.line.slice(start))?.[0] : undefined;
    const found = word ?? (kind === "string" ? "a string" : /^\w/.test(text) ? text : `"${text}"`);
    const end = word ? start + word.length : this.lexemes[this.index].end;
    return mistake({ start, end }, `expected ${what}, not ${found}`, code);
  }
}

export function mistake({ start, end }: Span, message: string, code: Problem["code"] = "syntax"): Mistake {
  return new Mistake({ code, message, start, end });
}
