import { bytesOf } from "../../../basic/tokenizer.js";
import { describeCharacter } from "../characters.js";
import { END_OF_TEXT, FileError } from "../ram-file.js";
import { type Converted, noteOn } from "./line-editor.js";
import { documentLines } from "./source-lines.js";

export function isForbiddenInDocument(code: number): boolean {
  return code === 0 || code === END_OF_TEXT || code === 0x7f;
}

/** Turns Unicode text into the body of a .DO file. */
export function readDocument(text: string): Converted {
  const stripped: number[] = [];
  const lines = documentLines(text).map(({ row, text: line, unknown }) => {
    if (unknown.length > 0) {
      throw new FileError(`line ${row}: the Model 100 has no character ${describeCharacter(unknown[0])}`);
    }
    const kept = [...line].filter((character) => !isForbiddenInDocument(character.charCodeAt(0))).join("");
    if (kept !== line) stripped.push(row);
    return kept;
  });
  return {
    bytes: bytesOf(lines.join("\r\n")),
    notes: noteOn(stripped, (rows) => `dropped codes that a .DO file cannot hold from ${rows}`),
  };
}
