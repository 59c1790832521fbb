/** Finds the program in a text that may also hold prose, and lines that a terminal program broke in two. */
import { MAX_LINE_LENGTH, splitLineNumber } from "../../../basic/tokenizer.js";
import type { SourceLine } from "./source-lines.js";
import { endsSoundly, hasOddQuote, PUNCTUATION, resemblesBasic, startsAsBasic } from "./statements.js";

/** For each program line its row, which starts with a number, and the rows that are joined to that. */
export type Listing = SourceLine[][];

interface Row {
  source: SourceLine;
  /** -1 if it has none, or starts as a list of numbers does. */
  number: number;
  /** What follows the number, as far as a program line can reach. */
  rest: string;
  /** It has a number, and a sound statement after it. */
  isBasic: boolean;
  /** The number of the next row that is BASIC, or -1. */
  nextNumber: number;
  /** No blank row comes before that one. */
  isInside: boolean;
}

/** No terminal broke its rows before this column. */
const LEAST_WIDTH = 30;
/** A line may end so, or start so, but it is more likely to have been broken there. */
const OPEN_END = /(?:[:,]|(?:THEN|ELSE|GOTO|GOSUB) *)$/i;
const OPEN_START = /^\s*(?:[:,;]|ELSE)/i;
/** How other rows start: in the midst of a line, as a comment, as a sentence. */
const MID_LINE = /^(?:[ a-z]|\S*[:,;$])/;
const COMMENT = /^\s*(?:'|\/\/|#+ |REM )/i;
const SENTENCE = /^[A-Z][a-z]/;
/** A rule across the page, or a code fence. A remark or DATA would take in either. */
const RULE = /^\s*(?:[-=*_~#]{4,}|[-~`]{3}\w*)\s*$/;

export const textOfLine = (rows: readonly SourceLine[]): string => rows.map((row) => row.text).join("");
export const isBlank = (text: string): boolean => /^[ \t]*$/.test(text);

export function skippedRows(lines: readonly SourceLine[], listing: Listing): number[] {
  const taken = new Set(listing.flat());
  return lines.filter((line) => !taken.has(line) && !isBlank(line.text)).map(({ row }) => row);
}

function classify(lines: readonly SourceLine[]): Row[] {
  const rows: Row[] = [];
  for (const source of lines.toReversed()) {
    const below = rows.at(-1);
    const numbered = /^\s*\d+[,;)]/.test(source.text) ? undefined : splitLineNumber(source.text);
    const rest = (numbered ?? source).text.slice(0, MAX_LINE_LENGTH);
    const isBasic = numbered !== undefined && !OPEN_START.test(rest) && startsAsBasic(rest);
    const nextNumber = (below?.isBasic ? below.number : below?.nextNumber) ?? -1;
    const isInside = !isBlank(source.text) && below !== undefined && (below.isBasic || below.isInside);
    rows.push({ source, number: numbered?.number ?? -1, rest, isBasic, nextNumber, isInside });
  }
  return rows.reverse();
}

/** Wrapping at blanks parts a line that has few of them from its number. */
function isCrunchedText({ number, rest }: Row): boolean {
  return number < 0 && /^\S{24}/.test(rest) && PUNCTUATION.test(rest) && resemblesBasic(rest);
}

/** @param margin The column at which lines were broken, if `isWrapped`. */
function gatherLines(rows: readonly Row[], margin: number, isWrapped: boolean): Listing {
  const isDoubleSpaced = rows.filter((row) => row.isBasic).length > 1 && !rows.some((row) => row.isInside);
  const listing: Listing = [];
  let after: "line" | "number" | "blank" | "prose" = "blank";
  let lastNumber = -1;
  for (const row of rows) {
    if (isBlank(row.source.text)) {
      if (after !== "prose") after = "blank";
    } else if (after === "number" && isCrunchedText(row)) {
      listing[listing.length - 1].push(row.source);
      after = "line";
    } else if (after === "line" && !row.isBasic && continues(row, listing[listing.length - 1])) {
      listing[listing.length - 1].push(row.source);
    } else if (startsLine(row)) {
      listing.push([row.source]);
      lastNumber = row.number;
      after = isBlank(row.rest) ? "number" : "line";
    } else after = "prose";
  }
  return listing;

  function isInOrder({ number, nextNumber }: Row): boolean {
    return number > lastNumber && number < nextNumber;
  }

  function startsLine(row: Row): boolean {
    if (row.number < 0) return false;
    if (row.isBasic) return after !== "prose" || row.number > lastNumber;
    // A line with a mistake in it is known by its place. Apart from others, it may be a title such as "8 QUEENS".
    const followsLine = lastNumber >= 0 && after !== "prose";
    if (followsLine && (isInOrder(row) || isBlank(row.rest))) return true;
    const isPlaced = (followsLine && row.number > lastNumber) || isInOrder(row);
    const isAmongLines = (after !== "prose" && (row.isInside || isDoubleSpaced)) || PUNCTUATION.test(row.rest);
    return resemblesBasic(row.rest) && (after === "line" || (isPlaced && isAmongLines));
  }

  /** The strongest signs come first. */
  function continues(row: Row, above: readonly SourceLine[]): boolean {
    const line = splitLineNumber(textOfLine(above))?.text ?? "";
    if (line.length > MAX_LINE_LENGTH) return false;
    const text = row.source.text.slice(0, MAX_LINE_LENGTH);
    if (RULE.test(text) && !/[-=*_~#"] *$/.test(line)) return isWrapped && row.isInside && /REM|'/i.test(line);
    const fits = endsSoundly(line, text);
    if (fits && !endsSoundly(line)) return true;
    if (isInOrder(row)) return false;
    // A line that is indented with colons, as in "20 :  PRINT I", may follow a comma.
    const isIndented = row.number > lastNumber && /^\s*\d+\s+:/.test(text) && /[:,]$/.test(line);
    if (fits && OPEN_END.test(line) && !isIndented) return true;
    if (isBlank(row.rest)) return fits && isWrapped;
    // How long the row above would have been with this row's first word.
    const reach = above[above.length - 1].text.length + text.search(/(?<=\S)\s|$/) + 1;
    const isAtMargin = isWrapped && reach >= margin;
    const startsOpen = OPEN_START.test(row.rest) && !SENTENCE.test(text) && (fits || !endsSoundly(line));
    const isRest = startsOpen || (hasOddQuote(line) && hasOddQuote(text));
    if (startsLine(row)) return fits && (isAtMargin || (row.isInside && (isRest || reach >= margin)));
    if (isRest) return true;
    if (COMMENT.test(text) || (SENTENCE.test(text) && !line.endsWith(" "))) return isAtMargin && row.isInside;
    if (row.isInside) return fits || isAtMargin;
    // Anything may follow the last line, so there it takes more.
    return fits && reach >= (MID_LINE.test(text) ? LEAST_WIDTH : margin);
  }
}

/** @param isProgram The user says so: a text that is all numbered rows is taken even if none of them is BASIC. */
export function findListing(lines: readonly SourceLine[], isProgram: boolean): Listing {
  const rows = classify(lines);
  const widths = rows.filter((row) => row.isBasic).map((row) => row.source.text.length);
  if (widths.length === 0) {
    const written = rows.filter((row) => !isBlank(row.source.text));
    return isProgram && written.every((row) => row.number >= 0) ? written.map((row) => [row.source]) : [];
  }
  const margin = Math.max(LEAST_WIDTH, ...widths);
  // Once one line proves to be broken, reaching the margin is a sign that others were.
  const listing = gatherLines(rows, margin, false);
  return listing.some((line) => line.length > 1) ? gatherLines(rows, margin, true) : listing;
}
