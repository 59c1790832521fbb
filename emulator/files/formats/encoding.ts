/** Turns a host's bytes into Unicode text: listings, documents, scripts and assembly alike. */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { toUnicode } from "../characters.js";
import { END_OF_TEXT, FileError, unpaddedLength } from "../ram-file.js";

export const ENCODINGS = ["machine", "utf-8", "utf-16le", "utf-16be", "windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface DecodedText {
  /** Up to the first 1Ah, without 00h. */
  text: string;
  encoding: Encoding;
  /** Whether anything but padding follows the first 1Ah. */
  leftovers: boolean;
}

/** The encoding of a byte order mark. UTF-16 without one shows in four plain characters near its start. */
export function markedEncoding(bytes: Uint8Array): Encoding | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 24));
  if (/^(?:..)*(?:[\t-~]\0){4}/s.test(opening)) return "utf-16le";
  return /^(?:..)*(?:\0[\t-~]){4}/s.test(opening) ? "utf-16be" : (getBOMEncoding(bytes) ?? undefined);
}

/**
 * The machine's characters have the same bytes as Windows's, so no library can tell them apart. These give Windows away:
 * curly quotes outside strings and remarks, a no-break space after a line number, and an apostrophe inside a word.
 */
const WINDOWS_PUNCTUATION = /^(?:(?!REM|rem)[^"'\r\n“]){0,256}“[^\r\n“]{1,256}”|^\d+\u00a0|[a-z]’(?:s|t|ll|re|ve)\b/m;

function toText(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding !== "machine") return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : toUnicode(byte))).join("");
}

/** Where the text ends: at its first 1Ah, which in UTF-16 is a whole unit, or else at its padding. */
export function textLength(bytes: Uint8Array, encoding?: Encoding): number {
  const length = unpaddedLength(bytes);
  if (!encoding?.startsWith("utf-16")) return bytes.includes(END_OF_TEXT) ? bytes.indexOf(END_OF_TEXT) : length;
  const low = encoding === "utf-16le" ? 0 : 1;
  let at = 0;
  while (at < length && !(bytes[at + low] === END_OF_TEXT && bytes[at + 1 - low] === 0)) at += 2;
  return at;
}

/** @param otherwise For bytes that have no mark and are not UTF-8. */
export function decodeText(bytes: Uint8Array, given?: Encoding, otherwise?: Encoding): DecodedText {
  const known = given ?? markedEncoding(bytes);
  const content = bytes.subarray(0, textLength(bytes, known));
  const leftovers = bytes.subarray(content.length).some((byte) => byte > 0x20);
  const encoding = known ?? "utf-8";
  try {
    return { text: toText(content, encoding).replaceAll("\0", "").normalize("NFC"), encoding, leftovers };
  } catch {
    if (known) throw new FileError(`is not valid ${known.toUpperCase()} text`);
    const guess = WINDOWS_PUNCTUATION.test(toText(content, "windows-1252")) ? "windows-1252" : "machine";
    return decodeText(bytes, otherwise ?? guess);
  }
}
