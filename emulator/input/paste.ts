/** The keys that type a pasted text, and what the user should know about it. */
import { InputError } from "../common/input-error.js";
import { describeCharacter, fromUnicode } from "../files/characters.js";
import { count } from "../files/ram-file.js";
import type { Model } from "../machine/model.js";
import { type Chord, chordForCode } from "./keys.js";

/** Twice what fits in the machine. */
const LONGEST_PASTE = 0x10000;
const LONGEST_BASIC_LINE = 254;
const CONTROL_CODE = /[^\t -~\u00a0-\u2400\u2422-\u{10ffff}]/u;
const CR = 0x0d;

/** An editor takes lines of any length, and needs no ENTER after the last. */
export function readPaste(text: string, isForEditor: boolean, model: Model): { chords: Chord[]; notes: string[] } {
  if (text.length > LONGEST_PASTE) {
    throw new InputError("Nothing was pasted: the text is over 64K, and the machine holds 32K.");
  }
  const leftOut: string[] = [];
  const rows = text.normalize("NFC").split(/\r\n?|[\n\u2028\u2029]/);
  const lines = rows.map((row, index) =>
    [...row].flatMap((character) => {
      const codes = CONTROL_CODE.test(character) ? undefined : fromUnicode(character);
      if (codes?.every((code) => model.keys.chords.has(code))) return codes;
      leftOut.push(`${describeCharacter(character)} in line ${index + 1}`);
      return [];
    }),
  );
  const notes = isForEditor ? [] : notesForBasic(lines, rows[rows.length - 1]);
  if (leftOut.length > 0) {
    notes.unshift(`Left out ${count(leftOut.length, "character")} that cannot be typed, starting with ${leftOut[0]}.`);
  }
  const codes = lines.flatMap((line, index) => (index === 0 ? line : [CR, ...line]));
  return { chords: codes.map((code) => chordForCode(code, model)), notes };
}

function notesForBasic(lines: readonly number[][], lastRow: string): string[] {
  const notes: string[] = [];
  const long = lines.flatMap((line, index) => (line.length > LONGEST_BASIC_LINE ? index + 1 : []));
  if (long.length > 0) {
    const which =
      long.length === 1 ? `Line ${long[0]} of the paste is` : `Line ${long[0]} and ${long.length - 1} more are`;
    notes.push(`${which} cut short: BASIC takes ${LONGEST_BASIC_LINE} characters a line.`);
  }
  const isWholeLine = lines.length > 1 ? lastRow.trim() !== "" : /^\s*\d+\s*[A-Za-z?']/.test(lastRow);
  if (isWholeLine) notes.push("The last line of the paste has no line end: press Enter to enter it.");
  return notes;
}
