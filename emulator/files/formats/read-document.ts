import { bytesOf } from "../../../basic/tokenizer.js";
import { describeCharacter } from "../characters.js";
import { END_OF_TEXT, FileError, type Note } from "../ram-file.js";
import { noteOn } from "./line-editor.js";
import type { Typed } from "./request.js";
import { documentLines } from "./source-lines.js";

export function isForbiddenInDocument(code: number): boolean {
  return code === 0 || code === END_OF_TEXT || code === 0x7f;
}

/** Turns Unicode text into a .DO file. */
export function readDocument(text: string, ...notes: Note[]): Typed {
  const lines = documentLines(text);
  const lacking = lines.find(({ unknown }) => unknown.length > 0);
  if (lacking) {
    throw new FileError(`line ${lacking.row}: the Model 100 has no character ${describeCharacter(lacking.unknown[0])}`);
  }
  const stripped = lines.filter((line) => bytesOf(line.text).some(isForbiddenInDocument)).map(({ row }) => row);
  notes.push(...noteOn(stripped, (rows) => `dropped codes that a .DO file cannot hold from ${rows}`));
  const bytes = bytesOf(lines.map((line) => line.text).join("\r\n"));
  return { type: "DO", bytes: bytes.filter((code) => !isForbiddenInDocument(code)), notes };
}
