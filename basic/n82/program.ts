/** Reads and lists programs in N82-BASIC. Their lines are laid out as the Model 100's, but hold numbers in binary. */
import { LINE_HEADER, type ProgramLine } from "../program.js";
import { floatText } from "./floats.js";
import { FUNCTION_PREFIX, FUNCTIONS, KEYWORDS } from "./keywords.js";

const NUMBER = {
  LINE_ADDRESS: 0x0d,
  LINE: 0x0e,
  BYTE: 0x0f,
  ZERO: 0x11,
  NINE: 0x1a,
  WORD: 0x1c,
  SINGLE: 0x1d,
  DOUBLE: 0x1f,
} as const;
const TOKEN = { FIRST: 0x80, DATA: 0x84, REM: 0x8f, ELSE: 0xa1, APOSTROPHE: 0xe4 } as const;
const QUOTE = 0x22;
const COLON = 0x3a;

/** How many bytes follow a code that is not in text. */
const OPERAND_SIZES: Readonly<Record<number, number>> = {
  [NUMBER.LINE_ADDRESS]: 2,
  [NUMBER.LINE]: 2,
  [NUMBER.BYTE]: 1,
  [NUMBER.WORD]: 2,
  [NUMBER.SINGLE]: 4,
  [NUMBER.DOUBLE]: 8,
  [FUNCTION_PREFIX]: 1,
};

/** A byte of a string, a remark or DATA; or else a code with its operand. */
interface Item {
  readonly bytes: Uint8Array;
  readonly isText: boolean;
}

const wordAt = (bytes: Uint8Array, at: number): number => bytes[at] | (bytes[at + 1] << 8);

/** Those up to the 00h that ends the line, or to the end of the bytes. */
function itemsOf(tokens: Uint8Array): Item[] {
  const items: Item[] = [];
  let isQuoted = false;
  let isData = false;
  let isRemark = false;
  for (let at = 0; at < tokens.length && tokens[at] !== 0; ) {
    const code = tokens[at];
    if (code === COLON && !isQuoted) isData = false;
    const isText: boolean = isQuoted || isData || isRemark;
    const isApostrophe = code === TOKEN.REM && tokens[at - 1] === COLON && tokens[at + 1] === TOKEN.APOSTROPHE;
    const size = 1 + (isText ? 0 : (OPERAND_SIZES[code] ?? Number(isApostrophe)));
    items.push({ bytes: tokens.subarray(at, at + size), isText });
    if (code === QUOTE) isQuoted = !isQuoted;
    isData ||= code === TOKEN.DATA && !isText;
    isRemark ||= code === TOKEN.REM && !isText;
    at += size;
  }
  return items;
}

/** A program that has run names lines by their addresses, which would not survive a move. */
function restoreLineNumbers(items: readonly Item[], numbersByAddress: ReadonlyMap<number, number>): Uint8Array {
  return Uint8Array.from(
    items.flatMap(({ bytes, isText }) => {
      const number =
        !isText && bytes[0] === NUMBER.LINE_ADDRESS ? numbersByAddress.get(wordAt(bytes, 1) + 1) : undefined;
      return number === undefined ? [...bytes] : [NUMBER.LINE, number & 0xff, number >> 8];
    }),
  );
}

/** As `decodeProgram`. */
export function decodeN82(bytes: Uint8Array): { lines: ProgramLine[]; end: number } {
  const found: { number: number; items: Item[] }[] = [];
  const numbersByAddress = new Map<number, number>();
  let end = 0;
  while (bytes[end] || bytes[end + 1]) {
    const items = itemsOf(bytes.subarray(end + LINE_HEADER));
    const size = items.reduce((sum, item) => sum + item.bytes.length, LINE_HEADER + 1);
    if (end + size > bytes.length) break;
    const number = wordAt(bytes, end + 2);
    numbersByAddress.set(wordAt(bytes, end) - size, number);
    found.push({ number, items });
    end += size;
  }
  return {
    lines: found.map(({ number, items }) => ({ number, tokens: restoreLineNumbers(items, numbersByAddress) })),
    end,
  };
}

/** Undefined for a code that the dialect does not use. */
function spell({ bytes, isText }: Item): string | undefined {
  const [code] = bytes;
  if (isText) return String.fromCharCode(code);
  if (code === TOKEN.REM && bytes.length > 1) return "'";
  if (code === FUNCTION_PREFIX) return FUNCTIONS.get(bytes[1]);
  if (code >= TOKEN.FIRST) return KEYWORDS.get(code);
  if (code >= NUMBER.ZERO && code <= NUMBER.NINE) return `${code - NUMBER.ZERO}`;
  if (code === NUMBER.BYTE) return `${bytes[1]}`;
  if (code === NUMBER.LINE || code === NUMBER.WORD) return `${wordAt(bytes, 1)}`;
  if (code === NUMBER.SINGLE || code === NUMBER.DOUBLE) return floatText(bytes.subarray(1));
  return code === NUMBER.LINE_ADDRESS ? undefined : String.fromCharCode(code);
}

/** As `listLine`. A code that means nothing is listed as a question mark. */
export function listN82({ number, tokens }: ProgramLine): string {
  const items = itemsOf(tokens);
  // The ROM stores a colon of its own before ELSE and before an apostrophe.
  const isSilent = (index: number): boolean => {
    const [{ bytes, isText }, next] = [items[index], items[index + 1]];
    return bytes[0] === COLON && !isText && next !== undefined && (next.bytes[0] === TOKEN.ELSE || spell(next) === "'");
  };
  return `${number} ${items.map((item, index) => (isSilent(index) ? "" : (spell(item) ?? "?"))).join("")}`;
}

/** Whether the ROM could have stored the line. It uses no other codes, and leaves digits only in names. */
export function isN82({ tokens }: ProgramLine): boolean {
  const items = itemsOf(tokens).filter(({ isText }) => !isText);
  const characters = String.fromCharCode(...items.map(({ bytes }) => bytes[0]));
  return items.every((item) => spell(item) !== undefined) && !/(?:^|[^A-Z\d. ]) *\d/i.test(characters);
}

/** Whether the line has a number in binary, as no line of the Model 100's BASIC has. */
export function holdsNumber({ tokens }: ProgramLine): boolean {
  return itemsOf(tokens).some(({ bytes: [code], isText }) => !isText && code >= NUMBER.LINE && code <= NUMBER.DOUBLE);
}
