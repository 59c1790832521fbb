/** Finds the program in a text that may also hold prose, and lines that a terminal program broke in two. */
import { MAX_LINE_LENGTH, splitLineNumber } from "../../../basic/tokenizer.js";
import type { SourceLine } from "./source-lines.js";
import { endsBeforeStatement, endsInFreeText, endsUnfinished, readsAsProse, startsStatement } from "./statements.js";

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
  blank: boolean;
  number?: number;
  /** What follows the number, as far as a program line can reach. */
  rest: string;
  /** It can only be a program line. */
  certain: boolean;
  /** The number of the next row that is certain. */
  nextNumber: number;
}

/** Rules and code fences. */
const DECORATION = /^\s*(?:([-=*_~#])\1{3,}|```\w*)\s*$/;

/** What a captured screen or an editor leaves between and after the lines of a listing. */
const ASIDE = /^\s*(?:(?:Ok|RUN|run|LIST|list|\[(?:EOF|END)[A-Z ]*\])\s*$|(?:REM|rem|\/\/|#+) +[A-Za-z]{3})/;

function classify(lines: readonly SourceLine[]): Row[] {
  const rows = lines.map((source): Row => {
    const numbered = splitLineNumber(source.text);
    const rest = (numbered?.text ?? source.text).slice(0, MAX_LINE_LENGTH);
    const certain = numbered !== undefined && startsStatement(rest) && !readsAsProse(rest);
    return { source, blank: /^[ \t]*$/.test(source.text), number: numbered?.number, rest, certain, nextNumber: 0 };
  });
  let nextNumber = Number.POSITIVE_INFINITY;
  for (const row of [...rows].reverse()) {
    row.nextNumber = nextNumber;
    if (row.certain) nextNumber = row.number ?? 0;
  }
  return rows;
}

/** Lines with a mistake in them may open a listing, if nothing else comes before and they are in their place. */
function findStart(rows: readonly Row[], isProgram: boolean): number {
  const first = rows.findIndex((row) => row.certain);
  const before = (first < 0 ? rows : rows.slice(0, first)).filter((row) => !row.blank);
  if (first < 0)
    return isProgram && before.every((row) => row.number !== undefined && /^[^,;]/.test(row.rest)) ? 0 : -1;
  const belongs = (row: Row): boolean =>
    row.number !== undefined && row.number < row.nextNumber && !/^[.,;)/-]/.test(row.rest) && !readsAsProse(row.rest);
  return before.every(belongs) ? 0 : first;
}

/** Whether a row that directly follows a program line is the rest of it. */
function continues(row: Row, line: string, lineNumber: number): boolean {
  if (line.length > MAX_LINE_LENGTH) return false;
  if (row.number === undefined) {
    if (DECORATION.test(row.rest)) return endsInFreeText(line) && /[-=*_~#]$/.test(line);
    if (ASIDE.test(row.rest)) return endsInFreeText(line) || endsBeforeStatement(line) || endsUnfinished(line);
    return endsInFreeText(line) || !readsAsProse(row.rest) || row.rest.includes('"');
  }
  if (row.rest.trim() === "") return endsUnfinished(line);
  const inSequence = row.number > lineNumber && row.number < row.nextNumber;
  if (row.certain) return !inSequence && /^\s*(?::|ELSE)/i.test(row.rest) && endsUnfinished(line);
  return !inSequence || /^[,;)]/.test(row.rest) || endsUnfinished(line);
}

/** @param isProgram The user says so: numbered lines are taken even if none of them looks like BASIC. */
export function findListing(lines: readonly SourceLine[], isProgram: boolean): Listing {
  const rows = classify(lines);
  const start = findStart(rows, isProgram);
  const listing: Listing = { lines: [], skipped: [], joined: [] };
  let state: "prose" | "after line" | "after blank" = "prose";
  let lastNumber = -1;
  for (const [index, row] of rows.entries()) {
    if (index === start) state = "after blank";
    const last = listing.lines.at(-1);
    if (row.blank) {
      if (state === "after line") state = "after blank";
    } else if (last && state === "after line" && continues(row, last.text, lastNumber)) {
      last.text += row.source.text;
      last.unknown = last.unknown.concat(row.source.unknown);
      last.lostControls ||= row.source.lostControls;
      listing.joined.push(row.source.row);
    } else if (row.number !== undefined && isProgramLine(row, row.number)) {
      listing.lines.push({ ...row.source });
      lastNumber = row.number;
      state = row.rest.trim() === "" ? "after blank" : "after line";
    } else {
      listing.skipped.push(row.source.row);
      state = "prose";
    }
  }
  return listing;

  function isProgramLine(row: Row, number: number): boolean {
    if (state === "prose") return listing.lines.length > 0 && row.certain && number > lastNumber;
    if (state === "after line" || lastNumber < 0 || !readsAsProse(row.rest)) return true;
    return number > lastNumber && number < row.nextNumber && Number.isFinite(row.nextNumber);
  }
}
