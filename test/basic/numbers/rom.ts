/** Runs the ROM's routines for numbers on the model's values. */
import fc from "fast-check";
import { bareMachine, type Call, callRoutine, peek, type Returned } from "../../support/routine.js";
import { type Decimal, decimal, fromBytes, spell, toBytes } from "./decimal.js";

const INTEGER = 2;
const STRING = 3;
const DOUBLE = 8;
const ERRORS = { error_ov: "OV", error_fc: "FC", error_div0: "/0", error_tm: "TM" };

/** One machine serves all calls, so that each meets what the last left in the work areas. */
export const machine = bareMachine();

/** A number is given as an integer, and a string as a value of the string type. */
export type Argument = Decimal | number | "string";

export interface Result extends Returned {
  error?: string;
}

export function run(routine: string, argument?: Argument, call: Call = {}): Result {
  const memory = { ...asCurrentValue(argument), ...call.memory };
  const returned = callRoutine(machine, routine, { ...call, memory, stopAt: Object.keys(ERRORS) });
  return { ...returned, error: ERRORS[returned.stoppedAt as keyof typeof ERRORS] };
}

function asCurrentValue(argument?: Argument): Call["memory"] {
  if (argument === undefined) return {};
  if (argument === "string") return { VALUE_TYPE: [STRING] };
  if (typeof argument === "number") return { VALUE_TYPE: [INTEGER], VALUE_WORD: [argument, argument >> 8] };
  return { VALUE_TYPE: [DOUBLE], VALUE: toBytes(argument) };
}

export const signed = (word: number): number => (word << 16) >> 16;
export const isInteger = (): boolean => peek(machine, "VALUE_TYPE", 1)[0] === INTEGER;

export function currentValue(): Decimal {
  const [low, high] = peek(machine, "VALUE_WORD", 2);
  return isInteger() ? decimal(signed((high << 8) | low)) : fromBytes(peek(machine, "VALUE", DOUBLE));
}

/** The error that a routine raises, or else the spelling of the value that it leaves. */
export function apply(routine: string, argument?: Argument, call: Call = {}): string {
  return run(routine, argument, call).error ?? spell(currentValue());
}

export function operate(routine: string, left: Decimal, right: Decimal): string {
  return apply(routine, right, { memory: { operand: toBytes(left) } });
}

/** A seeded property test. NUMBERS_EFFORT multiplies the runs, for a longer search. */
export function forAll<T>(runs: number, arbitrary: fc.Arbitrary<T>, check: (value: T) => void): void {
  const numRuns = runs * Number(process.env.NUMBERS_EFFORT ?? 1);
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 100, numRuns },
  );
}
