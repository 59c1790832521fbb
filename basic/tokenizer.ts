/**
 * The host's tokenizer, which stores a line as the ROM does.
 * Text here is machine text: each character stands for the byte of the same value.
 */
import { FIRST_TOKEN, KEYWORDS, tokenOf } from "./tokens.js";

export const MAX_LINE_NUMBER = 65529;

/** The most characters that LOAD takes as one line, its number included. */
export const MAX_LINE_LENGTH = 256;

/** A stretch of a line's text, and how the tokenizer reads it. */
export interface Piece {
  kind: "keyword" | "plain" | "string" | "data" | "remark" | "dropped";
  /** As typed, but a keyword in its one spelling. */
  text: string;
  /** Where it starts in the text. */
  at: number;
}

const SPACED_GOTO = /G[ \t]*O[ \t]*T[ \t]*O/y;

/** In token order, since the lowest token that matches wins. */
const KEYWORDS_BY_INITIAL = new Map<string, string[]>();
for (const keyword of KEYWORDS) {
  KEYWORDS_BY_INITIAL.set(keyword[0], [...(KEYWORDS_BY_INITIAL.get(keyword[0]) ?? []), keyword]);
}

/** The keywords that are stored as more than their own token. */
export const COMPOUND_TOKENS: ReadonlyMap<string, readonly number[]> = new Map([
  ["ELSE", [":".charCodeAt(0), tokenOf("ELSE")]],
  ["'", [":".charCodeAt(0), tokenOf("REM"), tokenOf("'")]],
]);

export function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function textOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** The machine's own characters have no case. */
function upperCase(text: string): string {
  return /[^\0-\x7f]/.test(text) ? text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()) : text.toUpperCase();
}

function keywordAt(upper: string, at: number): { keyword: string; length: number } | undefined {
  if (upper[at] === "?") return { keyword: "PRINT", length: 1 };
  const candidates = KEYWORDS_BY_INITIAL.get(upper[at]);
  if (!candidates) return undefined;
  SPACED_GOTO.lastIndex = at;
  if (upper[at] === "G" && SPACED_GOTO.test(upper)) return { keyword: "GOTO", length: SPACED_GOTO.lastIndex - at };
  for (const keyword of candidates) if (upper.startsWith(keyword, at)) return { keyword, length: keyword.length };
  return undefined;
}

/** Cuts the text that follows a line number into pieces. */
export function* scan(text: string): Generator<Piece> {
  const upper = upperCase(text);
  let inData = false;
  for (let at = 0; at < text.length; ) {
    if (text[at] === '"') {
      const end = text.indexOf('"', at + 1) + 1 || text.length;
      yield { kind: "string", text: text.slice(at, end), at };
      at = end;
    } else if (text.charCodeAt(at) >= FIRST_TOKEN) {
      yield { kind: "dropped", text: text[at], at };
      at++;
    } else if (inData) {
      inData = text[at] !== ":";
      yield { kind: inData ? "data" : "plain", text: text[at], at };
      at++;
    } else {
      const match = keywordAt(upper, at);
      yield match ? { kind: "keyword", text: match.keyword, at } : { kind: "plain", text: text[at], at };
      at += match?.length ?? 1;
      inData = match?.keyword === "DATA";
      if (match?.keyword === "REM" || match?.keyword === "'") {
        yield { kind: "remark", text: text.slice(at), at };
        return;
      }
    }
  }
}

function storedForm({ kind, text }: Piece): Iterable<number> {
  if (kind === "dropped") return [];
  if (kind === "keyword") return COMPOUND_TOKENS.get(text) ?? [tokenOf(text)];
  return bytesOf(kind === "plain" ? upperCase(text) : text);
}

/** The stored form of the text that follows a line number, without the closing 00h. */
export function tokenize(text: string): Uint8Array {
  const stored: number[] = [];
  for (const piece of scan(text)) for (const byte of storedForm(piece)) stored.push(byte);
  return Uint8Array.from(stored);
}

/** Takes the number off a line, however large it is. Blanks among its digits are ignored, and one space after them. */
export function splitLineNumber(line: string): { number: number; text: string } | undefined {
  const match = /^[ \t]*(\d(?:[\d \t]*\d)?) ?/.exec(line);
  if (!match) return undefined;
  return { number: Number(match[1].replace(/\D/g, "")), text: line.slice(match[0].length) };
}
