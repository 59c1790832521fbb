import { isKey, type Key } from "../board/keyboard.js";
import { InputError } from "../common/input-error.js";
import { machineCodes } from "./machine-text.js";

/** Keys that go down together: any modifiers, then the key itself. */
export type Chord = readonly Key[];

const MODIFIERS: readonly Key[] = ["SHIFT", "CTRL", "GRPH", "CODE", "NUM", "CAPS"];
const SHIFTED_NAMES: ReadonlyMap<string, Chord> = new Map([
  ["DEL", ["SHIFT", "BKSP"]],
  ["BREAK", ["SHIFT", "PAUSE"]],
]);

const LAYERS: readonly Chord[] = [["SHIFT"], ["GRPH"], ["GRPH", "SHIFT"], ["CODE"], ["CODE", "SHIFT"]];

/** The code that each key gives in each of the `LAYERS`; 0 for none. Alone it gives its name. */
// biome-ignore format: a table
const LAYER_CODES: readonly (readonly [Key, ...number[]])[] = [
  ["a", 65, 133, 235, 182, 177], ["b", 66, 149, 0, 0, 0], ["c", 67, 132, 255, 162, 171],
  ["d", 68, 0, 237, 187, 215], ["e", 69, 143, 233, 198, 214], ["f", 70, 130, 238, 0, 191],
  ["g", 71, 0, 253, 0, 0], ["h", 72, 134, 251, 0, 0], ["i", 73, 142, 243, 199, 213],
  ["j", 74, 0, 244, 203, 219], ["k", 75, 155, 250, 201, 217], ["l", 76, 154, 249, 202, 218],
  ["m", 77, 129, 246, 0, 165], ["n", 78, 150, 0, 205, 0], ["o", 79, 152, 242, 183, 178],
  ["p", 80, 128, 241, 172, 0], ["q", 81, 147, 231, 200, 216], ["r", 82, 137, 234, 0, 170],
  ["s", 83, 139, 236, 169, 185], ["t", 84, 135, 252, 0, 186], ["u", 85, 145, 240, 184, 179],
  ["v", 86, 0, 0, 189, 222], ["w", 87, 148, 232, 0, 0], ["x", 88, 131, 239, 161, 223],
  ["y", 89, 144, 254, 204, 220], ["z", 90, 0, 224, 206, 0],
  ["1", 33, 136, 225, 192, 208], ["2", 64, 156, 226, 0, 0], ["3", 35, 157, 227, 193, 209],
  ["4", 36, 158, 228, 0, 0], ["5", 37, 159, 229, 0, 0], ["6", 94, 180, 230, 0, 0],
  ["7", 38, 176, 0, 196, 212], ["8", 42, 163, 0, 194, 210], ["9", 40, 123, 0, 195, 211],
  ["0", 41, 125, 0, 175, 166], ["-", 95, 92, 124, 197, 167], ["=", 43, 141, 0, 190, 168],
  ["[", 93, 96, 126, 181, 0], [";", 58, 146, 245, 173, 0], ["'", 34, 140, 0, 160, 164],
  [",", 60, 153, 248, 188, 221], [".", 62, 151, 247, 207, 0], ["/", 63, 138, 0, 174, 0],
];

const CHORDS_BY_CODE = new Map<number, Chord>();
for (const [key, ...codes] of LAYER_CODES) {
  CHORDS_BY_CODE.set(key.charCodeAt(0), [key]);
  if (/[a-z]/.test(key)) CHORDS_BY_CODE.set(key.charCodeAt(0) & 0x1f, ["CTRL", key]);
  for (const [layer, code] of codes.entries()) CHORDS_BY_CODE.set(code, [...LAYERS[layer], key]);
}
CHORDS_BY_CODE.set(0, ["CTRL", "SHIFT", "2"])
  .set(8, ["BKSP"])
  .set(9, ["TAB"])
  .set(13, ["ENTER"])
  .set(27, ["ESC"])
  .set(28, ["RIGHT"])
  .set(29, ["LEFT"])
  .set(30, ["UP"])
  .set(31, ["DOWN"])
  .set(32, ["SPACE"])
  .set(127, ["SHIFT", "BKSP"]);

/** The keys that give one of the machine's character codes. Every code from 0 to 255 has some. */
export function chordForCode(code: number): Chord {
  const chord = CHORDS_BY_CODE.get(code);
  if (!chord) throw new RangeError(`${code} is not a character code`);
  return chord;
}

/** Types `text` as it stands, with a line end as ENTER. */
export function chordsForText(text: string): Chord[] {
  return machineCodes(text.replace(/\r?\n/g, "\r")).map(chordForCode);
}

/** The chord that a name such as `ENTER`, `CTRL-C` or `CODE-SHIFT-a` stands for. */
export function parseChord(name: string): Chord {
  const modifiers: Key[] = [];
  let rest = name;
  for (;;) {
    const modifier = MODIFIERS.find((key) => rest.toUpperCase().startsWith(`${key}-`));
    if (!modifier) break;
    modifiers.push(modifier);
    rest = rest.slice(modifier.length + 1);
  }
  if ([...rest].length === 1) {
    const afterModifier = modifiers.length > 0 ? rest.replace(/[A-Z]/, (letter) => letter.toLowerCase()) : rest;
    return [...modifiers, ...chordsForText(afterModifier).flat()];
  }
  const upper = rest.toUpperCase();
  const keys = isKey(upper) ? [upper] : SHIFTED_NAMES.get(upper);
  if (!keys) throw new InputError(`there is no key {${name}}`);
  return [...modifiers, ...keys];
}

/** Text in which `{NAME}` is a key or a chord, and `{{}` is the brace itself. */
export function parseKeys(text: string): Chord[] {
  return text.split(/(\{[^}]*\}?)/).flatMap((part, index) => {
    if (index % 2 === 0) return chordsForText(part);
    if (!part.endsWith("}")) throw new InputError(`the key name ${part} has no closing brace; a brace itself is {{}`);
    return [parseChord(part.slice(1, -1))];
  });
}

const NAMES_BY_KEYS: ReadonlyMap<string, string> = new Map([
  ...[...CHORDS_BY_CODE]
    .filter(([code]) => code >= 0x20 && code < 0x7f)
    .map(([code, chord]) => [chord.join("-"), String.fromCharCode(code).replace("{", "{{}")] as const),
  ...[...SHIFTED_NAMES].map(([name, chord]) => [chord.join("-"), `{${name}}`] as const),
]);

/** The text that `parseKeys` reads as this chord. */
export function formatChord(chord: Chord): string {
  return NAMES_BY_KEYS.get(chord.join("-")) ?? `{${chord.join("-")}}`;
}

export function isModifier(key: Key): boolean {
  return MODIFIERS.includes(key);
}

/** BREAK and PAUSE, also as CTRL-C and CTRL-S: the ROM acts on them at once, whatever was typed ahead. */
export function isUrgent(chord: Chord): boolean {
  return chord.includes("PAUSE") || (chord.includes("CTRL") && (chord.includes("c") || chord.includes("s")));
}
