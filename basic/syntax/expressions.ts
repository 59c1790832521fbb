/** Expressions, by precedence climbing. */
import { type Cursor, isDigit, isLetter, mistake } from "./cursor.js";
import { type Form, FUNCTIONS, KIND_OF_LETTER, UNIT_FUNCTIONS } from "./signatures.js";
import {
  type Expression,
  isRelation,
  type Operand,
  type StringConstant,
  type ValueKind,
  type Variable,
} from "./tree.js";

const LOOSEST_FIRST = ["IMP", "EQV", "XOR", "OR", "AND", "< = >", "+ -", "MOD", "\\", "* /", "^"];
const LEVELS = new Map(LOOSEST_FIRST.flatMap((row, level) => row.split(" ").map((operator) => [operator, level])));

/** How much of what follows a unary operator takes for its operand: the loosest level in it. */
const UNARY_REACH: Readonly<Record<string, number>> = {
  NOT: LOOSEST_FIRST.indexOf("< = >"),
  "-": LOOSEST_FIRST.indexOf("^"),
  "+": LOOSEST_FIRST.length,
};

const SUFFIXES = ["%", "!", "#", "$"];

export function expression(cursor: Cursor, loosest = 0): Expression {
  let left = operand(cursor);
  for (let level = LEVELS.get(cursor.peek()) ?? -1; level >= loosest; level = LEVELS.get(cursor.peek()) ?? -1) {
    const operator = isRelation(cursor.peek()) ? relation(cursor) : cursor.next();
    const operands = [left, expression(cursor, level + 1)];
    left = { kind: "operation", operator, operands, start: left.start, end: cursor.end };
  }
  return left;
}

export function typed(cursor: Cursor, wants?: ValueKind): Operand {
  return { value: expression(cursor), wants };
}

function relation(cursor: Cursor): string {
  const start = cursor.start;
  const signs = cursor.takeWhile(isRelation);
  if (new Set(signs).size === signs.length) return signs;
  throw mistake({ start, end: cursor.end }, `${signs} is not an operator: a sign may come only once`);
}

function operand(cursor: Cursor): Expression {
  const start = cursor.start;
  const first = cursor.peek();
  if (isLetter(first)) return variable(cursor);
  if (isDigit(first) || first === ".") return { kind: "number", value: number(cursor), start, end: cursor.end };
  if (first.startsWith('"')) return stringConstant(cursor);
  if (first === "(" || first in UNARY_REACH) {
    cursor.next();
    const operands = [expression(cursor, UNARY_REACH[first])];
    if (first === "(") cursor.expect(")");
    return { kind: "operation", operator: first, operands, start, end: cursor.end };
  }
  return { kind: "call", ...call(cursor), start, end: cursor.end };
}

/** Any part may be missing, so `.` and `1E` are numbers. */
function number(cursor: Cursor): number {
  const whole = cursor.takeWhile(isDigit);
  const fraction = cursor.take(".") ? cursor.takeWhile(isDigit) : "";
  const hasExponent = cursor.peek() === "D" || (cursor.peek() === "E" && !["L", "Q"].includes(cursor.peek(1)));
  if (!hasExponent) {
    cursor.takeOneOf(["%", "!", "#"]);
    return Number(`0${whole}.${fraction}`);
  }
  cursor.next();
  return Number(`0${whole}.${fraction}e${cursor.takeOneOf(["+", "-"]) ?? ""}0${cursor.takeWhile(isDigit)}`);
}

export function stringConstant(cursor: Cursor): StringConstant {
  const start = cursor.start;
  return { kind: "string", value: cursor.next().replaceAll('"', ""), start, end: cursor.end };
}

export function simpleVariable(cursor: Cursor): Variable {
  if (!isLetter(cursor.peek())) throw cursor.expected("a variable");
  const start = cursor.start;
  const name = cursor.takeWhile((text) => isLetter(text) || isDigit(text));
  const suffix = cursor.takeOneOf(SUFFIXES) ?? "";
  return { kind: "variable", name, suffix, start, nameEnd: cursor.end, end: cursor.end };
}

export function variable(cursor: Cursor): Variable {
  const simple = simpleVariable(cursor);
  if (!cursor.takeOneOf(["(", "["])) return simple;
  const subscripts = commaList(cursor, () => typed(cursor, "number"));
  if (!cursor.take("]")) cursor.expect(")");
  return { ...simple, subscripts, end: cursor.end };
}

export function commaList<Item>(cursor: Cursor, item: () => Item): Item[] {
  const items = [item()];
  while (cursor.take(",")) items.push(item());
  return items;
}

export function fileNumber(cursor: Cursor): Operand {
  cursor.take("#");
  return typed(cursor, "number");
}

function countOf(forms: readonly Form[]): string {
  const counts = forms.map((form) => form.length);
  if (Math.max(...counts) === 0) return "no arguments";
  const most = counts.pop();
  return `${counts.length > 0 ? `${counts.join(", ")} or ` : ""}${most} argument${most === 1 ? "" : "s"}`;
}

/**
 * Reads arguments between commas, and matches them with the form that has as many.
 * @param start Where the name stands.
 * @param closing The lexeme that follows the last of them, which is read too. None for the end of the statement.
 */
export function argumentList(
  cursor: Cursor,
  name: string,
  forms: readonly Form[],
  start: number,
  closing = "",
): Operand[] {
  const values = cursor.peek() === closing ? [] : commaList(cursor, () => expression(cursor));
  const form = forms.find(({ length }) => length === values.length);
  if (cursor.peek() !== closing) {
    throw cursor.expected(
      !form && values.length < forms[0].length ? '","' : closing ? `"${closing}"` : END_OF_STATEMENT,
    );
  }
  if (closing) cursor.next();
  if (form !== undefined) return values.map((value, index) => ({ value, wants: KIND_OF_LETTER[form[index]] }));
  throw mistake({ start, end: cursor.end }, `${name} takes ${countOf(forms)}, not ${values.length}`, "argument-count");
}

export const END_OF_STATEMENT = '":" or the end of the line';

export function bracketedList(cursor: Cursor, name: string, forms: readonly Form[], start: number): Operand[] {
  cursor.expect("(");
  return argumentList(cursor, name, forms, start, ")");
}

function call(cursor: Cursor): { name: string; operands: Operand[] } {
  const start = cursor.start;
  const name = cursor.peek();
  const forms = FUNCTIONS.get(name);
  if (forms) {
    cursor.next();
    return { name, operands: forms[0] === "" ? [] : bracketedList(cursor, name, forms, start) };
  }
  if (cursor.take("MAX", "FILES")) return { name: "MAXFILES", operands: [] };
  if (cursor.take("MAX", ..."RAM")) return { name: "MAXRAM", operands: [] };
  if (cursor.take("INPUT", "$")) return { name: "INPUT$", operands: bracketed(cursor, () => inputArguments(cursor)) };
  if (cursor.take("VARPTR")) {
    const pointed = (): Operand[] => [cursor.peek() === "#" ? fileNumber(cursor) : { value: variable(cursor) }];
    return { name, operands: bracketed(cursor, pointed) };
  }
  if (!cursor.takeOneOf(UNIT_FUNCTIONS)) throw cursor.expected("a value");
  const anyArguments = (): Operand[] => commaList(cursor, () => ({ value: fileNumber(cursor).value }));
  return { name, operands: cursor.peek() === "(" ? bracketed(cursor, anyArguments) : [] };
}

function inputArguments(cursor: Cursor): Operand[] {
  const count = typed(cursor, "number");
  return cursor.take(",") ? [count, fileNumber(cursor)] : [count];
}

function bracketed(cursor: Cursor, inside: () => Operand[]): Operand[] {
  cursor.expect("(");
  const operands = inside();
  cursor.expect(")");
  return operands;
}
