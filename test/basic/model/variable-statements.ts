/** The statements that make variables and give them values. */
import { bytesOf, textOf } from "../../../basic/tokenizer.js";
import type { Statement } from "./control-statements.js";
import { Cursor } from "./cursor.js";
import { raise } from "./errors.js";
import { bracketed, evaluate, readName, readSubscripts, readTarget } from "./expressions.js";
import type { State } from "./state.js";
import { asByte, asInteger, asString, MAX_STRING_LENGTH, type Suffix } from "./values.js";

const DEF_SUFFIXES: Record<string, Suffix | undefined> = { INT: "%", SNG: "!", DBL: "#", STR: "$" };

export function assign(state: State): undefined {
  const target = readTarget(state);
  state.cursor.expect("=");
  const value = evaluate(state);
  target.assign(state.source ? state.noteResult(value) : value);
}

function overwrite(state: State): undefined {
  const { cursor } = state;
  const { target, start, count } = bracketed(state, () => {
    const target = readTarget(state);
    asString(target.value);
    cursor.expect(",");
    const start = asByte(evaluate(state), 1) - 1;
    return { target, start, count: cursor.accept(",") ? asByte(evaluate(state)) : MAX_STRING_LENGTH };
  });
  cursor.expect("=");
  const bytes = bytesOf(asString(target.value));
  const text = asString(evaluate(state));
  const source = state.source === target ? bytes : bytesOf(text);
  if (count > 0 && start >= bytes.length) raise("FC");
  for (let index = 0; index < Math.min(count, source.length); index++) bytes[start + index] = source[index];
  target.assign(state.noteResult(textOf(bytes)));
}

function dimension(state: State): undefined {
  state.cursor.list(() => {
    const name = readName(state);
    const bounds = readSubscripts(state);
    if (bounds) state.variables.dimension(name, bounds);
    else state.variables.findOrCreate(name);
  });
}

function defineTypes({ cursor, variables }: State): undefined {
  const suffix = DEF_SUFFIXES[cursor.accept("INT") ?? cursor.match(/^[A-Z]{3}/)] ?? raise("SN");
  const letter = (): number => (/^[A-Z]$/.test(cursor.peek()) ? cursor.take().charCodeAt(0) : raise("SN"));
  cursor.list(() => {
    const first = letter();
    const last = cursor.accept("-") ? letter() : first;
    if (last < first) raise("SN");
    for (let code = first; code <= last; code++) variables.defaultSuffixes.set(String.fromCharCode(code), suffix);
  });
}

/** From the start of a line or the end of an item, to the start of the next item. */
function findItem(data: Cursor): void {
  if (data.place.column > 0 && data.accept(",")) return;
  while (!data.accept("DATA")) {
    if (data.peek() === "REM") data.skipLine();
    data.skipStatement();
    if (!data.accept(":") && !data.nextLine()) raise("OD");
  }
}

function read(state: State): undefined {
  const data = new Cursor(state.lines);
  data.place = state.dataPlace ?? data.place;
  state.cursor.list(() => {
    const target = readTarget(state);
    findItem(data);
    if (target.name.suffix !== "$") target.assign(data.readNumber());
    else target.assign(data.peek() === '"' ? data.readQuoted() : data.match(/^[^,:]*/));
    if (data.peek() !== "," && !data.atStatementEnd()) raise("SN", data.lineNumber);
  });
  state.dataPlace = data.place;
}

function restore(state: State): undefined {
  const { cursor } = state;
  state.dataPlace = cursor.atStatementEnd() ? undefined : cursor.placeOfLine(cursor.readLineNumber());
}

function clear(state: State): undefined {
  if (!state.cursor.atStatementEnd()) state.stringSpace = asInteger(evaluate(state));
  state.reset();
}

export const VARIABLE_STATEMENTS: Record<string, Statement> = {
  LET: assign,
  MID$: overwrite,
  DIM: dimension,
  DEF: defineTypes,
  DATA: ({ cursor }) => void cursor.skipStatement(),
  READ: read,
  RESTORE: restore,
  CLEAR: clear,
};
