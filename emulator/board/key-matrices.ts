/** Each keyboard's keys by column and bit. A key with two characters is named by the one it gives without SHIFT. */

const LETTERS = [
  ["z", "x", "c", "v", "b", "n", "m", "l"],
  ["a", "s", "d", "f", "g", "h", "j", "k"],
  ["q", "w", "e", "r", "t", "y", "u", "i"],
] as const;

/** Also the KC-85's and the Tandy 102's and 200's. */
export const MODEL_100_MATRIX = [
  ...LETTERS,
  ["o", "p", "[", ";", "'", ",", ".", "/"],
  ["1", "2", "3", "4", "5", "6", "7", "8"],
  ["9", "0", "-", "=", "LEFT", "RIGHT", "UP", "DOWN"],
  ["SPACE", "BKSP", "TAB", "ESC", "PASTE", "LABEL", "PRINT", "ENTER"],
  ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8"],
  ["SHIFT", "CTRL", "GRPH", "CODE", "NUM", "CAPS", null, "PAUSE"],
] as const;

/** The English layout. */
export const M10_MATRIX = [
  ["q", "w", "[", "1", "2", "3", "4", "5"],
  ["y", "6", "7", "8", "9", "0", "-", "^"],
  ["]", "@", ";", ":", "/", ".", ",", "m"],
  ["a", "\\", "z", "x", "c", "v", "b", "n"],
  ["s", "d", "f", "g", "h", "j", "k", "l"],
  ["e", "r", "t", "u", "i", "o", "p", "SPACE"],
  ["LEFT", "RIGHT", "UP", "DOWN", "BKSP", "TAB", "ENTER", "PASTE"],
  ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8"],
  ["LABEL", "PRINT", "SHIFT", "CTRL", "GRPH", "NUM", "CAPS", "PAUSE"],
] as const;

export const PC_8201_MATRIX = [
  ...LETTERS,
  ["o", "p", "@", "\\", ",", ".", "/", "]"],
  ["1", "2", "3", "4", "5", "6", "7", "8"],
  ["9", "0", ";", ":", "-", "[", "SPACE", "INS"],
  ["BKSP", "UP", "DOWN", "LEFT", "RIGHT", "TAB", "ESC", "ENTER"],
  ["F1", "F2", "F3", "F4", "F5", null, null, "STOP"],
  ["SHIFT", "CTRL", "GRPH", null, "CAPS", null, null, null],
] as const;

const POSITIONS = [...MODEL_100_MATRIX, ...M10_MATRIX, ...PC_8201_MATRIX].flat();

/** A key of any of the machines. */
export type Key = NonNullable<(typeof POSITIONS)[number]>;
export type KeyMatrix = readonly (readonly (Key | null)[])[];

export function isKey(name: string): name is Key {
  return POSITIONS.some((key) => key === name);
}
