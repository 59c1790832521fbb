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
  [/^(?:\$|0x|&h)([\da-f]+)$/i, 16],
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

class ExpressionReader {
  private readonly tokens: Word[] = [];
  private readonly terms: Term[] = [];
  private next = 0;

  constructor(
    private readonly source: Word,
    private readonly syntax: Syntax,
  ) {
    for (const match of source.text.matchAll(TOKEN))
      this.tokens.push({ text: match[0], column: source.column + match.index });
  }

  read(): Expression {
    this.binary(0, 0);
    const surplus = this.tokens[this.next];
    if (surplus) throw new Mistake(`unexpected ${surplus.text}`, surplus.column);
    return this.terms;
  }

  private binary(lowestLevel: number, depth: number): void {
    if (depth > DEEPEST_NESTING)
      throw new Mistake("the expression is nested too deeply", this.tokens[this.next]?.column);
    this.unary(depth);
    for (;;) {
      const token = this.tokens[this.next];
      const operator = token && BINARY.get(token.text.toLowerCase());
      if (!operator || operator.level <= lowestLevel) return;
      this.next++;
      this.binary(operator.level, depth + 1);
      this.terms.push({ kind: "binary", apply: operator.apply, column: token.column });
    }
  }

  private enclosed(opener: Word, closer: string, depth: number): void {
    this.binary(0, depth + 1);
    if (this.tokens[this.next++]?.text !== closer) throw new Mistake("a bracket is not closed", opener.column);
  }

  private unary(depth: number): void {
    const { tokens, terms, source, syntax } = this;
    const token = tokens[this.next++];
    if (token === undefined) throw new Mistake("a value is missing", source.column + source.text.length);
    const { text, column } = token;
    const operator = UNARY.get(text.toLowerCase());
    const { peek } = syntax;
    const isWord = text.toLowerCase() === "word" && tokens[this.next]?.text === "[";
    if (operator !== undefined) {
      this.binary(operator.level, depth + 1);
      terms.push({ kind: "unary", apply: operator.apply, column });
    } else if (text === "(") {
      this.enclosed(token, ")", depth);
    } else if (peek && (text === "[" || isWord)) {
      this.enclosed(isWord ? tokens[this.next++] : token, "]", depth);
      terms.push({ kind: "unary", apply: (address) => peek(address) + (isWord ? peek(address + 1) << 8 : 0), column });
    } else {
      const digits = text === "%" || text === "&" ? (tokens[this.next++]?.text ?? "") : "";
      terms.push(located(column, () => atom({ text: text + digits, column }, syntax)));
    }
  }
}

export function parseExpression(source: Word, syntax: Syntax): Expression {
  return new ExpressionReader(source, syntax).read();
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

/** Takes an operator's operands off `values`. */
function valueOfTerm(term: Exclude<Term, { kind: "number" }>, values: number[], environment: Environment): number {
  if (term.kind === "name") return environment.lookUp(term.name);
  if (term.kind === "here") return environment.here();
  const [a, b = 0] = values.splice(term.kind === "unary" ? -1 : -2);
  return inRange(term.apply(a, b));
}

export function evaluate(expression: Expression, environment: Environment): number {
  const values: number[] = [];
  for (const term of expression) {
    values.push(
      term.kind === "number" ? term.value : located(term.column, () => valueOfTerm(term, values, environment)),
    );
  }
  return values[0];
}
