/** The syntax of the statements for the screen, the keys, the clock, sound and power. */
import { mistake } from "./cursor.js";
import { bracketedList, stringConstant } from "./expressions.js";
import type { Rule, StatementReader } from "./reader.js";

const SWITCHES = ["ON", "OFF", "STOP"];

/** The ROM calls any other text a syntax error. */
const CLOCK_FORMS: Readonly<Record<string, readonly [RegExp, string]>> = {
  TIME$: [/^[0-2]\d:[0-5]\d:[0-5]\d$/, "hh:mm:ss"],
  DATE$: [/^(?:0[1-9]|1[0-2])\/[0-3]\d\/\d\d$/, "mm/dd/yy"],
  DAY$: [/^(?:Sun|Mon|Tue|Wed|Thu|Fri|Sat)$/i, "Mon"],
};

/** The `=text` that follows TIME$, DATE$ or DAY$. */
export function clockText(reader: StatementReader, name = reader.statement.name): void {
  reader.expect("=");
  const text = reader.operand("string");
  const [form, example] = CLOCK_FORMS[name];
  if (text.kind === "string" && !form.test(text.value)) {
    throw mistake(text, `${name} takes text like "${example}"`, "clock-text");
  }
}

function trapSwitch(reader: StatementReader): void {
  if (!reader.takeOneOf(SWITCHES)) throw reader.expected("ON, OFF or STOP");
}

function printUsing(reader: StatementReader): void {
  reader.operand("string");
  reader.expect(";");
  reader.operand();
  while (reader.takeOneOf([";", ","]) && !reader.atEnd) reader.operand();
}

function printItems(reader: StatementReader): void {
  while (!reader.atEnd && reader.peek() !== "USING") {
    if (reader.take("TAB(")) {
      reader.operand("number");
      reader.expect(")");
    } else if (!reader.takeOneOf([";", ","])) reader.operand();
  }
  if (reader.take("USING")) printUsing(reader);
}

/** `#file,` or `"prompt";`, if either is there. */
function inputSource(reader: StatementReader): void {
  if (reader.peek() === "#") {
    reader.fileNumber();
    reader.expect(",");
  } else if (reader.peek().startsWith('"')) {
    reader.statement.operands.push({ value: stringConstant(reader) });
    reader.expect(";");
  }
}

function point(reader: StatementReader): void {
  const { name, operands } = reader.statement;
  operands.push(...bracketedList(reader, name === "LINE" ? "a point" : name, ["nn", "nnn"], reader.start));
}

function line(reader: StatementReader): void {
  if (reader.take("INPUT")) {
    reader.named("LINE INPUT");
    inputSource(reader);
    reader.target("string");
    return;
  }
  if (reader.peek() !== "-") point(reader);
  reader.expect("-");
  point(reader);
  if (!reader.take(",")) return;
  reader.operand("number");
  if (!reader.take(",")) return;
  reader.expect("B");
  reader.take("F");
}

export const CONSOLE_RULES: Readonly<Record<string, Rule>> = {
  PRINT(reader) {
    if (reader.takeOneOf(["#", "@"])) {
      reader.operand("number");
      reader.expect(",");
    }
    printItems(reader);
  },
  LPRINT: printItems,
  INPUT(reader) {
    inputSource(reader);
    reader.targetList();
  },
  LINE: line,
  PSET: point,
  PRESET: point,
  SCREEN(reader) {
    if (reader.peek() !== ",") reader.operand("number");
    if (reader.take(",")) reader.operand("number");
  },
  KEY(reader) {
    if (reader.take("(")) {
      reader.operand("number");
      reader.expect(")");
      trapSwitch(reader);
    } else if (!reader.takeOneOf([...SWITCHES, "LIST"])) reader.argumentList();
  },
  COM: trapSwitch,
  MDM: trapSwitch,
  TIME$: (reader) => (reader.peek() === "=" ? clockText(reader) : trapSwitch(reader)),
  DATE$: clockText,
  DAY$: clockText,
  SOUND: (reader) => reader.takeOneOf(["ON", "OFF"]) ?? reader.argumentList(),
  POWER: (reader) => reader.take("OFF", ",", "RESUME") || reader.takeOneOf(["OFF", "CONT"]) || reader.argumentList(),
};
