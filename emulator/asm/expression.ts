import { quotedText, STRING } from "./line.js";
import { Mistake, type Word } from "./source.js";

type Operator = (a: number, b: number) => number;

export type Term =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "name"; readonly name: string; readonly column: number }
  | { readonly kind: "here"; readonly column: number }
  | { readonly kind: "unary" | "binary"; readonly apply: Operator; readonly column: number };

/** Operands come before their operator, so that no expression is too deep to evaluate. */
export type Expression = readonly Term[];

export interface Syntax {
  /** The full name of a label, or the value that a name has at this point of the source. */
  resolve(name: string): string | number;
  /** The character codes of a string. */
  codesOf(text: string): number[];
  /** If given, `[address]` is the byte there, and `word[address]` the word. */
  peek?(address: number): number;
}

export interface Environment {
  lookUp(name: string): number;
  here(): number;
}

const LARGEST_VALUE = 2 ** 32;
const DEEPEST_NESTING = 100;

function divisor(value: number): number {
  if (value === 0) throw new Mistake("division by zero");
  return value;
}

const shiftLeft: Operator = (a, b) => Math.floor(a * 2 ** b);
const unsigned = (value: number): number => value & 0xffff;
const signed = (value: number): number => (value << 16) >> 16;

/** Intel's comparisons are of unsigned words, and give all ones for true. */
function comparison(holds: (a: number, b: number) => boolean): Operator {
  return (a, b) => (holds(unsigned(a), unsigned(b)) ? -1 : 0);
}

/** From the loosest binding to the tightest. Signs bind as in C, and words as in Intel's assembler. */
const BINARY_LEVELS: readonly Readonly<Record<string, Operator>>[] = [
  { "||": (a, b) => Number(a !== 0 || b !== 0) },
  { "&&": (a, b) => Number(a !== 0 && b !== 0) },
  { or: (a, b) => a | b, xor: (a, b) => (signed(a) === signed(b) ? 0 : a ^ b) },
  { and: (a, b) => a & b },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  {
    "==": (a, b) => Number(a === b),
    "!=": (a, b) => Number(a !== b),
    "=": comparison((a, b) => a === b),
    "<>": comparison((a, b) => a !== b),
    eq: comparison((a, b) => a === b),
    ne: comparison((a, b) => a !== b),
  },
  {
    "<": (a, b) => Number(a < b),
    "<=": (a, b) => Number(a <= b),
    ">": (a, b) => Number(a > b),
    ">=": (a, b) => Number(a >= b),
    lt: comparison((a, b) => a < b),
    le: comparison((a, b) => a <= b),
    gt: comparison((a, b) => a > b),
    ge: comparison((a, b) => a >= b),
  },
  { "<<": shiftLeft, ">>": (a, b) => shiftLeft(a, -b) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  {
    "*": (a, b) => a * b,
    "/": (a, b) => Math.trunc(a / divisor(b)),
    "%": (a, b) => a % divisor(b),
    mod: (a, b) => unsigned(a) % divisor(b),
    shl: (a, b) => unsigned(shiftLeft(a, b)),
    shr: (a, b) => shiftLeft(unsigned(a), -b),
  },
];

/** `level` is the loosest binary operator that the operand to the right may hold. */
interface Binding {
  readonly level: number;
  readonly apply: Operator;
}

const BINARY: ReadonlyMap<string, Binding> = new Map(
  BINARY_LEVELS.flatMap((operators, index) =>
    Object.entries(operators).map(([sign, apply]) => [sign, { level: index + 1, apply }]),
  ),
);

const TIGHTEST = BINARY_LEVELS.length;
const UNARY: ReadonlyMap<string, Binding> = new Map<string, Binding>([
  ["-", { level: TIGHTEST, apply: (a) => -a }],
  ["+", { level: TIGHTEST, apply: (a) => a }],
  ["~", { level: TIGHTEST, apply: (a) => ~a }],
  ["!", { level: TIGHTEST, apply: (a) => Number(a === 0) }],
  ["high", { level: TIGHTEST, apply: (a) => (a >> 8) & 0xff }],
  ["low", { level: TIGHTEST, apply: (a) => a & 0xff }],
  ["not", { level: BINARY_LEVELS.findIndex((operators) => "and" in operators) + 1, apply: (a) => signed(~a) }],
]);

const NUMBER_FORMS: readonly (readonly [RegExp, number])[] = [
  [/^(\d+)d?$/i, 10],
  [/^(\d[\da-f]*)h$/i, 16],
  [/^(?:\$|0x)([\da-f]+)$/i, 16],
  [/^([01]+)b$/i, 2],
  [/^(?:%|0b)([01]+)$/i, 2],
  [/^([0-7]+)[oq]$/i, 8],
];

const TOKEN = new RegExp(`${STRING}|[\\w.@?$]+|<<|>>|<>|[<>=!]=|&&|\\|\\||\\S`, "g");
const NAME = /^[a-z_.@?][\w.@?$]*$/i;

/** Throws unless the word could stand for a value in an expression. */
export function checkName({ text, column }: Word): void {
  if (!NAME.test(text)) throw new Mistake(`${text || "this"} is not a name: one starts with a letter`, column);
  if (UNARY.has(text.toLowerCase())) throw new Mistake(`${text} is an operator, and cannot be a name`, column);
}

export function parseExpression({ text, column }: Word, syntax: Syntax): Expression {
  const tokens: Word[] = [...text.matchAll(TOKEN)].map((match) => ({ text: match[0], column: column + match.index }));
  const terms: Term[] = [];
  let next = 0;

  function binary(lowestLevel: number, depth: number): void {
    if (depth > DEEPEST_NESTING) throw new Mistake("the expression is nested too deeply", tokens[next]?.column);
    unary(depth);
    for (;;) {
      const token = tokens[next];
      const operator = token && BINARY.get(token.text.toLowerCase());
      if (!operator || operator.level <= lowestLevel) return;
      next++;
      binary(operator.level, depth + 1);
      terms.push({ kind: "binary", apply: operator.apply, column: token.column });
    }
  }

  function enclosed(opener: Word, closer: string, depth: number): void {
    binary(0, depth + 1);
    if (tokens[next++]?.text !== closer) throw new Mistake("a bracket is not closed", opener.column);
  }

  function unary(depth: number): void {
    const token = tokens[next++];
    if (token === undefined) throw new Mistake("a value is missing", column + text.length);
    const operator = UNARY.get(token.text.toLowerCase());
    const { peek } = syntax;
    const isWord = token.text.toLowerCase() === "word" && tokens[next]?.text === "[";
    if (operator !== undefined) {
      binary(operator.level, depth + 1);
      terms.push({ kind: "unary", apply: operator.apply, column: token.column });
    } else if (token.text === "(") {
      enclosed(token, ")", depth);
    } else if (peek && (token.text === "[" || isWord)) {
      enclosed(isWord ? tokens[next++] : token, "]", depth);
      const apply: Operator = (address) => peek(address) + (isWord ? peek(address + 1) << 8 : 0);
      terms.push({ kind: "unary", apply, column: token.column });
    } else {
      const digits = token.text === "%" ? (tokens[next++]?.text ?? "") : "";
      terms.push(located(token.column, () => atom({ ...token, text: token.text + digits }, syntax)));
    }
  }

  binary(0, 0);
  if (next < tokens.length) throw new Mistake(`unexpected ${tokens[next].text}`, tokens[next].column);
  return terms;
}

/** Gives a column to a mistake that has neither one nor a place of its own. */
export function located<Result>(column: number, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const isLost = error instanceof Mistake && error.column === undefined && error.place === undefined;
    throw isLost ? new Mistake(error.message, column) : error;
  }
}

function inRange(value: number): number {
  if (Math.abs(value) <= LARGEST_VALUE) return value === 0 ? 0 : value;
  throw new Mistake("the value needs more than 32 bits");
}

function atom({ text, column }: Word, syntax: Syntax): Term {
  if (text === "$") return { kind: "here", column };
  if (NAME.test(text)) {
    const name = syntax.resolve(text);
    return typeof name === "number" ? { kind: "number", value: name } : { kind: "name", name, column };
  }
  const characters = quotedText(text);
  if (characters !== undefined) {
    const codes = syntax.codesOf(characters);
    if (codes.length < 1 || codes.length > 2) throw new Mistake("a string that is a value has one or two characters");
    return { kind: "number", value: codes.reduce((value, code) => (value << 8) | code) };
  }
  // Digital Research's assembler lets a dollar sign group the digits.
  const ungrouped = text.replace(/(?<=.)[$_]/g, "");
  for (const [form, radix] of NUMBER_FORMS) {
    const digits = form.exec(ungrouped)?.[1];
    if (digits !== undefined) return { kind: "number", value: inRange(Number.parseInt(digits, radix)) };
  }
  throw new Mistake(`${text} is not a number, a character or a name`);
}

export function undefinedName(name: string, complaint = "is not defined"): Mistake {
  const hint = /^[a-f][\da-f]*h$/i.test(name) ? `; as a number it is written 0${name}` : "";
  return new Mistake(`${name} ${complaint}${hint}`);
}

export function evaluate(expression: Expression, environment: Environment): number {
  const values: number[] = [];
  const pop = (): number => values.pop() ?? 0;
  const valueOfTerm = (term: Exclude<Term, { kind: "number" }>): number => {
    if (term.kind === "name") return environment.lookUp(term.name);
    if (term.kind === "here") return environment.here();
    const last = pop();
    return inRange(term.kind === "unary" ? term.apply(last, 0) : term.apply(pop(), last));
  };
  for (const term of expression) {
    values.push(term.kind === "number" ? term.value : located(term.column, () => valueOfTerm(term)));
  }
  return pop();
}
