/** Code and data as parsed, before their values are worked out. */
import type { Instruction } from "../cpu/instructions.js";
import type { Expression } from "./expression.js";
import type { Place } from "./source.js";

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
