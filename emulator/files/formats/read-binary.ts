/** Recognises tokenized programs and machine code. */
import { listTokens } from "../../../basic/lister.js";
import { decodeProgram, encodeProgram, type ProgramLine } from "../../../basic/program.js";
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER } from "../../../basic/tokenizer.js";
import { CODE_HEADER_SIZE, codeHeader, loadsIntoRam } from "../code-file.js";
import { count, END_OF_TEXT, FileError, type Note, unpaddedLength } from "../ram-file.js";
import { type Converted, LineEditor } from "./line-editor.js";
import { LEAST_BASIC, startsAsBasic } from "./statements.js";

const LF = 0x0a;
const CR = 0x0d;
const TRANSFER_BLOCK = 256;
/** A link, a number and the closing 00h. */
const LINE_OVERHEAD = 5;

/** BEL to CR, and ESC, turn up in text. So does 00h, as filler after a line end. */
function isStrayControl(bytes: Uint8Array, at: number): boolean {
  const byte = bytes[at];
  if (byte === 0) return ![0, CR, LF].includes(bytes[at - 1] ?? 0);
  return byte < 7 || (byte > CR && byte < 0x20 && byte !== 0x1b);
}

/** Whether the bytes are text in some one-byte encoding or UTF-8. A transfer may fill its last block with anything. */
export function looksLikeText(bytes: Uint8Array): boolean {
  const content = bytes.subarray(0, unpaddedLength(bytes));
  const mark = content.indexOf(END_OF_TEXT);
  // A binary file meets 1Ah by chance, and too early to tell.
  const endsAtMark = mark > 8 && content[0] < 0x80 && content.length - mark < Math.max(mark, TRANSFER_BLOCK);
  const length = endsAtMark ? mark : content.length;
  let strays = 0;
  for (let at = 0; at < length; at++) if (isStrayControl(content, at)) strays++;
  return strays <= Math.max(1, length / 20);
}

export function startsAsText(bytes: Uint8Array): boolean {
  const head = bytes.subarray(0, bytes.indexOf(0, 4));
  const isPlain = (byte: number): boolean => (byte >= 0x20 && byte < 0x7f) || byte === CR || byte === LF || byte === 9;
  const endsLine = (byte: number): boolean => byte === CR || byte === LF || byte === END_OF_TEXT;
  return head.subarray(0, 4).every(isPlain) && (head.subarray(4).some(endsLine) || head.every(isPlain));
}

/** Any binary file starts with a few bytes that may be taken for lines, so these must also be a fair part of it. */
function looksLikeProgram(lines: readonly ProgramLine[], size: number): boolean {
  const filled = lines.filter((line) => line.tokens.length > 0);
  const sound = filled.filter(
    (line) => line.number <= MAX_LINE_NUMBER && startsAsBasic(listTokens(line.tokens.subarray(0, MAX_LINE_LENGTH))),
  );
  const soundSize = sound.reduce((sum, line) => sum + line.tokens.length + LINE_OVERHEAD, 0);
  return sound.length > 0 && sound.length * 2 >= filled.length && soundSize >= size * LEAST_BASIC;
}

function leftoverNote(bytes: Uint8Array, end: number): Note[] {
  const extra = unpaddedLength(bytes) - end;
  return extra > 0 ? [{ text: `skipped ${count(extra, "byte")} after its end`, irregular: true }] : [];
}

/** Undefined if the bytes are no tokenized program. */
export function readTokenized(bytes: Uint8Array): Converted | undefined {
  const content = unpaddedLength(bytes);
  const { lines, end } = decodeProgram(bytes, content);
  const hasInnerZero = bytes.subarray(0, content).includes(0);
  if (!looksLikeProgram(lines, content) || startsAsText(bytes)) return undefined;
  if (!hasInnerZero && (bytes.includes(CR, 4) || bytes.includes(LF, 4))) return undefined;
  const rest = bytes.subarray(end, content);
  const finished = (rest[0] === 0 && rest[1] === 0) || rest.every((byte) => [CR, LF, END_OF_TEXT, 0].includes(byte));
  if (!finished) {
    throw new FileError(`is a tokenized program that is cut short, inside the line after ${lines.at(-1)?.number}`);
  }
  const editor = new LineEditor();
  for (const line of lines) editor.enter(line);
  return { bytes: encodeProgram(editor.lines()), notes: [...editor.notes(), ...leftoverNote(bytes, end)] };
}

/**
 * Undefined if the header does not fit the bytes.
 * @param named The file's name says machine code, so less proof is needed.
 */
export function readCode(bytes: Uint8Array, named: boolean): Converted | undefined {
  const header = codeHeader(bytes);
  const size = CODE_HEADER_SIZE + header.length;
  if (bytes.length < size) return undefined;
  const exact = unpaddedLength(bytes) <= size;
  const binary = loadsIntoRam(header) && !looksLikeText(bytes);
  const fits = named
    ? exact || (binary && bytes.length - size < TRANSFER_BLOCK)
    : exact && loadsIntoRam(header) && (binary || header.entry - header.top in bytes);
  return fits ? { bytes: Uint8Array.from(bytes.subarray(0, size)), notes: leftoverNote(bytes, size) } : undefined;
}

/** Why bytes that were meant to be a .CO file are none. */
export function whyNotCode(bytes: Uint8Array): string {
  if (bytes.length < CODE_HEADER_SIZE) return `is shorter than the ${CODE_HEADER_SIZE}-byte header of a .CO file`;
  const { length } = codeHeader(bytes);
  const held = bytes.length - CODE_HEADER_SIZE;
  return `is ${held < length ? "shorter" : "longer"} than its .CO header says: ${count(held, "byte")} of code, not ${length}`;
}
