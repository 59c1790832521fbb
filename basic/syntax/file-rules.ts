/** The syntax of the statements for files. */
import { jump } from "./control-rules.js";
import { isDigit } from "./cursor.js";
import { commaList } from "./expressions.js";
import type { Rule, StatementReader } from "./reader.js";

/** A file's name, and perhaps a comma and the letter of an option. With M first, the statement is for machine code. */
function transfer(reader: StatementReader, option: string): void {
  if (reader.take("M")) reader.argumentList(`${reader.statement.name}M`);
  else {
    reader.operand("string");
    if (reader.take(",")) reader.expect(option);
  }
}

export const FILE_RULES: Readonly<Record<string, Rule>> = {
  OPEN(reader) {
    reader.operand("string");
    reader.expect("FOR");
    const hasMode = reader.take("INPUT") || reader.take("OUT", ..."PUT") || reader.take(..."APP", "END");
    if (!hasMode) throw reader.expected("INPUT, OUTPUT or APPEND");
    reader.expect(..."AS");
    reader.fileNumber();
  },
  CLOSE: (reader) => reader.atEnd || commaList(reader, () => reader.fileNumber()),
  NAME(reader) {
    reader.operand("string");
    reader.expect(..."AS");
    reader.operand("string");
  },
  RUN: (reader) => (isDigit(reader.peek()) ? jump(reader) : reader.atEnd || transfer(reader, "R")),
  LOAD: (reader) => transfer(reader, "R"),
  CLOAD: (reader) => (reader.take("PRINT") ? reader.argumentList("CLOAD?") : reader.atEnd || transfer(reader, "R")),
  SAVE: (reader) => transfer(reader, "A"),
  CSAVE: (reader) => transfer(reader, "A"),
  MAX(reader) {
    reader.named("MAXFILES");
    reader.expect("FILES");
    reader.expect("=");
    reader.operand("number");
  },
  MOTOR(reader) {
    if (!reader.takeOneOf(["ON", "OFF"])) throw reader.expected("ON or OFF");
  },
};
