import { printable } from "../files/index.js";
import type { Failure } from "./failure.js";
import { placeName } from "./parse.js";

/** A longer block, such as a file's, is shown from just before its first difference. */
const MOST_ROWS = 64;
const ROWS_BEFORE = 3;

/** The rows of a block. Those that differ are marked, and under each a caret points at its first difference. */
function block(
  title: string,
  rows: readonly string[],
  differing: readonly number[] = [],
  other?: readonly string[],
): string[] {
  const marked = new Set(differing);
  const length = Math.max(rows.length, other ? (differing.at(-1) ?? -1) + 1 : 0);
  const start = length > MOST_ROWS ? Math.max(0, (differing[0] ?? 0) - ROWS_BEFORE) : 0;
  const lines = [`  ${title}${start > 0 ? `, from row ${start + 1}` : ""}:${length === 0 ? " nothing" : ""}`];
  for (let index = start; index < Math.min(length, start + MOST_ROWS); index++) {
    const row = rows[index] ?? "";
    lines.push(`  ${marked.has(index) ? ">" : " "} |${row}`);
    const wanted = other?.[index];
    if (!marked.has(index) || !wanted || row === "" || wanted.includes("{*}")) continue;
    let column = 0;
    while (column < row.length && row[column] === wanted[column]) column++;
    lines.push(`     ${" ".repeat(column)}^`);
  }
  return length > start + MOST_ROWS ? [...lines, `    and ${length - start - MOST_ROWS} more`] : lines;
}

/** Where and why a step failed, with the wanted and the actual rows in the script's notation. */
export function formatFailure(script: string, failure: Failure): string {
  const { source, reason, hint, errorRow, wanted, actual = [], differing, screen, isMistake } = failure;
  const rows = wanted
    ? [...block("wanted", wanted, differing), ...block("actual", actual, differing, wanted)]
    : block("screen", screen);
  const details = isMistake ? [] : [...(hint ? [`  ${hint}`] : []), ...errorRow.map((row) => `  ${row}`), ...rows];
  return [`${placeName(script, failure)}: ${source}`, `  ${reason}`, ...details].map(printable).join("\n");
}
