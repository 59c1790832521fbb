/** The quick ways of the arithmetic, each over a numbered range of cases. */
import { expect } from "vitest";
import { tokenOf } from "../../../basic/tokens.js";
import { symbol } from "../../support/routine.js";
import { Dice } from "../generator/dice.js";
import { BasicError, errorName } from "../model/errors.js";
import { OPERATORS, relate } from "../model/operators.js";
import { asNumber, type Value } from "../model/values.js";
import { type Decimal, decimal, spell } from "../numbers/decimal.js";
import { apply, currentValue, isInteger, operate, run } from "../numbers/rom.js";

const TEXT = 0x9000;

export interface Sweep {
  readonly name: string;
  readonly size: number;
  check(index: number): void;
}

/** Every way of taking one item from each list. `trial` gives what the ROM did and what it should have done. */
function sweep<Items extends unknown[]>(
  name: string,
  lists: { [Index in keyof Items]: readonly Items[Index][] },
  trial: (...items: Items) => [got: string, wanted: string],
): Sweep {
  return {
    name,
    size: lists.reduce((size, list) => size * list.length, 1),
    check(index) {
      const items: unknown[] = [];
      for (let rest = index; items.length < lists.length; ) {
        const list = lists[items.length];
        items.push(list[rest % list.length]);
        rest = Math.floor(rest / list.length);
      }
      const [got, wanted] = trial(...(items as Items));
      if (got !== wanted) expect(got, items.join(", ")).toBe(wanted);
    },
  };
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The value that a routine reads from a text, its type and how many bytes it took. */
function read(routine: string, text: string): string {
  const call = { a: text.charCodeAt(0), hl: TEXT, memory: { [TEXT]: Buffer.from(`${text}\0`, "latin1") } };
  const { error, hl } = run(routine, undefined, call);
  return error ?? `${spell(currentValue())} ${isInteger()} ${hl - TEXT}`;
}

function modelled(work: () => Value): string {
  try {
    return spell(asNumber(work()));
  } catch (error) {
    if (error instanceof BasicError) return errorName(error.code);
    throw error;
  }
}

const byModel = (left: Decimal, sign: string, right: Decimal): string =>
  modelled(() => OPERATORS[sign]?.operate(left, () => right) ?? relate(left, sign, right));

const RELATION_BITS: Record<string, string> = { "<": "IS_LESS", "=": "IS_EQUAL", ">": "IS_GREATER" };

function integerTrial(left: number, sign: string, right: number): [string, string] {
  const c = sign in RELATION_BITS ? symbol(RELATION_BITS[sign]) : tokenOf(sign);
  return [apply("apply_to_integer", right, { de: left, c }), byModel(decimal(left), sign, decimal(right))];
}

const FLOAT_ROUTINES: Record<string, string> = {
  "+": "float_add",
  "-": "float_subtract",
  "*": "float_multiply",
  "/": "float_divide",
};

function floatTrial(leftText: string | number, sign: string, rightText: string | number): [string, string] {
  const [left, right] = [decimal(leftText), decimal(rightText)];
  return [operate(FLOAT_ROUTINES[sign], left, right), byModel(left, sign, right)];
}

/** Outside quotes, the tokenizer stores no small letters. */
const STORED_BYTES = range(0, 255).filter((byte) => !/[a-z]/.test(String.fromCharCode(byte)));
const INTEGERS = range(-32768, 32767);
const INTEGER_EDGES = [0, 1, 2, 7, 127, 128, 129, 181, 182, 255, 256, 257, 16383, 16384, 32766, 32767].flatMap((n) => [
  n,
  -n - 1,
]);
const INTEGER_SIGNS = ["+", "-", "*", "/", "\\", "MOD", "AND", "OR", "XOR", "EQV", "IMP", "<", "=", ">"];
const FOUR_DIGITS = range(1000, 9999);
const TWO_DIGITS = range(10, 99);
const SHORT_ADDENDS = ["1000", "9999", "5001", "999", "990", "100", "55", "10", "9", "1", ".5", "45.67"];
const dice = new Dice(0);
const LONG_NUMBERS = dice.several(300, 300, () => dice.between(1, 9) + dice.characters(4, 13, "0012345678999"));

export const SWEEPS: readonly Sweep[] = [
  sweep("every constant up to 2,000,000 is read whole", [range(0, 2_000_000)], (n) => [
    read("number_constant", `${n}`),
    `${spell(decimal(n))} ${n <= 32767} ${`${n}`.length}`,
  ]),
  sweep(
    "a constant ends where the general reader ends it, whatever byte follows",
    [["0", "7", "007", "1 2", "6552", "6553", "32767", "32768", "65529", "65530"], STORED_BYTES, ["", "0", "5", "L"]],
    (digits, byte, after) => {
      const text = digits + String.fromCharCode(byte) + after;
      return [read("number_constant", text), read("read_number", text)];
    },
  ),
  sweep("every integer is made floating, and back", [INTEGERS], (n) => [
    `${apply("fn_cdbl", n)} ${apply("fn_cint")}`,
    `${spell(decimal(n))} ${spell(decimal(n))}`,
  ]),
  sweep("each operator is exact on integers at the edges", [INTEGER_EDGES, INTEGER_SIGNS, INTEGER_EDGES], integerTrial),
  sweep("every integer is multiplied and divided exactly", [INTEGERS, ["*", "\\", "MOD"], [-3, 257]], integerTrial),
  sweep("every four digits take a short addend at each distance", [FOUR_DIGITS, ["+", "-"], SHORT_ADDENDS], floatTrial),
  sweep("every four digits are multiplied by every two", [FOUR_DIGITS, ["*"], TWO_DIGITS], floatTrial),
  sweep(
    "long numbers are multiplied and divided by every two digits",
    [LONG_NUMBERS, ["*", "/"], TWO_DIGITS],
    floatTrial,
  ),
];
