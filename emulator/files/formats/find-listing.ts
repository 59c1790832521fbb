/** Finds the program in a text that may also hold prose, and lines that a terminal program broke in two. */
import { MAX_LINE_LENGTH, splitLineNumber } from "../../../basic/tokenizer.js";
import type { SourceLine } from "./source-lines.js";
import { isSoundAt, PUNCTUATION, resemblesBasic, startsAsBasic } from "./statements.js";

/** For each program line its row, which starts with a number, and the rows that are joined to that. */
export type Listing = SourceLine[][];

interface Row {
  source: SourceLine;
  number?: number;
  /** What follows the number, as far as a program line can reach. */
  rest: string;
  /** It has a number, and BASIC after it. */
  isBasic: boolean;
  /** The number of the next row that is BASIC, or -1. */
  nextNumber: number;
  /** No blank row comes before that one. */
  isInside: boolean;
  /** The row below, unless that is BASIC: it may finish this row's statement. */
  sequel: string;
}

/** No terminal broke its rows before this column. */
const LEAST_WIDTH = 30;
/** A line may end so, or start so, but it is more likely to have been broken there. */
const OPEN_END = /(?:[:,]|THEN|ELSE|GOTO|GOSUB|DATA)\s*$/i;
const OPEN_START = /^\s*(?:[:,;]|ELSE|$)/i;
const COMMENT = /^\s*(?:'|\/\/|#+ |REM )/i;
const SENTENCE = /^[A-Z][a-z]/;

export const textOfLine = (rows: readonly SourceLine[]): string => rows.map((row) => row.text).join("");
export const isBlank = (text: string): boolean => /^[ \t]*$/.test(text);
const hasOddQuote = (text: string): boolean => text.split('"').length % 2 === 0;

export function skippedRows(lines: readonly SourceLine[], listing: Listing): number[] {
  const taken = new Set(listing.flat());
  return lines.filter((line) => !taken.has(line) && !isBlank(line.text)).map(({ row }) => row);
}

function classify(lines: readonly SourceLine[]): Row[] {
  const rows: Row[] = [];
  for (const source of lines.toReversed()) {
    const below = rows.at(-1);
    const { number, text = source.text } = splitLineNumber(source.text) ?? {};
    const rest = text.slice(0, MAX_LINE_LENGTH);
    const sequel = below?.isBasic === false ? below.source.text.slice(0, MAX_LINE_LENGTH) : "";
    const isBasic = number !== undefined && !OPEN_START.test(rest) && [rest, rest + sequel].some(startsAsBasic);
    const nextNumber = (below?.isBasic ? below.number : below?.nextNumber) ?? -1;
    const isInside = !isBlank(source.text) && below !== undefined && (below.isBasic || below.isInside);
    rows.push({ source, number, rest, isBasic, nextNumber, isInside, sequel });
  }
  return rows.reverse();
}

/** Whether a line plainly goes on in the next row, which shows that the listing was wrapped. */
function goesOnBelow({ isBasic, rest, sequel }: Row): boolean {
  const startsAfresh = isBlank(sequel) || [COMMENT, SENTENCE, /^\d+(?: |$)/].some((start) => start.test(sequel));
  return isBasic && !startsAfresh && isSoundAt(rest + sequel, rest.length);
}

/** @param isProgram The user says so: a text that is all numbered rows is taken even if none of them is BASIC. */
export function findListing(lines: readonly SourceLine[], isProgram: boolean): Listing {
  const rows = classify(lines);
  const basic = rows.filter((row) => row.isBasic).map((row) => row.source);
  if (basic.length === 0) {
    const written = rows.filter((row) => !isBlank(row.source.text));
    const isAllNumbered = written.every(({ number, rest }) => number !== undefined && /^[^,;]/.test(rest));
    return isProgram && isAllNumbered ? written.map((row) => [row.source]) : [];
  }
  const width = Math.max(LEAST_WIDTH, ...basic.map(({ text }) => text.length));
  const isWrapped = rows.some(goesOnBelow);
  const isDoubleSpaced = basic.length > 1 && !rows.some((row) => row.isInside);
  const listing: Listing = [];
  let after: "line" | "blank" | "prose" = "blank";
  let lastNumber = -1;
  for (const row of rows) {
    if (isBlank(row.source.text)) {
      if (after === "line") after = "blank";
    } else if (after === "line" && !row.isBasic && continues(row, listing[listing.length - 1])) {
      listing[listing.length - 1].push(row.source);
    } else if (row.number !== undefined && startsLine(row, row.number)) {
      listing.push([row.source]);
      lastNumber = row.number;
      after = isBlank(row.rest) ? "blank" : "line";
    } else after = "prose";
  }
  return listing;

  function isInOrder({ number = -1, nextNumber }: Row): boolean {
    return number > lastNumber && number < nextNumber;
  }

  function startsLine(row: Row, number: number): boolean {
    if (row.isBasic || startsAsBasic(row.rest)) return after !== "prose" || number > lastNumber;
    // A line with a mistake in it is known by its place.
    const followsLine = lastNumber >= 0 && after !== "prose";
    if (followsLine && (isInOrder(row) || isBlank(row.rest))) return true;
    const isAboveNumber = row.isInside && !/^\D/.test(row.sequel);
    const touches = after === "line" || (after === "blank" && (isAboveNumber || isDoubleSpaced));
    return (followsLine || isInOrder(row)) && resemblesBasic(row.rest) && (touches || PUNCTUATION.test(row.rest));
  }

  function continues(row: Row, above: readonly SourceLine[]): boolean {
    if (textOfLine(above).length > MAX_LINE_LENGTH) return false;
    const line = splitLineNumber(textOfLine(above))?.text ?? "";
    const text = row.source.text.slice(0, MAX_LINE_LENGTH);
    const seam = line.length + text.search(/\S/);
    const fits = isSoundAt(line + text, seam) || isSoundAt(line + text + row.sequel, seam);
    const isUnsound = !isSoundAt(line, seam);
    if (fits && isUnsound) return true;
    // How long the row above would have been with this row's first word.
    const reach = above[above.length - 1].text.length + text.search(/(?<=\S)\s|$/) + 1;
    const isAtMargin = isWrapped && reach >= width;
    const closesString = hasOddQuote(line) && hasOddQuote(text);
    const mayBeLine = row.number !== undefined && /^[^,;)]/.test(row.rest) && startsLine(row, row.number);
    const mayBeRest = isAtMargin || (row.isInside && (closesString || OPEN_START.test(row.rest)));
    if (mayBeLine && (isInOrder(row) || !mayBeRest)) return false;
    if (COMMENT.test(text) && !isAtMargin) return line.endsWith(":");
    if (fits && (closesString || OPEN_END.test(line))) return true;
    if (SENTENCE.test(text) && !line.endsWith(" ")) return isAtMargin && row.isInside;
    if (OPEN_START.test(text)) return true;
    if (isBlank(row.rest)) return fits && (isAtMargin || (isWrapped && !isInOrder(row)));
    if (row.isInside) return fits || isAtMargin || isUnsound;
    // Anything may follow the last line, so there it takes more. A rule is as wide as a row.
    const startsAsRest = /^(?:[ a-z]|\S*[:,;$])/.test(text);
    return fits && !/^[-=*]{2}/.test(text) && reach >= (startsAsRest ? LEAST_WIDTH : width);
  }
}
