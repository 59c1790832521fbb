/** Finds the program in a text that may also hold prose, and lines that a terminal program broke in two. */
import { MAX_LINE_LENGTH, splitLineNumber } from "../../../basic/tokenizer.js";
import type { SourceLine } from "./source-lines.js";
import {
  endsBeforeNumber,
  endsInFreeText,
  firstMistake,
  readsAsProse,
  readsAsWords,
  resemblesBasic,
  startsAsBasic,
} from "./statements.js";

export interface Listing {
  /** Each starts with a number. */
  lines: SourceLine[];
  /** The rows that were skipped as prose. */
  skipped: number[];
  /** The rows that were joined to the one before. */
  joined: number[];
}

interface Row {
  source: SourceLine;
  number?: number;
  /** What follows the number, as far as a program line can reach. */
  rest: string;
  /** It has a number, and BASIC after it. */
  isBasic: boolean;
  /** The number of the next row that is BASIC. */
  nextNumber: number;
}

/** What people, editors and captured screens leave between lines. */
const ASIDES = [
  /^\s*(?:'|\/\/|#+ |REM |-- |\(C\) \d)/i,
  /^\s*(?:```|([-=*_~#])\1{3,}\s*$)/,
  /^\s*(?:Ok|RUN|LIST|[[<](?:EOF|END)[A-Z ]*[\]>])\s*$/i,
  /^\s*[A-Z]{2}[A-Z ]{2,}!\s*$/,
];

const isAside = (row: string): boolean => ASIDES.some((aside) => aside.test(row));
const isBlank = (text: string): boolean => /^[ \t]*$/.test(text);

/** Whether a sound statement starts in this text and ends in the next row. */
function wrapsAsBasic(rest: string, next: Row | undefined): boolean {
  if (!next || (next.number !== undefined && !endsBeforeNumber(rest))) return false;
  return startsAsBasic(rest + next.source.text.slice(0, MAX_LINE_LENGTH));
}

function classify(lines: readonly SourceLine[]): Row[] {
  const rows: Row[] = [];
  for (const source of [...lines].reverse()) {
    const next = rows.at(-1);
    const { number, text = source.text } = splitLineNumber(source.text) ?? {};
    const rest = text.slice(0, MAX_LINE_LENGTH);
    const isBasic = number !== undefined && (startsAsBasic(rest) || wrapsAsBasic(rest, next));
    const nextNumber = (next?.isBasic ? next.number : next?.nextNumber) ?? Number.POSITIVE_INFINITY;
    rows.push({ source, number, rest, isBasic, nextNumber });
  }
  return rows.reverse();
}

/** Whether a line has a mistake that is gone once a row is joined to it. */
function mends(row: string, line: string): boolean {
  return firstMistake(line) <= line.length && firstMistake(line + row) > line.length + row.search(/\S/);
}

/** Half the machine's screen: no terminal broke a line that is as short as this. */
const UNBROKEN_LENGTH = 20;
const OPEN_END = /(?::|THEN|ELSE)\s*$/i;

/** Whether a row is the rest of the line before, of which `line` is what follows the number. */
function readsOn(row: string, line: string): boolean {
  const isWhole = line.length < UNBROKEN_LENGTH && !OPEN_END.test(line) && !mends(row, line);
  if (isWhole && /^(?!ELSE)[A-Z][A-Z ,.!]*$/i.test(row)) return false;
  if (endsInFreeText(line)) {
    const startsAfresh = /^[A-Z][a-z]/.test(row) || (isAside(row) && row[0] !== line.at(-1));
    return !startsAfresh || /[ ,]$/.test(line) || row.includes('"');
  }
  if (mends(row, line)) return true;
  const seam = line.length + row.search(/\S/);
  const mistake = firstMistake(line + row);
  if (mistake >= line.length && mistake <= seam) return false;
  if (isAside(row)) return OPEN_END.test(line) && mistake > seam;
  const isMidWord = /[a-z]$/.test(line) && /^[a-z]/.test(row);
  return row.includes('"') || (!readsAsProse(row) && (isMidWord || !readsAsWords(row)));
}

/** Whether the number that a row starts with belongs to the line before. */
function numberReadsOn({ source, rest, isBasic }: Row, line: string, isInOrder: boolean): boolean {
  if (isBlank(rest)) return endsBeforeNumber(line);
  if (isBasic) {
    const goesOn = /^\s*(?::|ELSE)/i.test(rest);
    return goesOn && (mends(source.text, line) || (!isInOrder && (endsBeforeNumber(line) || /[\d,]$/.test(line))));
  }
  if (isInOrder) return /^[,;)]/.test(rest) || (endsBeforeNumber(line) && !resemblesBasic(rest));
  const mayBeCut = /\d$/.test(line) || endsInFreeText(line) || mends(source.text, line);
  return (mayBeCut || !resemblesBasic(rest)) && readsOn(source.text, line);
}

/** @param isProgram The user says so: a text that is all numbered rows is taken even if none of them is BASIC. */
export function findListing(lines: readonly SourceLine[], isProgram: boolean): Listing {
  const rows = classify(lines);
  const isAllMistakes =
    isProgram &&
    rows.every(({ number, rest, isBasic }) => !isBasic && (number === undefined ? isBlank(rest) : /^[^,;]/.test(rest)));
  const listing: Listing = { lines: [], skipped: [], joined: [] };
  let after: "line" | "blank" | "prose" = "blank";
  let lastNumber = -1;
  for (const [index, row] of rows.entries()) {
    const last = listing.lines.at(-1);
    if (isBlank(row.source.text)) {
      if (after === "line") after = "blank";
    } else if (last && after === "line" && continues(row, last.text)) {
      last.text += row.source.text;
      last.unknown = last.unknown.concat(row.source.unknown);
      last.lostControls ||= row.source.lostControls;
      listing.joined.push(row.source.row);
    } else if (row.number !== undefined && (isAllMistakes || isProgramLine(row, row.number, rows[index + 1]))) {
      listing.lines.push({ ...row.source });
      lastNumber = row.number;
      after = isBlank(row.rest) ? "blank" : "line";
    } else {
      listing.skipped.push(row.source.row);
      after = "prose";
    }
  }
  return listing;

  function isInOrder({ number = -1, nextNumber }: Row): boolean {
    return number > lastNumber && number < nextNumber;
  }

  function continues(row: Row, previous: string): boolean {
    if (previous.length > MAX_LINE_LENGTH) return false;
    const line = splitLineNumber(previous)?.text ?? "";
    return row.number === undefined ? readsOn(row.rest, line) : numberReadsOn(row, line, isInOrder(row));
  }

  function isProgramLine(row: Row, number: number, next: Row | undefined): boolean {
    if (row.isBasic) return after !== "prose" || number > lastNumber;
    // A line with a mistake in it is known by its place.
    const leadsToBasic = isInOrder(row) && Number.isFinite(row.nextNumber);
    if (after === "prose") return leadsToBasic && resemblesBasic(row.rest);
    if (lastNumber >= 0 && (leadsToBasic || isBlank(row.rest) || resemblesBasic(row.rest))) return true;
    const touchesListing = after === "line" || (leadsToBasic && next?.number !== undefined);
    if (!touchesListing) return leadsToBasic && resemblesBasic(row.rest);
    return !readsAsProse(row.rest) && !/^[.,;)/-]/.test(row.rest);
  }
}
