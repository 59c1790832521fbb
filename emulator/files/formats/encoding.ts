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

/** The encoding of a byte order mark, or of UTF-16 that opens with plain characters in its place. */
export function markedEncoding(bytes: Uint8Array): Encoding | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  if (/^(?:[\n-~]\0){4}/.test(opening)) return "utf-16le";
  return /^(?:\0[\n-~]){4}/.test(opening) ? "utf-16be" : (getBOMEncoding(bytes) ?? undefined);
}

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
export function decodeText(bytes: Uint8Array, given?: Encoding, otherwise: Encoding = "machine"): DecodedText {
  const known = given ?? markedEncoding(bytes);
  const end = textLength(bytes, known);
  const leftovers = bytes.subarray(end).some((byte) => byte > 0x20);
  for (const encoding of known ? [known] : (["utf-8", otherwise] as const)) {
    try {
      const text = toText(bytes.subarray(0, end), encoding).replaceAll("\0", "").normalize("NFC");
      return { text, encoding, leftovers };
    } catch {
      // Not of this encoding.
    }
  }
  throw new FileError(`is not valid ${known?.toUpperCase()} text`);
}
