/** Characters and the names of keys, as the chords of a machine. */
import type { Key } from "../board/keyboard.js";
import { InputError } from "../common/input-error.js";
import { describeCharacter, machineCodes, toUnicode } from "../files/characters.js";
import type { Model } from "../machine/model.js";
import type { Chord } from "../machine/models/key-layouts.js";

export type { Chord };

const MODIFIERS: readonly Key[] = ["SHIFT", "CTRL", "GRPH", "CODE", "NUM", "CAPS"];

/** The keys that give a character code. A Model 100 has some for every code. */
export function chordForCode(code: number, model: Model): Chord {
  const chord = model.keys.chords.get(code);
  if (!chord) throw new InputError(`no key of the ${model.name} gives ${describeCharacter(toUnicode(code))}`);
  return chord;
}

/** Types `text` as it stands, with a line end as ENTER. */
export function chordsForText(text: string, model: Model): Chord[] {
  return machineCodes(text.replace(/\r?\n/g, "\r")).map((code) => chordForCode(code, model));
}

export function hasKey({ board }: Model, name: string): name is Key {
  return board.matrix.some((column) => column.some((key) => key === name));
}

/** The keys for a name in capitals, such as `ENTER` or `BREAK`, after some modifiers. Undefined if there are none. */
export function namedChord(modifiers: Chord, name: string, model: Model): Chord | undefined {
  if (name === "PAUSE" && modifiers.includes("SHIFT") && !hasKey(model, name)) return model.keys.named.get("BREAK");
  const keys = hasKey(model, name) ? [name] : model.keys.named.get(name);
  return keys && [...modifiers, ...keys];
}

/** The chord that a name such as `ENTER`, `CTRL-C` or `CODE-SHIFT-a` stands for. */
export function parseChord(name: string, model: Model): Chord {
  const modifiers: Key[] = [];
  let rest = name;
  for (;;) {
    const modifier = MODIFIERS.find((key) => rest.toUpperCase().startsWith(`${key}-`));
    if (!modifier) break;
    if (!hasKey(model, modifier)) throw new InputError(`there is no key ${modifier} on the ${model.name}`);
    modifiers.push(modifier);
    rest = rest.slice(modifier.length + 1);
  }
  if ([...rest].length === 1) {
    const afterModifier = modifiers.length > 0 ? rest.replace(/[A-Z]/, (letter) => letter.toLowerCase()) : rest;
    return [...modifiers, ...chordsForText(afterModifier, model).flat()];
  }
  const chord = namedChord(modifiers, rest.toUpperCase(), model);
  if (!chord) throw new InputError(`there is no key {${name}} on the ${model.name}`);
  return chord;
}

/** Text in which `{NAME}` is a key or a chord, and `{{}` is the brace itself. */
export function parseKeys(text: string, model: Model): Chord[] {
  return text.split(/(\{[^}]*\}?)/).flatMap((part, index) => {
    if (index % 2 === 0) return chordsForText(part, model);
    if (!part.endsWith("}")) throw new InputError(`the key name ${part} has no closing brace; a brace itself is {{}`);
    return [parseChord(part.slice(1, -1), model)];
  });
}

/** The text that `parseKeys` reads as this chord. */
export function formatChord(chord: Chord, { keys }: Model): string {
  const joined = chord.join("-");
  const [code] = [...keys.chords].find(([code, own]) => code >= 0x20 && code < 0x7f && own.join("-") === joined) ?? [];
  if (code !== undefined) return String.fromCharCode(code).replace("{", "{{}");
  const [name = joined] = [...keys.named].find(([, own]) => own.join("-") === joined) ?? [];
  return `{${name}}`;
}

export function isModifier(key: Key): boolean {
  return MODIFIERS.includes(key);
}

/** BREAK, also as CTRL-C. */
export function isBreak(chord: Chord): boolean {
  const has = (...keys: Chord): boolean => keys.every((key) => chord.includes(key));
  return has("SHIFT", "PAUSE") || has("STOP") || has("CTRL", "c");
}

/** BREAK and PAUSE, also as CTRL-C and CTRL-S: the ROM acts on them at once, whatever was typed ahead. */
export function isUrgent(chord: Chord): boolean {
  return isBreak(chord) || chord.includes("PAUSE") || (chord.includes("CTRL") && chord.includes("s"));
}
