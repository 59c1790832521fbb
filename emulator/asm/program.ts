/** A program as it stands between parsing and linking. */
import type { Instruction } from "../cpu/instructions.js";
import type { Expression } from "./expression.js";
import type { Place } from "./source.js";
import type { SymbolTable } from "./symbols.js";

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

/** An instruction or one datum: fixed bytes, then perhaps a value of one or two bytes. */
export interface Item {
  readonly place: Place;
  readonly offset: number;
  readonly bytes: readonly number[];
  readonly value?: { readonly expression: Expression; readonly size: 1 | 2; readonly at: Position };
  readonly instruction?: Instruction;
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
  readonly reserved: Range[];
  readonly entryPoints: number[];
  readonly variables: Variable[];
  readonly variableSpace: Range[];
  readonly assertions: Assertion[];
}

export function bytesUsedBy(part: Part, { sections }: Program): number {
  return sections.reduce((sum, section) => sum + (section.part === part ? section.size : 0), 0);
}

export function hex(address: number): string {
  return `${address.toString(16).toUpperCase().padStart(4, "0")}h`;
}
