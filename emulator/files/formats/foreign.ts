/** Files that hold a program, or look as if they might, in the format of another application. */
import { parseEntities } from "parse-entities";
import type { Advice } from "../../common/input-error.js";
import { FileError } from "../ram-file.js";

/** By how each begins, where ? is any byte. */
const FORMATS: readonly (readonly [signature: string, cause: string, advice?: Advice])[] = [
  ["{\\rtf1", "is rich text (RTF): save it as plain text first"],
  ["%PDF-", "is a PDF: copy its text into a plain text file first"],
  ["PK\x03\x04", "is a ZIP archive or a word processor's document: unpack it, or save it as plain text, first"],
  ["\x1f\x8b\x08", "is compressed with gzip: unpack it first"],
  ["RIFF????WAVE", "is a WAV recording", "play-tape"],
];

/** Why the file is of no use as it is, if it is in such a format. */
export function foreignError(bytes: Uint8Array): FileError | undefined {
  const fits = (signature: string): boolean =>
    [...signature].every((character, at) => character === "?" || bytes[at] === character.charCodeAt(0));
  const [, cause, advice] = FORMATS.find(([signature]) => fits(signature)) ?? [];
  return cause === undefined ? undefined : new FileError(cause, { advice });
}

const PAGE_START = /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|pre)\b/i;
/** BASIC's own < and <> are often left as they are in a page, so only the tags that listings come with count. */
const TAG =
  /<\/?(?:html|head|body|pre|code|tt|span|font|div|p|br|hr|tr|td|table|li|h\d|[abi](?![^ >]| [^h]))\b[^<>\n]{0,500}>/gi;
const ENDS_LINE = /^<\/?(?:br|hr|p|pre|div|tr|li|h\d|body)\b/i;

/** What a saved web page shows, near enough to find a listing in it. Undefined for any other text. */
export function textOfPage(text: string): string | undefined {
  if (!PAGE_START.test(text)) return undefined;
  return parseEntities(text.replace(/\r\n?/g, "\n").replace(TAG, (tag) => (ENDS_LINE.test(tag) ? "\n\n" : "")));
}
