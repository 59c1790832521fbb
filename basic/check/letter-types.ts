/** The types that a name without a suffix may have, by its first letter: four bits for each letter. */
import type { Statement, ValueKind, Variable } from "../syntax/tree.js";

export type LetterTypes = bigint;

/** A set of the four types, a bit each. */
export type Types = number;

const TYPE_OF_SUFFIX: Readonly<Record<string, Types>> = { "%": 1, "!": 2, "#": 4, $: 8 };
const SUFFIX_OF_STATEMENT: Readonly<Record<string, string>> = { DEFINT: "%", DEFSNG: "!", DEFDBL: "#", DEFSTR: "$" };
const ALL_TYPES = 15n;

const shiftOf = (name: string): bigint => BigInt(4 * (name.charCodeAt(0) - "A".charCodeAt(0)));

/** Every letter is double. */
export const AFTER_RESET: LetterTypes = BigInt(`0x${String(TYPE_OF_SUFFIX["#"]).repeat(26)}`);

const RESETS = ["CLEAR", "MAXFILES", "RUN", "LOADM", "RUNM", "CLOADM"];

export function resets({ name, broken }: Statement): boolean {
  return RESETS.includes(name) && !broken;
}

export function typesAfter(statement: Statement, before: LetterTypes): LetterTypes {
  if (resets(statement)) return AFTER_RESET;
  let types = before;
  for (const letter of statement.letters ?? "") {
    const type = BigInt(TYPE_OF_SUFFIX[SUFFIX_OF_STATEMENT[statement.name]]);
    types = (types & ~(ALL_TYPES << shiftOf(letter))) | (type << shiftOf(letter));
  }
  return types;
}

export function typesOf({ name, suffix }: Variable, letters: LetterTypes): Types {
  return TYPE_OF_SUFFIX[suffix] ?? Number((letters >> shiftOf(name)) & ALL_TYPES);
}

/** Undefined if it may be either. */
export function kindOf(types: Types): ValueKind | undefined {
  if (types === TYPE_OF_SUFFIX.$) return "string";
  return types & TYPE_OF_SUFFIX.$ ? undefined : "number";
}
