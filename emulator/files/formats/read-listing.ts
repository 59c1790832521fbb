/** Tokenizes the listing that was found in a text. */
import type { Diagnostic, Source } from "../../../basic/source/source.js";
import { MAX_LINE_LENGTH, splitLineNumber } from "../../../basic/tokenizer.js";
import { FileError } from "../ram-file.js";
import type { Encoding } from "./encoding.js";
import { isBlank, type Listing, textOfLine } from "./find-listing.js";
import { type Converted, enterLines, noteOn } from "./line-editor.js";
import { characterProblems, tokensOf } from "./read-source.js";

function describe({ place, message }: Diagnostic, { lines }: Source): string {
  const line = lines.find(({ stretches }) => stretches.some(({ row }) => row === place.row));
  return `line ${place.row.row}${line ? ` (BASIC line ${line.number})` : ""}: ${message}`;
}

/** @param source The same listing, with what the checker finds wrong in its rows. */
export function readListing(listing: Listing, source: Source, encoding: Encoding): Converted {
  const fault = source.diagnostics.find(({ severity }) => severity === "error");
  if (fault) throw new FileError(describe(fault, source));
  const program = enterLines(
    listing.map(textOfLine).map((line) => {
      // A line that is too long only by the blanks around it is no fault.
      const { number = 0, text = "" } = splitLineNumber(line.length > MAX_LINE_LENGTH ? line.trim() : line) ?? {};
      return { number, tokens: isBlank(text) ? undefined : tokensOf(text) };
    }),
  );
  if (program.bytes.length === 0) throw new FileError("holds no program: a number alone deletes its line");
  const joined = listing.flatMap((rows) => rows.slice(1)).map(({ row }) => row);
  const lostControls = listing.flat().flatMap(({ row, lostControls }) => (lostControls ? row : []));
  const losses = source.lines.flatMap((line) => characterProblems(line, encoding));
  const lost = losses.map(({ place }) => place.row.row);
  const notes = [
    ...noteOn(joined, (rows) => `joined ${rows} to the line before: no line number`),
    ...noteOn(lostControls, (rows) => `dropped control codes from ${rows}, as LOAD does`),
    ...noteOn(lost, (rows) => `${describe(losses[0], source)}; on ${rows}, such are dropped, or in a remark become ?`),
  ];
  return { bytes: program.bytes, notes: [...notes, ...program.notes] };
}
