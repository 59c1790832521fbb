/** Finds out how a host's text file is encoded, and turns it into Unicode. */
import { toUnicode } from "../characters.js";
import { END_OF_TEXT, FileError, unpaddedLength } from "../ram-file.js";

export const ENCODINGS = ["machine", "utf-8", "utf-16le", "utf-16be", "windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];

const BYTE_ORDER_MARKS: readonly (readonly [Encoding, readonly number[]])[] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** Codes 80h to 9Fh; the rest is Latin-1. Some releases of Node decode this range wrongly. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** A Unicode encoding that shows in a byte order mark, or in a zero beside most bytes. */
export function evidentEncoding(bytes: Uint8Array): Encoding | undefined {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, i) => bytes[i] === byte));
  if (marked) return marked[0];
  const length = unpaddedLength(bytes);
  const zeros = [0, 0];
  for (let i = 0; i < length; i++) if (bytes[i] === 0) zeros[i & 1]++;
  if (zeros[1] > length / 3 && zeros[0] < length / 20) return "utf-16le";
  if (zeros[0] > length / 3 && zeros[1] < length / 20) return "utf-16be";
  return undefined;
}

function decodeUnicode(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function upToEndOfText(bytes: Uint8Array): Uint8Array {
  const end = bytes.indexOf(END_OF_TEXT);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** UTF-16 less the padding, which is added a byte at a time. */
function wholeUnits(bytes: Uint8Array): Uint8Array {
  const length = unpaddedLength(bytes);
  return bytes.subarray(0, Math.min(length + 1, bytes.length) & ~1);
}

function decodeBytes(bytes: Uint8Array, upperHalf: (byte: number) => string): string {
  return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : upperHalf(byte))).join("");
}

function decodeWindows(bytes: Uint8Array): string {
  return decodeBytes(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte));
}

/** Curly quotes or no-break spaces where no program can have a graphics character, or an apostrophe inside a word. */
const WINDOWS_PUNCTUATION = /^\d[^"'\r\n“]{0,256}“[^\r\n“]{0,256}”|^\d+\u00a0|[a-z]’(?:s|t|ll|re|ve)\b/m;

function guessEncoding(bytes: Uint8Array): Encoding {
  const text = upToEndOfText(bytes);
  if (decodeUnicode(text, "utf-8") !== undefined) return "utf-8";
  const windows = decodeWindows(text);
  // A remark may hold any byte, such as machine code.
  return WINDOWS_PUNCTUATION.test(windows.replace(/^\d{1,5} ?(?:.{0,256}:)? ?(?:REM|').*/gim, ""))
    ? "windows-1252"
    : "machine";
}

/** The number of the first line with an accented letter of Windows inside a word: on the machine it is a block. */
export function lineThatLooksLikeWindows(bytes: Uint8Array): number | undefined {
  const lines = decodeWindows(upToEndOfText(bytes)).split(/\r\n?|\n/);
  return lines.findIndex((line) => /[a-z]{2}[à-ý](?![à-ÿ])|[A-Za-z][à-ý][a-z]/.test(line)) + 1 || undefined;
}

export interface DecodedText {
  /** Up to the first 1Ah, without 00h. */
  text: string;
  encoding: Encoding;
  /** Whether anything but padding follows the first 1Ah. */
  leftovers: boolean;
}

export function decodeText(bytes: Uint8Array, given?: Encoding): DecodedText {
  const encoding = given ?? evidentEncoding(bytes) ?? guessEncoding(bytes);
  let whole: string | undefined;
  if (encoding === "machine") whole = decodeBytes(bytes, toUnicode);
  else if (encoding === "windows-1252") whole = decodeWindows(bytes);
  else if (encoding !== "utf-8") whole = decodeUnicode(wholeUnits(bytes), encoding);
  else if (decodeUnicode(upToEndOfText(bytes), encoding) !== undefined) whole = new TextDecoder().decode(bytes);
  if (whole === undefined) throw new FileError(`is not valid ${encoding.toUpperCase()} text`);
  const [text, ...rest] = whole.replaceAll("\0", "").split(String.fromCharCode(END_OF_TEXT));
  return { text: text.normalize("NFC"), encoding, leftovers: rest.some((part) => part.trim() !== "") };
}
