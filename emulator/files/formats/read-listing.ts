/** Tokenizes the listing that was found in a text. */
import { encodeProgram } from "../../../basic/program.js";
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER, scan, splitLineNumber, tokenize } from "../../../basic/tokenizer.js";
import { describeCharacter, toUnicode } from "../characters.js";
import { FileError, type Note } from "../ram-file.js";
import type { Encoding } from "./encoding.js";
import type { Listing } from "./find-listing.js";
import { LineEditor, noteOn } from "./line-editor.js";
import { type SourceLine, UNKNOWN } from "./source-lines.js";

export interface Converted {
  bytes: Uint8Array;
  notes: Note[];
}

/** The text after the number. Blanks around a line that is too long do not count. */
function checkedText(source: SourceLine): { number: number; text: string; where: string } {
  const line = source.text.length > MAX_LINE_LENGTH ? source.text.trim() : source.text;
  const { number, text } = splitLineNumber(line) ?? { number: 0, text: "" };
  if (number > MAX_LINE_NUMBER) {
    throw new FileError(`line ${source.row}: the line number ${number} is above BASIC's highest, ${MAX_LINE_NUMBER}`);
  }
  const where = `line ${source.row} (BASIC line ${number})`;
  if (line.length > MAX_LINE_LENGTH) {
    throw new FileError(`${where} is too long: ${line.length} characters, where BASIC takes ${MAX_LINE_LENGTH}`);
  }
  return { number, text, where };
}

export function readListing(listing: Listing, encoding: Encoding): Converted {
  const editor = new LineEditor();
  const lostGraphics: number[] = [];
  const remarks: Note[] = [];
  for (const source of listing.lines) {
    const { number, text, where } = checkedText(source);
    for (const piece of scan(text)) {
      if (piece.text.includes(UNKNOWN)) {
        const problem = `${where}: the Model 100 has no character ${describeCharacter(source.unknown[0])}`;
        if (piece.kind !== "remark") throw new FileError(problem);
        if (remarks.length === 0) remarks.push({ text: `${problem}; remarks have ? for such`, irregular: true });
      } else if (piece.kind === "dropped") {
        if (encoding !== "machine") {
          const character = describeCharacter(toUnicode(piece.text.charCodeAt(0)));
          throw new FileError(`${where}: BASIC takes ${character} only in quotes or in a remark`);
        }
        lostGraphics.push(source.row);
      }
    }
    if (text.includes("\0")) throw new FileError(`${where}: a program cannot hold ${describeCharacter(toUnicode(0))}`);
    if (/^[ \t]*$/.test(text)) editor.delete(number);
    else editor.enter({ number, tokens: tokenize(text.replaceAll(UNKNOWN, "?")) });
  }
  const lostControls = listing.lines.filter((line) => line.lostControls).map((line) => line.row);
  const notes = [
    ...noteOn(listing.skipped, (lines) => `skipped ${lines}: not part of the program`),
    ...noteOn(listing.joined, (lines) => `joined ${lines} to the line before: no line number`),
    ...noteOn(lostControls, (lines) => `dropped control codes from ${lines}, as LOAD does`),
    ...noteOn(lostGraphics, (lines) => `dropped graphics characters outside quotes from ${lines}, as LOAD does`),
    ...remarks,
    ...editor.notes(),
  ];
  return { bytes: encodeProgram(editor.lines()), notes };
}
