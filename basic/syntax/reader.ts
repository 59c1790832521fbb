/** Gathers the parts of one statement as its rule reads them. */
import { MAX_LINE_NUMBER } from "../tokenizer.js";
import { Cursor, isDigit } from "./cursor.js";
import { argumentList, commaList, fileNumber, typed, variable } from "./expressions.js";
import { LIST_STATEMENTS } from "./signatures.js";
import type { Expression, LineReference, Statement, ValueKind, Variable } from "./tree.js";

/** Reads what follows a statement's first keyword. */
export type Rule = (reader: StatementReader) => void;

export class StatementReader extends Cursor {
  readonly statement: Statement = {
    name: "LET",
    operands: [],
    targets: [],
    references: [],
    start: this.start,
    end: this.start,
  };

  named(name: string): void {
    this.statement.name = name;
  }

  operand(wants?: ValueKind): Expression {
    const operand = typed(this, wants);
    this.statement.operands.push(operand);
    return operand.value;
  }

  /** The rest of the statement, as the list that its name takes. */
  argumentList(name = this.statement.name): void {
    this.named(name);
    this.statement.operands.push(...argumentList(this, name, LIST_STATEMENTS.get(name) ?? [], this.statement.start));
  }

  fileNumber(): void {
    this.statement.operands.push(fileNumber(this));
  }

  target(wants?: ValueKind, read = variable): Variable {
    const value = read(this);
    this.statement.targets.push({ value, wants });
    return value;
  }

  targetList(): void {
    commaList(this, () => this.target());
  }

  /** Like the ROM, it stops before a digit that would make the number too high. */
  lineNumber(use: LineReference["use"]): LineReference {
    const start = isDigit(this.peek()) ? this.start : this.end;
    let line = 0;
    while (isDigit(this.peek()) && line * 10 <= MAX_LINE_NUMBER) line = line * 10 + Number(this.next());
    return { line, use, start, end: this.end };
  }

  reference(use: LineReference["use"]): void {
    this.statement.references.push(this.lineNumber(use));
  }

  /** A line number in a place where 0 means none. */
  optionalReference(use: LineReference["use"]): void {
    const reference = this.lineNumber(use);
    if (reference.line !== 0) this.statement.references.push(reference);
  }

  ignoreRest(): void {
    this.statement.ignored = this.takeRest();
  }
}
