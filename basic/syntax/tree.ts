/** What the parser makes of a line. Positions are offsets into the text that follows the line's number. */

export interface Span {
  start: number;
  end: number;
}

export type ValueKind = "number" | "string";

export interface Variable extends Span {
  kind: "variable";
  /** All its letters and digits, in upper case. */
  name: string;
  /** `%`, `!`, `#`, `$` or nothing. */
  suffix: string;
  /** Where the name and its suffix end. */
  nameEnd: number;
  subscripts?: Operand[];
}

export interface NumberConstant extends Span {
  kind: "number";
  value: number;
}

export interface StringConstant extends Span {
  kind: "string";
  /** Without its quotes. */
  value: string;
}

/** An operator with one or two operands. Brackets are the operator `(`, and relations are spelled as typed. */
export interface Operation extends Span {
  kind: "operation";
  operator: string;
  operands: Expression[];
}

export interface Call extends Span {
  kind: "call";
  name: string;
  operands: Operand[];
}

export type Expression = Variable | NumberConstant | StringConstant | Operation | Call;

export interface Operand<Value extends Expression = Expression> {
  value: Value;
  /** The kind that its place takes, if not both. */
  wants?: ValueKind;
}

/** The digits of a line number. Where there are none the span is empty, and the line is 0. */
export interface LineReference extends Span {
  line: number;
  /** A "handler" is entered by an error or an event; "data" is RESTORE's; a "bound" of LIST's range need not exist. */
  use: "goto" | "gosub" | "handler" | "data" | "bound";
}

/**
 * Statements form a flat list, as the ROM runs them: IF ends at its THEN, ELSE is a statement of its own, and a line
 * number after either is a GOTO.
 */
export interface Statement extends Span {
  /** The keywords that tell it from others, such as `LINE INPUT` or `ON GOSUB`. An assignment is `LET`, and `'` is `REM`. */
  name: string;
  /** The expressions that it works out. */
  operands: Operand[];
  /** The variables that it sets or, in DIM and NEXT, names. */
  targets: Operand<Variable>[];
  references: LineReference[];
  /** The letters of DEFINT and its kin. */
  letters?: string;
  /** What the ROM passes over: a remark's text, and whatever follows a jump's line number. */
  ignored?: Span;
  /** It has a problem, so its parts are those before that, and the line numbers after it. */
  broken?: boolean;
}

export interface Problem extends Span {
  /** The ROM meets what stands "after-list" in ON only if none of the lines before it is picked. */
  code: "syntax" | "after-list" | "keyword-in-name" | "argument-count" | "clock-text";
  message: string;
}

export interface ParsedLine {
  statements: Statement[];
  /** At most one for each statement, but for keywords in names. */
  problems: Problem[];
}

export function isRelation(operator: string): boolean {
  return /^[<=>]/.test(operator);
}

export function childrenOf(expression: Expression): Expression[] {
  if (expression.kind === "operation") return expression.operands;
  const operands =
    expression.kind === "call" ? expression.operands : expression.kind === "variable" && expression.subscripts;
  return operands ? operands.map(({ value }) => value) : [];
}

/** Visits an expression and all within it, each with the one that holds it. */
export function walk(
  expression: Expression,
  visit: (node: Expression, parent?: Expression) => void,
  parent?: Expression,
): void {
  visit(expression, parent);
  for (const child of childrenOf(expression)) walk(child, visit, expression);
}

/** Visits every expression of a statement, its targets too. */
export function walkStatement(statement: Statement, visit: (node: Expression, parent?: Expression) => void): void {
  for (const { value } of statement.targets) walk(value, visit);
  for (const { value } of statement.operands) walk(value, visit);
}

export function withoutBrackets(expression: Expression): Expression {
  const isBracket = expression.kind === "operation" && expression.operator === "(";
  return isBracket ? withoutBrackets(expression.operands[0]) : expression;
}

export function replaceSpans<Part extends Span>(
  text: string,
  parts: readonly Part[],
  by: (part: Part) => string,
): string {
  const lastFirst = parts.toSorted((a, b) => b.start - a.start);
  return lastFirst.reduce((result, part) => result.slice(0, part.start) + by(part) + result.slice(part.end), text);
}
