/** Parses one statement, by the rule of its first keyword. */
import { CONSOLE_RULES } from "./console-rules.js";
import { assignment, CONTROL_RULES, jump } from "./control-rules.js";
import { isDigit, isLetter, type Lexeme, Mistake } from "./cursor.js";
import { commaList, END_OF_STATEMENT } from "./expressions.js";
import { FILE_RULES } from "./file-rules.js";
import { type Rule, StatementReader } from "./reader.js";
import { LIST_STATEMENTS, UNIT_STATEMENTS } from "./signatures.js";
import type { Problem, Statement } from "./tree.js";

const RULES: ReadonlyMap<string, Rule> = new Map([
  ...[...LIST_STATEMENTS.keys()].map((name): [string, Rule] => [name, (reader) => reader.argumentList()]),
  ...UNIT_STATEMENTS.map((name): [string, Rule] => [name, (reader) => reader.takeRest()]),
  ...Object.entries({ ...CONTROL_RULES, ...CONSOLE_RULES, ...FILE_RULES }),
]);

export interface Parsed {
  statement: Statement;
  problem?: Problem;
}

/** Whether another statement, or a line number, may follow it without a colon. */
export function opensBranch({ name }: Statement): boolean {
  return name === "IF" || name === "ELSE";
}

function read(reader: StatementReader, inBranch: boolean): void {
  const first = reader.peek();
  const rule = RULES.get(first);
  if (rule) {
    reader.named(reader.next());
    rule(reader);
  } else if (isLetter(first)) assignment(reader);
  else if (inBranch && isDigit(first)) {
    reader.named("GOTO");
    jump(reader);
  } else throw reader.expected("a statement");
  if (!reader.atEnd && !opensBranch(reader.statement)) throw reader.expected(END_OF_STATEMENT);
}

/** Goes on to the end of a broken statement, or the branch of a broken IF, and keeps the line numbers on the way. */
function recover(reader: StatementReader): void {
  const isIf = reader.statement.name === "IF";
  while (!reader.atEnd && !(isIf && reader.peek() === "GOTO")) {
    const word = reader.next();
    if (word === "THEN" && isIf) return;
    if (["GOTO", "GOSUB", "THEN"].includes(word) && isDigit(reader.peek())) {
      commaList(reader, () => reader.optionalReference(word === "GOSUB" ? "gosub" : "goto"));
    }
  }
}

/** @param inBranch It directly follows THEN or ELSE. */
export function parseStatement(lexemes: readonly Lexeme[], line: string, inBranch: boolean): Parsed {
  const reader = new StatementReader(lexemes, line);
  const { statement } = reader;
  let problem: Problem | undefined;
  try {
    read(reader, inBranch);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    problem = error.problem;
    statement.broken = true;
    recover(reader);
  }
  statement.end = reader.end;
  return { statement, problem };
}
