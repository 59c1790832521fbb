/** The statements for the printer and for files. */
import { basicText } from "../numbers/decimal.js";
import type { Statement } from "./control-statements.js";
import { raise } from "./errors.js";
import { evaluate, readFileNumber, readTarget } from "./expressions.js";
import type { Output } from "./printer.js";
import type { State } from "./state.js";
import { printUsing } from "./using.js";
import { asByte, asString, readNumber, type Value } from "./values.js";

const ZONE_WIDTH = 14;
const LAST_ZONE = 238;

function print(state: State, output: Output): undefined {
  const { cursor } = state;
  const padTo = (column: number): void => output.write(" ".repeat(Math.max(column - output.column, 0)));
  let endsLine = true;
  while (!cursor.atStatementEnd()) {
    const word = cursor.accept(";", ",", "TAB(", "USING");
    endsLine = !word;
    if (word === "USING") endsLine = printFormatted(state, output);
    else if (word === "," && output.column >= LAST_ZONE) output.write("\r\n");
    else if (word === ",") padTo((Math.floor(output.column / ZONE_WIDTH) + 1) * ZONE_WIDTH);
    else if (word === "TAB(") {
      const column = asByte(evaluate(state));
      cursor.expect(")");
      padTo(column);
    } else if (!word) {
      const value = evaluate(state);
      output.write(typeof value === "string" ? value : `${basicText(value)} `);
    }
  }
  if (endsLine) output.write("\r\n");
}

/** Returns whether the line is to be ended. */
function printFormatted(state: State, output: Output): boolean {
  const { cursor } = state;
  const format = asString(evaluate(state));
  cursor.expect(";");
  if (cursor.atStatementEnd()) raise("MO");
  let separated = true;
  const hasMore = (): boolean => {
    separated ||= cursor.accept(";", ",") !== undefined;
    return !cursor.atStatementEnd() && (separated || raise("SN"));
  };
  const next = (): Value => {
    separated = false;
    return evaluate(state);
  };
  printUsing(format, { hasMore, next }, output);
  return !separated;
}

/** `#n,` */
function readChannel<T>(state: State, find: (number: number) => T): T {
  state.cursor.expect("#");
  const channel = find(asByte(evaluate(state)));
  state.cursor.expect(",");
  return channel;
}

function open(state: State): undefined {
  const { cursor, files } = state;
  const name = asString(evaluate(state))
    .toUpperCase()
    .replace(/^RAM:|\.DO$/g, "");
  cursor.expect("FOR");
  const mode = ({ INPUT: "INPUT", OUT: "OUTPUT", A: "APPEND" } as const)[cursor.take()] ?? raise("SN");
  cursor.expect(...{ INPUT: [], OUTPUT: [..."PUT"], APPEND: [..."PP", "END"] }[mode], ..."AS");
  files.open(readFileNumber(state), name, mode);
}

function close(state: State): undefined {
  const { cursor, files } = state;
  if (cursor.atStatementEnd()) files.closeAll();
  else cursor.list(() => files.close(readFileNumber(state)));
}

function input(state: State): undefined {
  const reader = readChannel(state, (number) => state.files.input(number));
  state.cursor.list(() => {
    const target = readTarget(state);
    target.assign(target.name.suffix === "$" ? state.noteResult(reader.string()) : readNumber(reader.number()).value);
  });
}

function lineInput(state: State): undefined {
  state.cursor.expect("INPUT");
  const reader = readChannel(state, (number) => state.files.input(number));
  const target = readTarget(state);
  asString(target.value);
  target.assign(state.noteResult(reader.line()));
}

function setMaxFiles(state: State): undefined {
  state.cursor.expect("FILES", "=");
  state.files.maxFiles = asByte(evaluate(state));
  state.reset();
}

export const IO_STATEMENTS: Record<string, Statement> = {
  LPRINT: (state) => print(state, state.printer),
  PRINT: (state) =>
    print(
      state,
      readChannel(state, (number) => state.files.output(number)),
    ),
  OPEN: open,
  CLOSE: close,
  INPUT: input,
  LINE: lineInput,
  MAX: setMaxFiles,
};
