/** Cuts Unicode text into lines of machine text. */
import type { Row } from "../../../basic/source/source.js";
import { splitLineNumber } from "../../../basic/tokenizer.js";
import { fromUnicode } from "../characters.js";
import { FileError } from "../ram-file.js";
import { hasOddQuote, resemblesBasic } from "./statements.js";

/** Stands in machine text for a character that the machine lacks. */
export const UNKNOWN = "\ufffd";

export interface SourceLine extends Omit<Row, "file"> {
  /** Whether control codes were dropped, as LOAD drops them. */
  lostControls?: boolean;
}

/** A transfer in text mode can turn CR LF into CR CR LF. */
const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** Even empty lines take a byte or two each. */
const MOST_LINES = 0x8000;

function splitLines(text: string): string[] {
  const lines = text.split(LINE_END, MOST_LINES + 1);
  if (lines.length <= MOST_LINES) return lines;
  throw new FileError(`is too big: it has more than ${MOST_LINES} lines, and the Model 100 holds 32K`);
}

function toSourceLine(line: string, index: number): SourceLine {
  const unknown: string[] = [];
  const text = line.replace(/[^\0-\x7f]/gu, (character) => {
    const codes = fromUnicode(character);
    if (codes) return String.fromCharCode(...codes);
    unknown.push(character);
    return UNKNOWN;
  });
  return { row: index + 1, text, unknown };
}

/** The lines of a document. The last is empty if the text ends with a line end. */
export function documentLines(text: string): SourceLine[] {
  return splitLines(text).map(toSourceLine);
}

/** Where most lines end in CR, LOAD drops a lone LF. It stays if a program line follows, as after a modern edit. */
function dropStrayLineFeeds(text: string): string {
  const stray = /(?<!\r)\n(?=([^\r\n]{0,80}))/g;
  if ((text.match(stray)?.length ?? 0) > (text.match(/\r/g)?.length ?? 0)) return text;
  return text.replace(stray, (lineFeed, next: string) =>
    resemblesBasic(splitLineNumber(next)?.text ?? "") ? lineFeed : "",
  );
}

/** Curly quotes inside a pair of straight ones are part of the string, and must not end it. */
function disarmInnerQuotes(line: string): string {
  return hasOddQuote(line) ? line : line.replace(/"[^"]*"/g, (string) => string.replace(/[“”„‟″«»]/g, "'"));
}

/** The lines of a listing. */
export function listingLines(text: string): SourceLine[] {
  return splitLines(dropStrayLineFeeds(text)).map((line, index) => {
    const kept = line.replace(/[^\t -\u{10ffff}]/gu, "");
    return { ...toSourceLine(disarmInnerQuotes(kept), index), lostControls: kept !== line };
  });
}
