/** What keeps a line from being stored at all. */
import { MAX_LINE_LENGTH } from "../tokenizer.js";
import { type Diagnostic, error, type Line, placeOf } from "./source.js";

/** The characters before the text, as they would be typed. */
function headLength({ number, numberPlace, stretches }: Line): number {
  return numberPlace ? -stretches[0].at - numberPlace.start : `${number} `.length;
}

/** Blanks at either end do not count. */
export function lengthError(line: Line): Diagnostic | undefined {
  const room = MAX_LINE_LENGTH - headLength(line);
  const end = line.text.trimEnd().length;
  if (end <= room) return undefined;
  const length = headLength(line) + end;
  const message = `the line is too long: ${length} characters with its number, where BASIC takes ${MAX_LINE_LENGTH}`;
  return error(placeOf(line, { start: Math.max(room, 0), end }), message);
}
