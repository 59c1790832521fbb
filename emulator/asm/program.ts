/** A program as it stands between parsing and linking. */
import { hexDigits } from "../common/bytes.js";
import type { Instruction } from "../cpu/instructions.js";
import type { Expression } from "./expression.js";
import { Mistake, type Place } from "./source.js";
import type { SymbolTable } from "./symbols.js";

export const MEMORY_SIZE = 0x10000;

/** From `start` up to, but not including, `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Part {
  readonly name: string;
  readonly budget: number;
  readonly place: Place;
}

/** A byte or a word that is worked out after linking. */
export interface Value {
  readonly expression: Expression;
  readonly size: 1 | 2;
  readonly at: Position;
  readonly column: number;
}

/** An instruction or one datum: fixed bytes, then perhaps a value. With neither it is space. */
export interface Item {
  readonly place: Place;
  readonly offset: number;
  readonly size: number;
  readonly bytes: readonly number[];
  readonly value?: Value;
  readonly instruction?: Instruction;
  /** What space is to hold, if the source says. */
  readonly fill?: number;
}

/** Bytes that stay together. */
export interface Section {
  readonly place: Place;
  readonly part: Part | undefined;
  readonly items: Item[];
  readonly labels: { readonly name: string; readonly offset: number }[];
  size: number;
  /** Given by `org`, or else by the linker. */
  address: number | undefined;
}

export interface Position {
  readonly section: Section;
  readonly offset: number;
}

export interface Variable {
  readonly name: string;
  readonly place: Place;
  readonly size: Expression;
  readonly overlay: string | undefined;
}

export interface Assertion {
  readonly place: Place;
  readonly condition: Expression;
  readonly message: string;
  readonly at: Position | undefined;
}

export interface Program {
  readonly symbols: SymbolTable;
  readonly sections: Section[];
  readonly parts: Part[];
  readonly variables: Variable[];
  readonly variableSpace: Range[];
  readonly assertions: Assertion[];
  /** Whether a word may stand for its low byte, as it did in the assemblers of the period. */
  readonly cutsWords: boolean;
  hasOrigin: boolean;
  /** The operand of `end`. */
  start?: { readonly place: Place; readonly value: Value };
}

export function isMereSpace({ bytes, value, fill }: Item): boolean {
  return bytes.length === 0 && value === undefined && fill === undefined;
}

/** A byte may also be given as 0FFFFh, which is how old sources spell true. */
export function fits(value: number, size: 1 | 2): boolean {
  const limit = 1 << (8 * size);
  return (value < limit && value >= -limit) || value === 0xffff;
}

export function checkFit(value: number, size: 1 | 2, column?: number): number {
  if (fits(value, size)) return value;
  throw new Mistake(`${value} does not fit in a ${size === 1 ? "byte" : "word"}`, column);
}

export function bytesUsedBy(part: Part, { sections }: Program): number {
  return sections.reduce((sum, section) => sum + (section.part === part ? section.size : 0), 0);
}

/** As source has it, with a digit first. */
export function hexLiteral(value: number, digits: number): string {
  return `${hexDigits(value, digits)}h`.replace(/^[A-F]/, "0$&");
}
