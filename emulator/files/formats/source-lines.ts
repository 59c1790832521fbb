/** Cuts Unicode text into lines of machine text. */
import { splitLineNumber } from "../../../basic/tokenizer.js";
import { fromUnicode } from "../characters.js";
import { resemblesBasic } from "./statements.js";

/** Stands in machine text for a character that the machine lacks. */
export const UNKNOWN = "\ufffd";

export interface SourceLine {
  /** Its place in the host's file, from 1. */
  row: number;
  /** Machine text. */
  text: string;
  /** The characters that `UNKNOWN` stands for, in order. */
  unknown: string[];
  /** Whether control codes were dropped, as LOAD drops them. */
  lostControls?: boolean;
}

const LINE_END = /\r\n?|[\n\x85\u2028\u2029]/;

/** A transfer in text mode can turn every CR LF into CR CR LF. */
function mendDoubledReturns(text: string): string {
  return /(?<!\r\r)\n/.test(text) ? text : text.replaceAll("\r\r\n", "\r\n");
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
  return mendDoubledReturns(text).split(LINE_END).map(toSourceLine);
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
  const parts = line.split('"');
  if (parts.length % 2 === 0) return line;
  return parts.map((part, i) => (i % 2 === 1 ? part.replace(/[“”„‟″«»]/g, "'") : part)).join('"');
}

/** The lines of a listing. */
export function listingLines(text: string): SourceLine[] {
  return dropStrayLineFeeds(mendDoubledReturns(text))
    .split(LINE_END)
    .map((line, index) => {
      const kept = line.replace(/[^\t -\u{10ffff}]/gu, "");
      return { ...toSourceLine(disarmInnerQuotes(kept), index), lostControls: kept !== line };
    });
}
