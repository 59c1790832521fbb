/** BASIC source on the host's disk, and messages that point into it. */
import type { Diagnostic, Source } from "../../../basic/source/source.js";
import { InputError } from "../../common/input-error.js";
import { sourceOfTokens } from "../../files/formats/read-source.js";
import { rowName, rowText } from "../../files/formats/rows.js";
import { type Encoding, type Imported, printable } from "../../files/index.js";
import { readHostFile } from "../../node/host-files.js";

/** Of a longer row, only so much is shown on either side of the place. */
const MOST_CONTEXT = 100;

export function sourceOf(path: string, { file, source }: Imported): Source {
  if (file.dialect) throw new InputError(`${path}: is in the PC-8201A's BASIC, and this reads only the Model 100's`);
  return source ?? sourceOfTokens(path, file.bytes);
}

/** A program in any form, whatever is wrong with its lines. */
export function readSource(path: string, encoding?: Encoding): Source {
  return sourceOf(path, readHostFile(path, { as: "A.BA", role: "program", encoding, sourceOnly: true }));
}

/** `FILE:ROW:COLUMN: severity: text`, the row, and a caret under the place. */
export function formatDiagnostic({ severity, message, place: { row, start, end } }: Diagnostic): string {
  const first = Math.max(start - MOST_CONTEXT, 0);
  const shown = [...rowText(row)].slice(first, start + MOST_CONTEXT);
  const indent = shown.slice(0, start - first).map((character) => (character === "\t" ? character : " "));
  const caret = "^".padEnd(Math.min(end - start, MOST_CONTEXT), "~");
  return `${rowName(row)}:${start + 1}: ${severity}: ${printable(message)}\n  ${shown.join("")}\n  ${indent.join("")}${caret}\n`;
}

/** Shows them on stderr, and says whether one is an error. */
export function tellDiagnostics(diagnostics: readonly Diagnostic[]): boolean {
  process.stderr.write(diagnostics.map(formatDiagnostic).join(""));
  return diagnostics.some(({ severity }) => severity === "error");
}
