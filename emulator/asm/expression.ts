import { Mistake } from "./source.js";

export type Expression =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "here" }
  | { readonly kind: "operation"; readonly apply: Operator; readonly operands: readonly Expression[] };

type Operator = (...operands: number[]) => number;

export interface Environment {
  lookUp(name: string): number;
  here(): number;
}

function divisor(value: number): number {
  if (value === 0) throw new Mistake("division by zero");
  return value;
}

/** From the loosest binding to the tightest. */
const BINARY_LEVELS: readonly Readonly<Record<string, Operator>>[] = [
  { "||": (a, b) => Number(a !== 0 || b !== 0) },
  { "&&": (a, b) => Number(a !== 0 && b !== 0) },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => Number(a === b), "!=": (a, b) => Number(a !== b) },
  {
    "<": (a, b) => Number(a < b),
    "<=": (a, b) => Number(a <= b),
    ">": (a, b) => Number(a > b),
    ">=": (a, b) => Number(a >= b),
  },
  { "<<": (a, b) => a << b, ">>": (a, b) => a >> b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => Math.trunc(a / divisor(b)), "%": (a, b) => a % divisor(b) },
];

const BINARY: ReadonlyMap<string, { level: number; apply: Operator }> = new Map(
  BINARY_LEVELS.flatMap((operators, level) =>
    Object.entries(operators).map(([sign, apply]) => [sign, { level, apply }]),
  ),
);

const UNARY: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["-", (a) => -a],
  ["+", (a) => a],
  ["~", (a) => ~a],
  ["!", (a) => Number(a === 0)],
  ["high", (a) => (a >> 8) & 0xff],
  ["low", (a) => a & 0xff],
]);

const NUMBER_FORMS: readonly (readonly [RegExp, number])[] = [
  [/^(\d+)$/, 10],
  [/^(\d[\da-f]*)h$/i, 16],
  [/^(?:\$|0x)([\da-f]+)$/i, 16],
  [/^([01]+)b$/i, 2],
];

const TOKEN = /"[^"]*"|'[^']*'|\$?[\w.@]+|<<|>>|[<>=!]=|&&|\|\||\S/g;

/** Parses an expression. `qualify` gives the full name of a local label. */
export function parseExpression(text: string, qualify: (name: string) => string): Expression {
  const tokens: readonly string[] = text.match(TOKEN) ?? [];
  let next = 0;

  function binary(lowestLevel: number): Expression {
    let left = unary();
    for (;;) {
      const operator = BINARY.get(tokens[next]);
      if (operator === undefined || operator.level < lowestLevel) return left;
      next++;
      left = { kind: "operation", apply: operator.apply, operands: [left, binary(operator.level + 1)] };
    }
  }

  function unary(): Expression {
    const token = tokens[next++];
    if (token === undefined) throw new Mistake(`a value is missing${text === "" ? "" : ` after ${text}`}`);
    const apply = UNARY.get(token.toLowerCase());
    if (apply !== undefined) return { kind: "operation", apply, operands: [unary()] };
    if (token !== "(") return atom(token, qualify);
    const inner = binary(0);
    if (tokens[next++] !== ")") throw new Mistake(`a bracket is not closed in ${text}`);
    return inner;
  }

  const expression = binary(0);
  if (next < tokens.length) throw new Mistake(`unexpected ${tokens[next]} in ${text}`);
  return expression;
}

function atom(token: string, qualify: (name: string) => string): Expression {
  if (token === "$") return { kind: "here" };
  if (/^[a-z_.]/i.test(token)) return { kind: "name", name: qualify(token) };
  if (/^["'].["']$/.test(token)) return { kind: "number", value: token.charCodeAt(1) };
  for (const [form, radix] of NUMBER_FORMS) {
    const digits = form.exec(token)?.[1];
    if (digits !== undefined) return { kind: "number", value: Number.parseInt(digits, radix) };
  }
  throw new Mistake(`${token} is not a number, a character or a name`);
}

export function evaluate(expression: Expression, environment: Environment): number {
  switch (expression.kind) {
    case "number":
      return expression.value;
    case "name":
      return environment.lookUp(expression.name);
    case "here":
      return environment.here();
    case "operation":
      return expression.apply(...expression.operands.map((operand) => evaluate(operand, environment)));
  }
}
