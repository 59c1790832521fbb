/** The functions whose arguments are all values. */
import { abs, basicText, compare, type Decimal, decimal, digitsOf, tenTo, unitsAt } from "../numbers/decimal.js";
import { EXACT } from "../numbers/exact-functions.js";
import { raise } from "./errors.js";
import { exponential } from "./operators.js";
import type { State } from "./state.js";
import {
  asByte,
  asInteger,
  asNumber,
  asString,
  convert,
  MAX_STRING_LENGTH,
  readNumber,
  rounded,
  signOf,
  truth,
  type Value,
} from "./values.js";

/** A function reads its arguments one by one, so that a wrong one is found before the next is worked out. */
export interface Arguments {
  next(): Value;
  hasMore(): boolean;
}

type BasicFunction = (args: Arguments, state: State) => Value | number;

function ofNumber(f: (x: Decimal, state: State) => Value | number): BasicFunction {
  return (args, state) => f(asNumber(args.next()), state);
}

function ofString(f: (text: string, args: Arguments) => Value | number): BasicFunction {
  return (args) => f(asString(args.next()), args);
}

const firstByte = (text: string): number => (text ? text.charCodeAt(0) : raise("FC"));
const cut = (x: Decimal): Decimal => decimal(unitsAt(x, 0));

function instr(args: Arguments): number {
  const first = args.next();
  const start = typeof first === "string" ? 1 : asByte(first, 1);
  const text = typeof first === "string" ? first : asString(args.next());
  const sought = asString(args.next());
  return start > text.length ? 0 : text.indexOf(sought, start - 1) + 1;
}

function repeated(args: Arguments): string {
  const count = asByte(args.next());
  const filler = args.next();
  return String.fromCharCode(typeof filler === "string" ? firstByte(filler) : asByte(filler)).repeat(count);
}

function random(x: Decimal, state: State): Decimal {
  if (x.units < 0n) state.random = BigInt(digitsOf(x).padEnd(14, "0"));
  if (x.units !== 0n) state.random = (state.random * 21132486540519n + 14389820420821n) % tenTo(14);
  return { units: state.random, scale: -14 };
}

export const FUNCTIONS: Record<string, BasicFunction | undefined> = {
  ABS: ofNumber((x) => ({ ...x, units: abs(x.units) })),
  SGN: ofNumber(signOf),
  FIX: ofNumber(cut),
  INT: ofNumber((x) => decimal(unitsAt(x, 0) - (compare(x, cut(x)) < 0 ? 1n : 0n))),
  CINT: ofNumber(asInteger),
  CSNG: ofNumber((x) => convert(x, "!")),
  CDBL: ofNumber((x) => x),
  SQR: ofNumber((x) => (x.units < 0n ? raise("FC") : rounded(EXACT.sqr(x)))),
  LOG: ofNumber((x) => (x.units <= 0n ? raise("FC") : rounded(EXACT.log(x)))),
  EXP: ofNumber(exponential),
  SIN: ofNumber((x) => rounded(EXACT.sin(x))),
  COS: ofNumber((x) => rounded(EXACT.cos(x))),
  TAN: ofNumber((x) => rounded(EXACT.tan(x))),
  ATN: ofNumber((x) => rounded(EXACT.atn(x))),
  RND: ofNumber(random),
  PEEK: ofNumber((address, { variables }) => variables.peek(asInteger(address))),
  EOF: ofNumber((number, { files }) => truth(files.atEnd(asByte(number)))),
  LPOS(args, { printer }) {
    args.next();
    return printer.column;
  },
  STR$: ofNumber(basicText),
  CHR$: ofNumber((code) => String.fromCharCode(asByte(code))),
  SPACE$: ofNumber((count) => " ".repeat(asByte(count))),
  LEN: ofString((text) => text.length),
  ASC: ofString(firstByte),
  VAL: ofString((text) => readNumber(text).value),
  LEFT$: ofString((text, args) => text.slice(0, asByte(args.next()))),
  RIGHT$: ofString((text, args) => text.slice(Math.max(text.length - asByte(args.next()), 0))),
  MID$: ofString((text, args) => {
    const rest = text.slice(asByte(args.next(), 1) - 1);
    return rest.slice(0, args.hasMore() ? asByte(args.next()) : MAX_STRING_LENGTH);
  }),
  INSTR: instr,
  STRING$: repeated,
};
