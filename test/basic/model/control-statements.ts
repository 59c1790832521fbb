/** Branches, loops and the handling of errors. */
import { add, compare, decimal } from "../numbers/decimal.js";
import type { Place } from "./cursor.js";
import { BasicError, raise, Unspecified } from "./errors.js";
import { evaluate, readName, readTarget } from "./expressions.js";
import type { Frame, State } from "./state.js";
import { asByte, asNumber, convert, rounded, signOf } from "./values.js";

/** "continue" if the cursor is at a statement and not after one; "chain" if that counts as part of the last. */
export type Flow = "continue" | "chain" | "end" | undefined;
export type Statement = (state: State) => Flow;

const MAX_FRAMES = 100;

function jump({ cursor }: State, number = cursor.readLineNumber()): Flow {
  cursor.place = cursor.placeOfLine(number);
  return "continue";
}

function push({ frames }: State, frame: Frame): void {
  if (frames.push(frame) > MAX_FRAMES) throw new Unspecified("free memory");
}

function gosub(state: State, number = state.cursor.readLineNumber()): Flow {
  const { cursor } = state;
  cursor.skipStatement();
  const { place } = cursor;
  jump(state, number);
  push(state, { place });
  return "continue";
}

function returnFromGosub(state: State): undefined {
  const { cursor, frames } = state;
  if (!cursor.atStatementEnd()) raise("SN");
  const index = frames.map(({ loop }) => Boolean(loop)).lastIndexOf(false);
  cursor.place = index < 0 ? raise("RG") : frames.splice(index)[0].place;
}

/** The index of the newest loop that is wanted, looking no further than a GOSUB; otherwise -1. */
function findLoop({ frames }: State, isWanted: (frame: Frame) => boolean): number {
  for (let index = frames.length - 1; frames[index]?.loop; index--) if (isWanted(frames[index])) return index;
  return -1;
}

const samePlace = (a: Place, b: Place): boolean => a.row === b.row && a.column === b.column;

function startLoop(state: State): undefined {
  const { cursor } = state;
  const counter = state.variables.findOrCreate(readName(state));
  const bound = () => asNumber(convert(evaluate(state), counter.name.suffix));
  cursor.expect("=");
  counter.assign(evaluate(state));
  asNumber(counter.value);
  cursor.expect("TO");
  const limit = bound();
  const step = cursor.accept("STEP") ? bound() : decimal(1);
  const earlier = findLoop(state, ({ place }) => samePlace(place, cursor.place));
  if (earlier >= 0) state.frames.length = earlier;
  push(state, { place: cursor.place, loop: { counter, limit, step } });
}

function next(state: State): Flow {
  const { cursor, frames } = state;
  do {
    const named = cursor.atStatementEnd() ? undefined : readTarget(state);
    const index = findLoop(state, ({ loop }) => !named || loop?.counter === named);
    const { counter, limit, step } = frames[index]?.loop ?? raise("NF");
    frames.length = index + 1;
    counter.assign(rounded(add(asNumber(counter.value), step)));
    if (signOf(step) === 0 || compare(asNumber(counter.value), limit) !== signOf(step)) {
      cursor.place = frames[index].place;
      return;
    }
    frames.pop();
  } while (cursor.accept(","));
}

function branch(state: State): Flow {
  const { cursor } = state;
  const holds = signOf(evaluate(state)) !== 0;
  cursor.accept(",");
  if (cursor.peek() !== "GOTO") cursor.expect("THEN");
  for (let elsesToPass = holds ? 0 : 1; elsesToPass > 0; ) {
    if (cursor.peek() === '"') cursor.readQuoted();
    const word = cursor.peek() === '"' ? '"' : cursor.take();
    if (word === "" || word === "REM") return skipLine(state);
    elsesToPass += Number(word === "IF") - Number(word === "ELSE");
  }
  return /^\d$/.test(cursor.peek()) ? jump(state) : "chain";
}

function skipLine({ cursor }: State): Flow {
  cursor.skipLine();
  return undefined;
}

function on(state: State): Flow {
  const { cursor } = state;
  if (cursor.accept("ERROR")) return setHandler(state);
  const choice = asByte(evaluate(state));
  const go = (cursor.accept("GOTO", "GOSUB") ?? raise("SN")) === "GOTO" ? jump : gosub;
  const number = cursor.list(() => cursor.readLineNumber())[choice - 1];
  return number === undefined ? undefined : go(state, number);
}

function setHandler(state: State): Flow {
  const { cursor, lastError } = state;
  cursor.expect("GOTO");
  const number = cursor.readLineNumber();
  state.handler = number === 0 ? undefined : cursor.placeOfLine(number);
  if (!state.handler && state.failedAt) throw new BasicError(lastError.code, lastError.line);
  return undefined;
}

function resume(state: State): Flow {
  const { cursor, failedAt } = state;
  if (!failedAt) {
    state.handler = undefined;
    raise("RW");
  }
  const skips = cursor.accept("NEXT");
  const number = cursor.readLineNumber();
  cursor.place = number === 0 ? failedAt : cursor.placeOfLine(number);
  state.failedAt = undefined;
  state.lastError.code = 0;
  if (!skips) return "continue";
  cursor.skipStatement();
}

export const CONTROL_STATEMENTS: Record<string, Statement> = {
  GOTO: (state) => jump(state),
  GOSUB: (state) => gosub(state),
  RETURN: returnFromGosub,
  FOR: startLoop,
  NEXT: next,
  IF: branch,
  ELSE: skipLine,
  REM: skipLine,
  ON: on,
  RESUME: resume,
  END: ({ cursor }) => (cursor.atStatementEnd() ? "end" : raise("SN")),
  ERROR(state) {
    throw new BasicError(asByte(evaluate(state), 1));
  },
};
