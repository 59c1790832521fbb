/** A program as it stands between parsing and linking. */
import { hexDigits } from "../common/bytes.js";
import type { Expression } from "./expression.js";
import type { Item, Part, Position, Section, Value } from "./sections.js";
import { Mistake, type Place } from "./source.js";
import type { SymbolTable } from "./symbols.js";

export const MEMORY_SIZE = 0x10000;

/** From `start` up to, but not including, `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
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
