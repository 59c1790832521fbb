/** The assembler's expressions, over the registers and memory of a machine. */
import { evaluate, parseExpression } from "../asm/expression.js";
import { Mistake } from "../asm/source.js";
import { InputError } from "../common/input-error.js";
import { FLAG } from "../cpu/flags.js";
import { REGISTER } from "../cpu/state.js";
import { machineCodes } from "../files/characters.js";
import type { Machine } from "../machine/machine.js";
import { pairAt } from "./access.js";
import type { Names } from "./names.js";

export interface Register {
  readonly largest: number;
  get(registers: Uint16Array): number;
  set(registers: Uint16Array, value: number): void;
}

function single(index: number): Register {
  return {
    largest: index < REGISTER.SP ? 0xff : 0xffff,
    get: (registers) => registers[index],
    set: (registers, value) => registers.set([value], index),
  };
}

function pair(high: number): Register {
  return {
    largest: 0xffff,
    get: (registers) => pairAt(registers, high),
    set: (registers, value) => registers.set([value >> 8, value & 0xff], high),
  };
}

function flag(mask: number): Register {
  return {
    largest: 1,
    get: (registers) => Number((registers[REGISTER.F] & mask) !== 0),
    set: (registers, value) => registers.set([(registers[REGISTER.F] & ~mask) | (value * mask)], REGISTER.F),
  };
}

// biome-ignore format: a table
export const FLAGS: Readonly<Record<string, number>> = {
  S: FLAG.SIGN, Z: FLAG.ZERO, K: FLAG.K, AC: FLAG.HALF_CARRY, P: FLAG.PARITY, V: FLAG.OVERFLOW, CY: FLAG.CARRY,
};

/** By name in lower case. */
export const REGISTERS: ReadonlyMap<string, Register> = new Map([
  ...Object.entries(REGISTER).map(([name, index]) => [name.toLowerCase(), single(index)] as const),
  ...Object.entries({ bc: REGISTER.B, de: REGISTER.D, hl: REGISTER.H }).map(
    ([name, high]) => [name, pair(high)] as const,
  ),
  ...Object.entries(FLAGS).map(([name, mask]) => [name.toLowerCase(), flag(mask)] as const),
]);

function asInputError<Result>(text: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof Mistake ? new InputError(`${error.message}${text && ` in ${text}`}`) : error;
  }
}

/** Its argument is what a watchpoint has seen, and is called `value`. */
export type Compiled = (value?: number) => number;

export function compile(text: string, { board, memory }: Machine, names: Names, isWatched = false): Compiled {
  const { registers } = board.cpu;
  let watched = 0;
  const changing = new Map<string, () => number>([
    ...[...REGISTERS].map(([name, register]) => [name, () => register.get(registers)] as const),
    ["m", () => memory[pairAt(registers, REGISTER.H)]],
    ["option", () => Number(board.chips.optionRomSelected)],
    ...(isWatched ? [["value", () => watched] as const] : []),
  ]);
  const resolve = (name: string): string | number => {
    if (changing.has(name.toLowerCase())) return name.toLowerCase();
    const value = names.valueOf(name) ?? (/^[\da-f]+h$/i.test(name) ? Number.parseInt(name, 16) : undefined);
    if (value !== undefined) return value;
    throw new InputError(`there is no name ${name}${/^[\da-f]+$/i.test(name) ? `; in hex it is ${name}h` : ""}`);
  };
  const peek = (address: number): number => memory[address & 0xffff];
  const expression = asInputError(text, () =>
    parseExpression({ text, column: 1 }, { resolve, peek, codesOf: machineCodes }),
  );
  const environment = { lookUp: (name: string) => changing.get(name)?.() ?? 0, here: () => registers[REGISTER.PC] };
  return (value = 0) => {
    watched = value;
    return asInputError(text, () => evaluate(expression, environment));
  };
}

/** Negative values count from the top, as BASIC's addresses do. */
export function inRange(value: number, largest: number): number {
  if (value > largest || value < -(largest + 1) / 2) throw new InputError(`${value} is not within 0 to ${largest}`);
  return value & largest;
}
