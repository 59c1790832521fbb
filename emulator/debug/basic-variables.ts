/** Reads BASIC's variables from their documented layout. */

import { SYSTEM_RAM } from "../../basic/addresses.js";
import { textOf } from "../../basic/tokenizer.js";
import { readWord } from "../../basic/words.js";
import { hexBytes } from "../common/bytes.js";
import { readable } from "../files/characters.js";

/** A string is machine text. */
export type BasicValue = number | string;

export interface BasicVariable {
  /** With its suffix, but for a double. */
  readonly name: string;
  /** Also the size of a value. */
  readonly type: number;
  readonly address: number;
  /** For each dimension, the bound plus one; none for a simple variable. */
  readonly sizes: readonly number[];
}

const TYPE = { INTEGER: 2, STRING: 3 } as const;
const SUFFIXES: Readonly<Record<number, string>> = { 2: "%", 3: "$", 4: "!", 8: "" };
const ENTRY_HEADER = 3;
const EXPONENT_BIAS = 64;
const SIGN = 0x80;

function nameAt(memory: Uint8Array, entry: number): string {
  return readable(textOf(memory.subarray(entry + 1, entry + ENTRY_HEADER)).replace("\0", "")) + SUFFIXES[memory[entry]];
}

export function elementCount({ sizes }: BasicVariable): number {
  return sizes.reduce((product, size) => product * size, 1);
}

/** The simple ones first. It stops at an entry that makes no sense, as it may while they are being moved. */
export function basicVariables(memory: Uint8Array): BasicVariable[] {
  const { VARIABLES, ARRAYS, FREE_MEMORY } = SYSTEM_RAM;
  const [first, arrays, end] = [VARIABLES, ARRAYS, FREE_MEMORY].map((pointer) => readWord(memory, pointer));
  const found: BasicVariable[] = [];
  for (let entry = first; entry < end && memory[entry] in SUFFIXES; ) {
    const dimensions = entry < arrays ? 0 : memory[entry + ENTRY_HEADER + 2];
    const address = entry + ENTRY_HEADER + (entry < arrays ? 0 : 3 + 2 * dimensions);
    const sizes = Array.from({ length: dimensions }, (_, index) => readWord(memory, address - 2 * (index + 1)));
    const variable: BasicVariable = { name: nameAt(memory, entry), type: memory[entry], address, sizes };
    entry = address + variable.type * elementCount(variable);
    if (entry <= end) found.push(variable);
  }
  return found;
}

export function valueAt(memory: Uint8Array, { type, address }: BasicVariable, element = 0): BasicValue {
  const at = address + element * type;
  if (type === TYPE.INTEGER) return (readWord(memory, at) << 16) >> 16;
  if (type === TYPE.STRING) return textOf(memory.subarray(readWord(memory, at + 1)).subarray(0, memory[at]));
  if (memory[at] === 0) return 0;
  // Fourteen decimal digits survive the trip through a double.
  const digits = hexBytes(memory.subarray(at + 1, at + type)).replaceAll(" ", "");
  return Number(`${memory[at] & SIGN ? "-" : ""}.${digits}e${(memory[at] & ~SIGN) - EXPONENT_BIAS}`);
}

/** A number as PRINT shows it, a string in quotes. */
export function formatValue(value: BasicValue): string {
  if (typeof value === "string") return `"${readable(value).replaceAll("\t", "␉")}"`;
  if (value === 0 || (Math.abs(value) >= 0.01 && Math.abs(value) < 1e14)) return `${value}`.replace(/^(-?)0\./, "$1.");
  return value.toExponential().replace(/e([-+])(\d+)/, (_, sign, digits) => `E${sign}${digits.padStart(2, "0")}`);
}

/** Only two characters count. Without a suffix any type will do, a double first: DEFINT leaves no documented trace. */
export function variablesNamed(memory: Uint8Array, written: string): BasicVariable[] {
  const [, letters = "", suffix] = /^(\w{0,2})\w*(.?)/.exec(written.toUpperCase()) ?? [];
  const names = suffix ? [letters + suffix.replace("#", "")] : ["", "%", "!", "$"].map((type) => letters + type);
  const all = basicVariables(memory);
  return names.flatMap((name) => all.filter((variable) => variable.name === name));
}

/** The value of a variable or, with indices, of an element. It is undefined if there is none. */
export function elementValue(memory: Uint8Array, name: string, indices: readonly number[]): BasicValue | undefined {
  const variable = variablesNamed(memory, name).find(({ sizes }) => sizes.length === indices.length);
  if (!variable || !indices.every((index, at) => index >= 0 && index < variable.sizes[at])) return undefined;
  const element = indices.reduceRight((sum, index, at) => sum * variable.sizes[at] + index, 0);
  return valueAt(memory, variable, element);
}
