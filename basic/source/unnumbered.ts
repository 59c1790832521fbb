/** Source without line numbers: labels, indentation, comment rows and includes. */
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER, scan } from "../tokenizer.js";
import { error, type Line, type Place, type Row, type Source, type Stretch, wholeRow } from "./source.js";

/** Gives the rows of the file that `from` names, or why it cannot. One file must always be called the same. */
export type Include = (path: string, from: string) => readonly Row[] | string;

export const LABEL = /@\w+/;
const LABEL_HERE = new RegExp(`^${LABEL.source}`);
const DEFINITION = new RegExp(`^\\s*(${LABEL.source})\\s*(:?)`);
const INCLUDE = /^\s*#\s*include\b\s*(?:"([^"]+)"\s*(?:$|'|\/\/))?/i;
/** Rows that make no line. One that starts with ' or REM does, as on the machine. */
const NO_LINE = /^\s*(?:$|\/\/|#(?:$|[\s#!]))/;
const NUMBERED = /^\s*\d/;

/** A line's number is ten times its row, so that an error's message tells the row. */
const LINE_STEP = 10;
const MOST_ROWS = MAX_LINE_NUMBER - 1;

export function kindOfRow(text: string): "include" | "label" | "numbered" | "code" | "nothing" {
  if (INCLUDE.test(text)) return "include";
  if (NO_LINE.test(text)) return "nothing";
  if (DEFINITION.exec(text)?.[2]) return "label";
  return NUMBERED.test(text) ? "numbered" : "code";
}

/** The rows with each #include followed by those of its file. */
function withIncludes(source: Source, main: readonly Row[], include: Include): Row[] {
  const all: Row[] = [];
  const add = (rows: readonly Row[], open: readonly string[]): void => {
    for (const row of rows) {
      if (all.push(row) > MOST_ROWS) return;
      const directive = INCLUDE.exec(row.text);
      if (!directive) continue;
      const path = directive[1];
      const included = path === undefined ? 'write it as #include "FILE"' : include(path, row.file);
      const within = [...open, row.file];
      if (typeof included === "string") source.diagnostics.push(error(wholeRow(row), included));
      else if (within.includes(included[0]?.file))
        source.diagnostics.push(error(wholeRow(row), `${path} includes itself`));
      else add(included, within);
    }
  };
  add(main, []);
  if (all.length <= MOST_ROWS) return all;
  source.diagnostics = [error(wholeRow(main[0]), `with its includes the program has more than ${MOST_ROWS} rows`)];
  return [];
}

/** Where the first use of a label from an offset on starts. After PRINT, @ is a place on the screen. */
function nextLabel(text: string, from: number): number {
  let previous = "";
  for (const piece of text.includes("@", from) ? scan(text.slice(from)) : []) {
    const at = from + piece.at;
    if (piece.kind === "plain" && piece.text === "@" && previous !== "PRINT" && LABEL_HERE.test(text.slice(at)))
      return at;
    if (piece.text.trim() !== "") previous = piece.text;
  }
  return -1;
}

/** The line for a stretch of code, with numbers in place of labels. */
function resolve(source: Source, number: number, code: Place): Line {
  const { row, end } = code;
  const stretches: Stretch[] = [];
  let text = "";
  let start = code.start;
  // A line that goes on beyond its limit is refused whatever the rest holds.
  for (
    let at = nextLabel(row.text, start);
    at >= 0 && text.length <= MAX_LINE_LENGTH;
    at = nextLabel(row.text, start)
  ) {
    const name = LABEL_HERE.exec(row.text.slice(at))?.[0] ?? "";
    const use = { row, start: at, end: at + name.length, label: name.toLowerCase() };
    const label = source.labels.get(use.label);
    if (!label) source.diagnostics.push(error(use, `there is no label ${name}`));
    stretches.push({ row, start, end: at, at: text.length });
    text += row.text.slice(start, at);
    stretches.push({ ...use, at: text.length });
    text += label?.line ?? MAX_LINE_NUMBER;
    start = use.end;
  }
  stretches.push({ row, start, end, at: text.length });
  return { number, text: text + row.text.slice(start, end), stretches };
}

/** Takes the labels off the start of a row, and gives the code that follows them, if any. */
function readRow(source: Source, row: Row, waiting: Place[]): Place | undefined {
  let start = 0;
  for (let found = DEFINITION.exec(row.text); found; found = DEFINITION.exec(row.text.slice(start))) {
    const at = start + found[0].indexOf("@");
    const place = { row, start: at, end: at + found[1].length };
    if (found[2] === "") source.diagnostics.push(error(place, `a label ends with a colon: ${found[1]}:`));
    waiting.push(place);
    start += found[0].length;
  }
  const rest = row.text.slice(start);
  if (NO_LINE.test(rest) || INCLUDE.test(row.text)) return undefined;
  // Blanks that end a row may belong to a string or to DATA.
  const code = { row, start: row.text.length - rest.trimStart().length, end: row.text.length };
  if (!NUMBERED.test(rest)) return code;
  source.diagnostics.push(error(code, "this source has no line numbers: to name a row, write @name: before it"));
  return undefined;
}

function define(source: Source, place: Place, line: number): void {
  const name = place.row.text.slice(place.start, place.end);
  const earlier = source.labels.get(name.toLowerCase())?.place.row;
  if (earlier) source.diagnostics.push(error(place, `${name} is already defined at ${earlier.file}:${earlier.row}`));
  else source.labels.set(name.toLowerCase(), { place, line });
}

export function unnumberedSource(main: readonly Row[], include: Include): Source {
  const source: Source = { file: main[0].file, lines: [], numbered: false, labels: new Map(), diagnostics: [] };
  const rows = withIncludes(source, main, include);
  const step = (rows.length + 1) * LINE_STEP <= MAX_LINE_NUMBER ? LINE_STEP : 1;
  const codes: [number, Place][] = [];
  const waiting: Place[] = [];
  for (const [index, row] of rows.entries()) {
    const code = readRow(source, row, waiting);
    if (!code) continue;
    codes.push([(index + 1) * step, code]);
    for (const place of waiting.splice(0)) define(source, place, (index + 1) * step);
  }
  // A label after the last statement needs a line to lead to.
  const lastNumber = (rows.length + 1) * step;
  for (const place of waiting) define(source, place, lastNumber);
  source.lines = codes.map(([number, code]) => resolve(source, number, code));
  if (waiting.length > 0) source.lines.push({ number: lastNumber, text: "REM", stretches: [{ ...waiting[0], at: 0 }] });
  return source;
}
