/** A tokenized program: for each line a link, a number, the tokens and 00h. */
import { readWord } from "./words.js";

export interface ProgramLine {
  number: number;
  tokens: Uint8Array;
}

/** Where the first program of a 32K machine lies. */
export const FIRST_PROGRAM_ADDRESS = 0x8001;

export const LINE_HEADER = 4;
export const LAST_LINE_NUMBER = 65529;
/** The running line's number while no program runs. */
export const DIRECT_MODE = 0xffff;
const RAM_ADDRESS_BIT = 0x8000;

/** Lays lines out for an address, without the 00 00 that ends a program in memory. */
export function encodeProgram(lines: readonly ProgramLine[], address: number = FIRST_PROGRAM_ADDRESS): Uint8Array {
  const bytes = new Uint8Array(lines.reduce((size, line) => size + LINE_HEADER + line.tokens.length + 1, 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const { number, tokens } of lines) {
    const next = at + LINE_HEADER + tokens.length + 1;
    // The bit keeps the links of a program too large for memory from wrapping to 0, which would end it early.
    view.setUint16(at, (address + next) | RAM_ADDRESS_BIT, true);
    view.setUint16(at + 2, number, true);
    bytes.set(tokens, at + LINE_HEADER);
    at = next;
  }
  return bytes;
}

/**
 * Reads whole lines up to a zero link or the end of the bytes; `end` is the offset after the last of them.
 * Links are not followed, since they may be stale or meant for another address.
 * @param padding The offset from which no line starts, though one may end there.
 */
export function decodeProgram(
  bytes: Uint8Array,
  padding: number = bytes.length,
): { lines: ProgramLine[]; end: number } {
  const lines: ProgramLine[] = [];
  let end = 0;
  while (end < padding && (bytes[end] || bytes[end + 1])) {
    const close = bytes.indexOf(0, end + LINE_HEADER);
    if (close < 0) break;
    lines.push({ number: readWord(bytes, end + 2), tokens: bytes.subarray(end + LINE_HEADER, close) });
    end = close + 1;
  }
  return { lines, end };
}
