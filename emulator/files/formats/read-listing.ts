/** Tokenizes the listing that was found in a text. */
import { encodeProgram } from "../../../basic/program.js";
import { rowOf, type Source } from "../../../basic/source/source.js";
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER, splitLineNumber } from "../../../basic/tokenizer.js";
import { FileError, type Note } from "../ram-file.js";
import type { Encoding } from "./encoding.js";
import { isBlank, type Listing, textOfLine } from "./find-listing.js";
import { type Converted, LineEditor, noteOn } from "./line-editor.js";
import { characterProblems, tokensOf } from "./read-source.js";

const placeName = (row: number, number: number): string => `line ${row} (BASIC line ${number})`;

/** Refuses a character that the program needs and cannot hold, and tells of those that it can do without. */
function characterNotes({ lines }: Source, encoding: Encoding): Note[] {
  const problems = lines.flatMap((line) =>
    characterProblems(line, encoding).map(({ severity, message }) => {
      const { row } = rowOf(line);
      const text = `${placeName(row, line.number)}: ${message}`;
      if (severity === "error") throw new FileError(text);
      return { row, text };
    }),
  );
  const rows = problems.map(({ row }) => row);
  return noteOn(rows, (named) => `${problems[0].text}; on ${named}, such are dropped, or in a remark become ?`);
}

export function readListing(listing: Listing, source: Source, encoding: Encoding): Converted {
  const editor = new LineEditor();
  for (const rows of listing) {
    const whole = textOfLine(rows);
    // Blanks around a line that is too long do not count.
    const line = whole.length > MAX_LINE_LENGTH ? whole.trim() : whole;
    const { number = 0, text = "" } = splitLineNumber(line) ?? {};
    const { row } = rows[0];
    if (number > MAX_LINE_NUMBER) {
      throw new FileError(`line ${row}: the line number ${number} is above BASIC's highest, ${MAX_LINE_NUMBER}`);
    }
    if (line.length > MAX_LINE_LENGTH) {
      const lengths = `${line.length} characters, where BASIC takes ${MAX_LINE_LENGTH}`;
      throw new FileError(`${placeName(row, number)} is too long: ${lengths}`);
    }
    if (isBlank(text)) editor.delete(number);
    else editor.enter({ number, tokens: tokensOf(text) });
  }
  const joined = listing.flatMap((rows) => rows.slice(1)).map(({ row }) => row);
  const lostControls = listing.flat().flatMap(({ row, lostControls }) => (lostControls ? row : []));
  const notes = [
    ...noteOn(joined, (lines) => `joined ${lines} to the line before: no line number`),
    ...noteOn(lostControls, (lines) => `dropped control codes from ${lines}, as LOAD does`),
    ...characterNotes(source, encoding),
    ...editor.notes(),
  ];
  return { bytes: encodeProgram(editor.lines()), notes };
}
