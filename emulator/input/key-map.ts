/** Which of the machine's keys a host's key stands for. */
import type { Key } from "../board/keyboard.js";
import { InputError } from "../common/input-error.js";
import { describeCharacter, fromUnicode, printable } from "../files/characters.js";
import type { Model } from "../machine/model.js";
import { type Chord, chordForCode, hasKey, namedChord } from "./keys.js";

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
export function chordsForKey({ key, shift, ctrl, alt }: KeyPress, model: Model): Chord[] {
  const modifiers: Key[] = [];
  if (shift) modifiers.push("SHIFT");
  if (ctrl) modifiers.push("CTRL");
  if (alt) modifiers.push("GRPH");
  if ([...key].length > 1) {
    const standIn = STAND_INS[key]?.every((own) => hasKey(model, own)) ? [...modifiers, ...STAND_INS[key]] : undefined;
    const chord = namedChord(modifiers, key, model) ?? standIn;
    if (!chord) throw new InputError(`The ${model.name} has no key ${printable(key)}.`);
    return [chord];
  }
  const codes = fromUnicode(key);
  if (!codes) throw new InputError(`The ${model.name} has no character ${describeCharacter(key)}.`);
  return codes.map((code) => [...modifiers, ...chordForCode(code, model)]);
}
