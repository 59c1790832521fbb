/** Which of the machine's keys a host's key stands for. */
import { isKey, type Key } from "../board/keyboard.js";
import { InputError } from "../common/input-error.js";
import { describeCharacter, fromUnicode } from "../files/characters.js";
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

/** Alt is GRPH. None for an invisible character. Throws an `InputError` for one that the machine lacks. */
export function chordsForKey({ key, shift, ctrl, alt }: KeyPress): Chord[] {
  const modifiers: Key[] = [];
  if (shift) modifiers.push("SHIFT");
  if (ctrl) modifiers.push("CTRL");
  if (alt) modifiers.push("GRPH");
  const named = STAND_INS[key] ?? (key.length > 1 && isKey(key) ? [key] : undefined);
  const chords = named ? [named] : fromUnicode(key)?.map(chordForCode);
  if (!chords) throw new InputError(`The Model 100 has no character ${describeCharacter(key)}.`);
  return chords.map((chord) => [...modifiers, ...chord]);
}
