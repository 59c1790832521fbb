/** Tells tokenized programs and machine code from text, and reads them. */
import { listTokens } from "../../../basic/lister.js";
import { decodeProgram, LINE_HEADER, type ProgramLine } from "../../../basic/program.js";
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER, textOf, tokenize } from "../../../basic/tokenizer.js";
import { CODE_HEADER_SIZE, codeHeader, loadsIntoRam } from "../code-file.js";
import { count, END_OF_TEXT, FileError, type Note, unpaddedLength } from "../ram-file.js";
import { markedEncoding } from "./encoding.js";
import { foreignError } from "./foreign.js";
import { type Converted, enterLines } from "./line-editor.js";
import { readN82 } from "./read-n82.js";
import type { Request, Typed } from "./request.js";
import { LEAST_BASIC, startsAsBasic } from "./statements.js";

const LF = 0x0a;
const CR = 0x0d;
const TRANSFER_BLOCK = 256;
/** A small file of code may be mostly its messages, so under these names text has to start as text, or have lines. */
const CODE_EXTENSIONS = ["CO", "COM", "EXE"];

/** BEL to CR, and ESC, turn up in text. So does 00h, as filler after a line end. */
function isStrayControl(byte: number, at: number, bytes: Uint8Array): boolean {
  if (byte === 0) return ![0, CR, LF].includes(bytes[at - 1] ?? 0);
  return byte < 7 || (byte > CR && byte < 0x20 && byte !== 0x1b);
}

/** Whether the bytes are text in some one-byte encoding or UTF-8. A transfer may fill its last block with anything. */
export function looksLikeText(bytes: Uint8Array): boolean {
  const content = bytes.subarray(0, unpaddedLength(bytes));
  const mark = content.indexOf(END_OF_TEXT);
  // A binary file meets 1Ah by chance, and too early to tell.
  const mayEnd = mark > 8 && content[0] < 0x80;
  const followsLine = /(?:^|[\r\n])\d+ ?[A-Z][ -~]*[\r\n]+$/i.test(
    textOf(content.subarray(0, mark).subarray(-MAX_LINE_LENGTH)),
  );
  const endsAtMark = mayEnd && (followsLine || content.length - mark < Math.max(mark, TRANSFER_BLOCK));
  const text = endsAtMark ? content.subarray(0, mark) : content;
  return text.filter(isStrayControl).length <= Math.max(1, text.length / 20);
}

/** Whether BASIC could have stored the line so, and could start to run it. */
function isSoundLine({ number, tokens }: ProgramLine): boolean {
  const text = listTokens(tokens.subarray(0, MAX_LINE_LENGTH));
  return number <= MAX_LINE_NUMBER && startsAsBasic(text) && textOf(tokens).startsWith(textOf(tokenize(text)));
}

/** Any file starts with a few bytes that may be taken for lines, so sound ones must also be a fair part of it. */
function looksLikeProgram(lines: readonly ProgramLine[], size: number): boolean {
  const sound = lines.filter(isSoundLine);
  const soundSize = sound.reduce((sum, line) => sum + LINE_HEADER + line.tokens.length + 1, 0);
  return sound.length * 2 >= lines.filter((line) => line.tokens.length > 0).length && soundSize > size * LEAST_BASIC;
}

function leftoverNote(bytes: Uint8Array, end: number): Note[] {
  const extra = unpaddedLength(bytes) - end;
  return extra > 0 ? [{ text: `skipped ${count(extra, "byte")} after its end`, irregular: true }] : [];
}

/** @param isDoubtful The bytes may be of another kind, so they are a program only if all of them are lines. */
function readTokenized(bytes: Uint8Array, isDoubtful: boolean): Converted | undefined {
  const size = unpaddedLength(bytes);
  const { lines, end } = decodeProgram(bytes, size);
  if (!looksLikeProgram(lines, size) || (isDoubtful && end < size)) return undefined;
  const rest = bytes.subarray(end, size);
  const finished = (rest[0] === 0 && rest[1] === 0) || rest.every((byte) => [CR, LF, END_OF_TEXT, 0].includes(byte));
  if (!finished) {
    throw new FileError(`is a tokenized program that is cut short, inside the line after ${lines.at(-1)?.number}`);
  }
  const program = enterLines(lines);
  return { bytes: program.bytes, notes: [...program.notes, ...leftoverNote(bytes, end)] };
}

/**
 * Undefined if the header does not fit the bytes.
 * @param named The file's name says machine code, so it may lie outside RAM or have the rest of a block after it.
 */
export function readCode(bytes: Uint8Array, named: boolean): Typed | undefined {
  const header = codeHeader(bytes);
  const size = CODE_HEADER_SIZE + header.length;
  const extra = unpaddedLength(bytes) - size;
  const fits = extra <= 0 ? named || loadsIntoRam(header) : named && loadsIntoRam(header) && extra < TRANSFER_BLOCK;
  if (bytes.length < size || !fits) return undefined;
  return { type: "CO", bytes: Uint8Array.from(bytes.subarray(0, size)), notes: leftoverNote(bytes, size) };
}

/** Why bytes that were meant to be a .CO file are none. */
export function whyNotCode(bytes: Uint8Array): string {
  if (bytes.length < CODE_HEADER_SIZE) return `is shorter than the ${CODE_HEADER_SIZE}-byte header of a .CO file`;
  const { length } = codeHeader(bytes);
  const held = bytes.length - CODE_HEADER_SIZE;
  return `is ${held < length ? "shorter" : "longer"} than its .CO header says: ${count(held, "byte")} of code, not ${length}`;
}

/** Undefined for text. Bytes that are neither text nor a file of the machine's are refused. */
export function readBinary(bytes: Uint8Array, { extension, type, encoding }: Request): Typed | undefined {
  const named = (type ?? extension) === "CO";
  const code = readCode(bytes, named);
  if (named && code?.notes.length === 0) return code;
  if (markedEncoding(bytes)) return undefined;
  const startsAsText = /^[\t-\r -~]*$/.test(textOf(bytes.subarray(0, LINE_HEADER)));
  const mayBeCode = CODE_EXTENSIONS.includes(type ?? extension) && !/[\r\n] *\d+ ?[A-Z]/i.test(textOf(bytes));
  const isText = looksLikeText(bytes) && (startsAsText || !mayBeCode);
  const foreign = foreignError(bytes);
  if (foreign && !code && !(isText && type === "DO")) throw foreign;
  const isDoubtful = code !== undefined || startsAsText;
  const n82 = isDoubtful ? undefined : readN82(bytes);
  const program = n82?.isCertain ? undefined : readTokenized(bytes, isDoubtful);
  if (program) return { ...program, type: "BA", mayBe: n82 && "N82" };
  if (n82) return { bytes: n82.bytes, notes: [], type: "BA", dialect: "N82" };
  if (code || isText || encoding || type === "DO") return code;
  throw new FileError(named ? whyNotCode(bytes) : "is not text, a tokenized Model 100 program or a .CO file");
}
