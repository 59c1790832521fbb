import { check } from "../../../basic/check/check.js";
import { importFile } from "../../../emulator/files/index.js";

export function sourceOf(...rows: string[]) {
  return importFile("t.bas", Buffer.from(rows.join("\n")), { sourceOnly: true }).source;
}

/** Each as `ROW severity [text at the place] message`. */
export function described(diagnostics) {
  return diagnostics.map(
    ({ severity, message, place: { row, start, end } }) =>
      `${row.row} ${severity} [${row.text.slice(start, end)}] ${message}`,
  );
}

export function checkRows(...rows: string[]) {
  return described(check(sourceOf(...rows), { entryPoints: [16945] }).diagnostics);
}
