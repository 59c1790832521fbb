/**
 * A model of BASIC for the tests, written from the language's description and held to the recorded programs.
 * It leaves out the screen, the keyboard, direct mode, devices and the amount of free memory.
 */
import { CONTROL_STATEMENTS, type Flow, type Statement } from "./control-statements.js";
import { storedLines } from "./cursor.js";
import { BasicError, errorCode, raise, Unspecified } from "./errors.js";
import { IO_STATEMENTS } from "./io-statements.js";
import { State } from "./state.js";
import { assign, VARIABLE_STATEMENTS } from "./variable-statements.js";

const STATEMENTS: Record<string, Statement> = { ...CONTROL_STATEMENTS, ...VARIABLE_STATEMENTS, ...IO_STATEMENTS };
const MAX_STATEMENTS = 3000;

export interface Outcome {
  /** What the printer got. */
  readonly printed: string;
  /** The error that no handler took. */
  readonly error?: { readonly code: number; readonly line: number };
}

function runStatement(state: State): Flow {
  const { cursor } = state;
  state.temporaryBytes = 0;
  if (cursor.atStatementEnd()) return undefined;
  const statement = /^[A-Z]$/.test(cursor.peek()) ? assign : (STATEMENTS[cursor.take()] ?? raise("SN"));
  const flow = statement(state);
  if (flow === "chain") return runStatement(state);
  return flow || cursor.atStatementEnd() ? flow : raise("SN");
}

/** Runs a program whose lines are in order. Throws `Unspecified` if it cannot tell what the program does. */
export function runModel(source: readonly string[]): Outcome {
  const state = new State(storedLines(source));
  const { cursor, printer } = state;
  const stop = (error?: Outcome["error"]): Outcome => {
    printer.finishLine();
    return { printed: printer.printed, error };
  };
  for (let count = 0; count < MAX_STATEMENTS; count++) {
    const start = cursor.place;
    try {
      const flow = runStatement(state);
      if (flow === "end") return stop();
      if (flow === "continue" || cursor.accept(":") || cursor.nextLine()) continue;
      return stop(state.failedAt && { code: errorCode("NR"), line: cursor.lineNumber });
    } catch (error) {
      if (!(error instanceof BasicError)) throw error;
      state.lastError = { code: error.code, line: error.line ?? cursor.lineNumber };
      if (!state.handler || state.failedAt) return stop(state.lastError);
      printer.finishLine();
      state.failedAt = start;
      cursor.place = state.handler;
    }
  }
  throw new Unspecified("a program that may never end");
}
