/** The binary operators. */
import { add, compare, type Decimal, decimal, divide, multiply, subtract, unitsAt } from "../numbers/decimal.js";
import { EXACT } from "../numbers/exact-functions.js";
import { raise } from "./errors.js";
import {
  asInteger,
  asNumber,
  asString,
  MAX_STRING_LENGTH,
  rounded,
  signOf,
  truth,
  type Value,
  ZERO,
} from "./values.js";

/**
 * The right operand is worked out when it is asked for. Where both operands are wrong the language leaves open which
 * error is raised, and the model takes the free ROM's order.
 */
type Operation = (left: Value, right: () => Value) => Value;

const ONE = decimal(1);
/** Beyond it, an exponential is out of range one way or the other. */
const FAR_OUT = decimal(200);

export function exponential(x: Decimal): Decimal {
  if (compare(x, FAR_OUT) > 0) raise("OV");
  return signOf(add(x, FAR_OUT)) < 0 ? ZERO : rounded(EXACT.exp(x));
}

const quotient = (a: Decimal, b: Decimal): Decimal => (b.units === 0n ? raise("/0") : divide(a, b));

/** The true value, from which a ROM may differ in the last digits of a long result. */
function power(x: Decimal, y: Decimal): Decimal {
  if (y.units === 0n) return ONE;
  if (x.units === 0n) return y.units > 0n ? ZERO : raise("/0");
  const whole = unitsAt(y, 0);
  if (compare(y, decimal(whole)) !== 0 || BigInt.asIntN(16, whole) !== whole)
    return x.units < 0n ? raise("FC") : exponential(multiply(y, EXACT.log(x)));
  if (whole > 0n) return { units: x.units ** whole, scale: x.scale * Number(whole) };
  const positivePower = rounded(power(x, decimal(-whole)));
  return positivePower.units === 0n ? raise("OV") : divide(ONE, positivePower);
}

function onNumbers(operate: (a: Decimal, b: Decimal) => Decimal): Operation {
  return (left, right) => {
    const second = right();
    return rounded(operate(asNumber(left), asNumber(second)));
  };
}

function onIntegers(operate: (a: number, b: number) => number): Operation {
  const onCut = onNumbers((a, b) => decimal(operate(asInteger(a), asInteger(b))));
  return (left, right) => onCut(typeof left === "string" ? left : decimal(asInteger(left)), right);
}

function plus(left: Value, right: () => Value): Value {
  if (typeof left !== "string") return onNumbers(add)(left, right);
  const joined = left + asString(right());
  return joined.length > MAX_STRING_LENGTH ? raise("LS") : joined;
}

/** The higher its level, the tighter an operator binds. */
export const LEVELS = { negation: 12, relation: 7, not: 6 };

export const OPERATORS: Record<string, { level: number; operate: Operation } | undefined> = {
  "^": { level: 13, operate: onNumbers(power) },
  "*": { level: 11, operate: onNumbers(multiply) },
  "/": { level: 11, operate: onNumbers(quotient) },
  "\\": { level: 10, operate: onIntegers((a, b) => Math.trunc(a / (b || raise("/0")))) },
  MOD: { level: 9, operate: onIntegers((a, b) => a % (b || raise("/0"))) },
  "+": { level: 8, operate: plus },
  "-": { level: 8, operate: onNumbers(subtract) },
  AND: { level: 5, operate: onIntegers((a, b) => a & b) },
  OR: { level: 4, operate: onIntegers((a, b) => a | b) },
  XOR: { level: 3, operate: onIntegers((a, b) => a ^ b) },
  EQV: { level: 2, operate: onIntegers((a, b) => ~(a ^ b)) },
  IMP: { level: 1, operate: onIntegers((a, b) => ~a | b) },
};

export const RELATION_SIGNS: readonly string[] = ["<", "=", ">"];

/** Whether one of the signs holds between two values. */
export function relate(left: Value, signs: string, right: Value): Decimal {
  const order =
    typeof left === "string"
      ? Number(left > asString(right)) - Number(left < asString(right))
      : compare(left, asNumber(right));
  return truth(signs.includes(RELATION_SIGNS[order + 1]));
}
