/** Working out the expression at the cursor. */
import { decimal, negate } from "../numbers/decimal.js";
import { raise } from "./errors.js";
import { FUNCTIONS } from "./functions.js";
import { LEVELS, OPERATORS, RELATION_SIGNS, relate } from "./operators.js";
import type { State } from "./state.js";
import { asByte, asInteger, asNumber, type Suffix, type Value } from "./values.js";
import { Cell, type Name } from "./variables.js";

export function readName({ cursor, variables }: State): Name {
  const letters = cursor.match(/^[ \t]*[A-Z][A-Z\d \t]*/).replace(/\s/g, "") || raise("SN");
  const suffix = (cursor.accept("%", "!", "#", "$") as Suffix) ?? variables.defaultSuffixes.get(letters[0]) ?? "#";
  return { letters: letters.slice(0, 2), suffix };
}

export function readSubscripts(state: State): number[] | undefined {
  const { cursor } = state;
  if (!cursor.accept("(", "[")) return undefined;
  const subscripts = cursor.list(() => {
    const subscript = asInteger(evaluate(state));
    return subscript < 0 ? raise("FC") : subscript;
  });
  return cursor.accept(")", "]") ? subscripts : raise("SN");
}

/** A variable or element that is to be given a value. */
export function readTarget(state: State): Cell {
  const name = readName(state);
  const subscripts = readSubscripts(state);
  return subscripts ? state.variables.element(name, subscripts) : state.variables.findOrCreate(name);
}

export function readFileNumber(state: State): number {
  state.cursor.accept("#");
  return asByte(evaluate(state));
}

/** Takes in every operator that binds tighter than the level. */
export function evaluate(state: State, level = 0): Value {
  const { cursor } = state;
  for (let value = operand(state); ; state.noteResult(value)) {
    const operator = OPERATORS[cursor.peek()];
    if (operator && operator.level > level) {
      cursor.take();
      value = operator.operate(value, () => evaluate(state, operator.level));
    } else if (RELATION_SIGNS.includes(cursor.peek()) && LEVELS.relation > level) {
      let signs = "";
      while (RELATION_SIGNS.includes(cursor.peek()))
        signs += signs.includes(cursor.peek()) ? raise("SN") : cursor.take();
      value = relate(value, signs, evaluate(state, LEVELS.relation));
    } else return value;
  }
}

function operand(state: State): Value {
  const { cursor } = state;
  if (cursor.atStatementEnd()) raise("MO");
  if (/^[A-Z]$/.test(cursor.peek())) return variable(state);
  if (cursor.accept("+")) return operand(state);
  if (cursor.peek() === "(") return bracketed(state, () => evaluate(state));
  const result = constantOrCall(state);
  return state.noteResult(typeof result === "number" ? decimal(result) : result);
}

function variable(state: State): Value {
  const { variables } = state;
  const name = readName(state);
  const subscripts = readSubscripts(state);
  state.source = subscripts ? variables.element(name, subscripts) : (variables.find(name) ?? new Cell(name));
  return state.source.value;
}

export function bracketed<T>({ cursor }: State, read: () => T): T {
  cursor.expect("(");
  const inside = read();
  cursor.expect(")");
  return inside;
}

function constantOrCall(state: State): Value | number {
  const { cursor } = state;
  if (/^[\d.]$/.test(cursor.peek())) return cursor.readNumber();
  if (cursor.peek() === '"') return cursor.readQuoted();
  const word = cursor.take();
  switch (word) {
    case "-":
      return negate(asNumber(evaluate(state, LEVELS.negation)));
    case "NOT":
      return ~asInteger(evaluate(state, LEVELS.not));
    case "ERR":
      return state.lastError.code;
    case "ERL":
      return state.lastError.line;
    case "VARPTR":
      return bracketed(state, () => state.variables.addressOf(readName(state)));
    case "INPUT":
      cursor.expect("$");
      return bracketed(state, () => {
        const count = asByte(evaluate(state), 1);
        cursor.expect(",");
        return state.files.readBytes(readFileNumber(state), count);
      });
    default:
      return call(state, word);
  }
}

function call(state: State, word: string): Value | number {
  const { cursor } = state;
  const apply = FUNCTIONS[word] ?? raise("SN");
  let taken = 0;
  const next = (): Value => {
    if (taken++ > 0) cursor.expect(",");
    return evaluate(state);
  };
  return bracketed(state, () => apply({ next, hasMore: () => cursor.peek() === "," }, state));
}
