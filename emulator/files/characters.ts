/** The machine's characters as Unicode, and back. Each of the 256 codes has a character of its own. */
import { hexDigits } from "../common/bytes.js";
import { InputError } from "../common/input-error.js";

const DELETE = 0x7f;
const CONTROL_PICTURES = 0x2400;

/** Codes 128 to 255. The blank block, 224, is the blank braille pattern: a no-break space has to mean a space. */
const UPPER_HALF = [
  "☎🅿⧔☏🏎✈🏠🆃ℹ√≠Σ≈±∫◀",
  "🚘🚍↕🧍🚶♂♀℅↑↓→←♣♢♡♤",
  "´àç£ˋµ°▼†§®©¼¾½¶",
  "¥ÄÖÜ¢˜äöüß™éùè¨ƒ",
  "âêîôûˆëïáíóúýñãõ",
  "ÂÊÎÔÛÏËÉÁÍÓÚÝÙÈÀ",
  "\u2800▘▝▖▗▚▞▀▄▌▐▛▜▙▟█",
  "┌─┐┬├│└┘┴┤┼◤◢◥◣▒",
].flatMap((row) => [...row]);

/** A character that is safe to print: control codes come out as their pictures, such as ␛. */
export function toUnicode(code: number): string {
  if (code < 0x20) return String.fromCharCode(CONTROL_PICTURES + code);
  if (code === DELETE) return "␡";
  return code < DELETE ? String.fromCharCode(code) : UPPER_HALF[code - 0x80];
}

const CODES = new Map(Array.from({ length: 256 }, (_, code) => [toUnicode(code), code]));

/** What editors and web pages put in the place of plain characters, and near twins of the machine's own. */
const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\p{Zs}]/u, " "],
  [/[\p{Cf}\p{Variation_Selector}]/u, ""],
  [/[“”„‟″«»]/, '"'],
  [/[‘’‚‛′ʼ‹›]/, "'"],
  [/[‐‑‒–—―−]/, "-"],
  [/…/, "..."],
  [/[•∗×]/, "*"],
  [/[÷⁄∕]/, "/"],
  [/≤/, "<="],
  [/≥/, ">="],
  [/¦/, "|"],
  [/μ/, "µ"],
  [/∑/, "Σ"],
  [/º/, "°"],
  [/[♦◊]/, "♢"],
  [/[♥❤]/, "♡"],
  [/♠/, "♤"],
  [/♧/, "♣"],
  [/◄/, "◀"],
];

const LIGATURE_OR_FULL_WIDTH = /[\ufb00-\ufb06\uff01-\uff5e]/;

/** The codes for one Unicode character: none if it is invisible, undefined if the machine has nothing like it. */
export function fromUnicode(character: string): number[] | undefined {
  if (character <= "\x7f") return [character.charCodeAt(0)];
  const code = CODES.get(character);
  if (code !== undefined) return [code];
  const plain = LIGATURE_OR_FULL_WIDTH.test(character)
    ? character.normalize("NFKC")
    : LOOK_ALIKES.find(([pattern]) => pattern.test(character))?.[1];
  return plain === undefined ? undefined : [...plain].flatMap((part) => CODES.get(part) ?? []);
}

/** The codes for Unicode text. Throws an `InputError` for a character that the machine has nothing like. */
export function machineCodes(text: string): number[] {
  return [...text.normalize()].flatMap((character) => {
    const codes = fromUnicode(character);
    if (!codes) throw new InputError(`the Model 100 has no character ${describeCharacter(character)}`);
    return codes;
  });
}

/** Machine text, in which each character stands for the byte of the same value, as Unicode. Tabs stay. */
export function readable(machineText: string): string {
  return machineText.replace(/[^\t -~]/g, (character) => toUnicode(character.charCodeAt(0)));
}

/** Host text, such as a file name, with nothing left in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (character) =>
    character <= "\x7f" ? toUnicode(character.charCodeAt(0)) : "\ufffd",
  );
}

/** For messages: `€ (U+20AC)`. */
export function describeCharacter(character: string): string {
  const hex = hexDigits(character.codePointAt(0) ?? 0, 4);
  return `${printable(character)} (U+${hex})`;
}
