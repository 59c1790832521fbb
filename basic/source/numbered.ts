/** A listing's rows as a source. */
import { MAX_LINE_NUMBER, splitLineNumber } from "../tokenizer.js";
import { type Diagnostic, error, type Line, type Row, rowOf, type Source, warning, wholeRow } from "./source.js";

function lineOf(rows: readonly Row[]): Line {
  const whole = rows.map((row) => row.text).join("");
  const { number, text } = splitLineNumber(whole) ?? { number: 0, text: whole };
  const head = whole.slice(0, whole.length - text.length);
  let at = -head.length;
  const stretches = rows.map((row) => {
    const stretch = { row, at, start: 0, end: row.text.length };
    at += row.text.length;
    return stretch;
  });
  return { number, text, stretches, numberPlace: { ...wholeRow(rows[0]), end: head.trimEnd().length } };
}

/**
 * Takes lines as if they were typed: a later one replaces an earlier one, and a number alone deletes.
 * @param listing For each line its row, or several if it was broken. The first starts with the number.
 */
export function numberedSource(file: string, listing: readonly (readonly Row[])[]): Source {
  const lines = new Map<number, Line>();
  const diagnostics: Diagnostic[] = [];
  let previous = -1;
  for (const rows of listing) {
    const line = lineOf(rows);
    const { number, numberPlace: place = wholeRow(rows[0]) } = line;
    const earlier = lines.get(number);
    const isBare = line.text.trim() === "";
    if (number > MAX_LINE_NUMBER) {
      diagnostics.push(error(place, `the line number ${number} is above BASIC's highest, ${MAX_LINE_NUMBER}`));
      continue;
    }
    if (earlier) {
      diagnostics.push(
        warning(place, `this ${isBare ? "deletes" : "replaces"} line ${number} of row ${rowOf(earlier).row}`),
      );
    } else if (isBare) diagnostics.push(warning(place, "a number alone makes no line"));
    else if (number < previous) diagnostics.push(warning(place, `line ${number} comes after line ${previous}`));
    for (const row of rows.slice(1)) {
      diagnostics.push(warning(wholeRow(row), `this row has no line number, and is joined to line ${number}`));
    }
    if (isBare) lines.delete(number);
    else lines.set(number, line);
    previous = number;
  }
  return {
    file,
    lines: [...lines.values()].sort((a, b) => a.number - b.number),
    numbered: true,
    labels: new Map(),
    diagnostics,
  };
}
