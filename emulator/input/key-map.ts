/** Which of the machine's keys a host's key stands for. */
import { isKey, type Key } from "../board/keyboard.js";
import { fromUnicode } from "../files/characters.js";
import { type Chord, chordForCode } from "./keys.js";

export interface KeyPress {
  /** One character, or a name in capitals such as `ENTER`, `UP` or `F5`. */
  key: string;
  shift?: boolean;
  ctrl?: boolean;
  alt?: boolean;
}

/** The keys that the machine lacks, put to the nearest use. */
const STAND_INS: Readonly<Record<string, Chord>> = {
  DELETE: ["SHIFT", "BKSP"],
  INSERT: ["PASTE"],
  HOME: ["CTRL", "LEFT"],
  END: ["CTRL", "RIGHT"],
  PAGEUP: ["SHIFT", "UP"],
  PAGEDOWN: ["SHIFT", "DOWN"],
  F9: ["PASTE"],
  F10: ["LABEL"],
  F11: ["PRINT"],
};

/** None if the character is invisible, undefined if the machine lacks it. */
function chordsForCharacter(character: string): Chord[] | undefined {
  return fromUnicode(character)?.map(chordForCode);
}

/** Alt is GRPH. Undefined if the machine has no such key. */
export function chordsForKey({ key, shift, ctrl, alt }: KeyPress): Chord[] | undefined {
  const modifiers: Key[] = [];
  if (shift) modifiers.push("SHIFT");
  if (ctrl) modifiers.push("CTRL");
  if (alt) modifiers.push("GRPH");
  const named = STAND_INS[key] ?? (isKey(key) ? [key] : undefined);
  return (named ? [named] : chordsForCharacter(key))?.map((chord) => [...modifiers, ...chord]);
}

/** The keys that type a text, and the characters that had to be left out. Control codes are not text. */
export function chordsForPaste(text: string): { chords: Chord[]; unknown: { character: string; line: number }[] } {
  const chords: Chord[] = [];
  const unknown: { character: string; line: number }[] = [];
  let line = 1;
  for (const character of text.normalize("NFC").replace(/\r?\n|[\u2028\u2029]/g, "\r")) {
    const isControl = /[^\t\r -~\u00a0-\u2400\u2422-\u{10ffff}]/u.test(character);
    const typed = isControl ? undefined : chordsForCharacter(character);
    if (typed) chords.push(...typed);
    else unknown.push({ character, line });
    if (character === "\r") line++;
  }
  return { chords, unknown };
}
