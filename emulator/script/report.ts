import { printable } from "../host/files/index.js";
import type { Failure } from "./session.js";

function block(title: string, rows: readonly string[], differing: readonly number[] = []): string[] {
  const marked = new Set(differing);
  const lines = rows.map((row, index) => `  ${marked.has(index) ? ">" : " "} |${row}`);
  return [`  ${title}:${rows.length === 0 ? " nothing" : ""}`, ...lines];
}

/** Where and why a step failed, with the wanted and the actual rows, which can be pasted into a script. */
export function formatFailure(script: string, failure: Failure): string {
  const { line, source, reason, wanted, actual, differing, isMistake } = failure;
  const rows = wanted
    ? [...block("wanted", wanted, differing), ...block("actual", actual, differing)]
    : block("screen", actual);
  return [`${script}, line ${line}: ${source}`, `  ${reason}`, ...(isMistake ? [] : rows)].map(printable).join("\n");
}
