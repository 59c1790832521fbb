/** The syntax of assignments, declarations, jumps, loops and traps. */

import { clockText } from "./console-rules.js";
import { isDigit, isLetter, mistake } from "./cursor.js";
import { commaList, END_OF_STATEMENT, simpleVariable } from "./expressions.js";
import type { Rule, StatementReader } from "./reader.js";
import type { LineReference } from "./tree.js";

const FUNCTION_KEYS = 8;

export function assignment(reader: StatementReader): void {
  const { name, suffix, subscripts } = reader.target();
  const mayBeKeyword = name.length > 2 && !suffix && !subscripts;
  if (!reader.take("=")) throw reader.expected(mayBeKeyword ? `a keyword of this BASIC, or "=" after ${name}` : '"="');
  reader.operand();
}

export function jump(reader: StatementReader, use: LineReference["use"] = "goto"): void {
  reader.reference(use);
  reader.ignoreRest();
}

function letter(reader: StatementReader): number {
  if (!isLetter(reader.peek())) throw reader.expected("a letter");
  return reader.next().charCodeAt(0);
}

function letterRange(reader: StatementReader): string {
  const start = reader.start;
  const first = letter(reader);
  const last = reader.take("-") ? letter(reader) : first;
  if (last < first) throw mistake({ start, end: reader.end }, "the range of letters runs backward");
  return String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}

function defineType(reader: StatementReader): void {
  const type = reader.take("INT") ? "INT" : ["SNG", "DBL", "STR"].find((word) => reader.take(...word));
  if (type === undefined) throw reader.expected("INT, SNG, DBL or STR");
  reader.named(`DEF${type}`);
  reader.statement.letters = commaList(reader, () => letterRange(reader)).join("");
}

function trap(reader: StatementReader, event: string): void {
  reader.named(`ON ${event}`);
  if (event === "TIME$") clockText(reader, event);
  reader.expect("GOSUB");
  let room = event === "KEY" ? FUNCTION_KEYS : 1;
  do reader.optionalReference("handler");
  while (--room > 0 && reader.take(","));
}

function on(reader: StatementReader): void {
  const event = reader.takeOneOf(["KEY", "TIME$", "COM", "MDM"]);
  if (event) trap(reader, event);
  else if (reader.take("ERROR")) {
    reader.named("ON ERROR");
    reader.expect("GOTO");
    reader.optionalReference("handler");
  } else if (["DATE$", "DAY$"].includes(reader.peek())) throw reader.expected("a number or an event");
  else {
    reader.operand("number");
    const keyword = reader.takeOneOf(["GOTO", "GOSUB"]);
    if (!keyword) throw reader.expected("GOTO or GOSUB");
    reader.named(`ON ${keyword}`);
    commaList(reader, () => reader.reference(keyword === "GOTO" ? "goto" : "gosub"));
    if (!reader.atEnd) throw reader.expected(`",", ${END_OF_STATEMENT}`, "after-list");
  }
}

function lineRange(reader: StatementReader): void {
  const bound = (): void => {
    if (!reader.take(".") && isDigit(reader.peek())) reader.reference("bound");
  };
  bound();
  if (reader.take("-")) bound();
}

export const CONTROL_RULES: Readonly<Record<string, Rule>> = {
  LET: assignment,
  MID$(reader) {
    reader.expect("(");
    reader.target("string");
    reader.expect(",");
    reader.operand("number");
    if (reader.take(",")) reader.operand("number");
    reader.expect(")");
    reader.expect("=");
    reader.operand("string");
  },
  DEF: defineType,
  DIM: (reader) => reader.targetList(),
  READ: (reader) => reader.targetList(),
  DATA: (reader) => reader.takeRest(),
  RESTORE: (reader) => reader.atEnd || reader.reference("data"),
  REM: (reader) => reader.ignoreRest(),
  "'"(reader) {
    reader.named("REM");
    reader.ignoreRest();
  },
  IF(reader) {
    reader.operand("number");
    reader.take(",");
    if (!reader.take("THEN") && reader.peek() !== "GOTO") throw reader.expected("THEN or GOTO");
  },
  ELSE() {},
  FOR(reader) {
    reader.target("number", simpleVariable);
    reader.expect("=");
    reader.operand("number");
    reader.expect("TO");
    reader.operand("number");
    if (reader.take("STEP")) reader.operand("number");
  },
  NEXT: (reader) => reader.atEnd || reader.targetList(),
  GOTO: jump,
  GOSUB: (reader) => jump(reader, "gosub"),
  ON: on,
  RESUME(reader) {
    if (!reader.take("NEXT")) return reader.optionalReference("goto");
    reader.named("RESUME NEXT");
    reader.optionalReference("bound");
  },
  CONT: (reader) => reader.ignoreRest(),
  MENU: (reader) => reader.ignoreRest(),
  LIST: lineRange,
  LLIST: lineRange,
  EDIT: lineRange,
  CALL(reader) {
    reader.operand("number");
    if (!reader.take(",")) return;
    if (reader.peek() !== ",") reader.operand("number");
    if (reader.take(",")) reader.operand("number");
  },
};
