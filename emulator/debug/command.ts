/** What a command of the debugger is. */
import { InputError } from "../common/input-error.js";
import type { Task } from "../machine/tasks.js";
import type { DebugSession } from "./session.js";

export interface Command {
  /** The name, then its short forms. */
  readonly names: readonly string[];
  /** Its operands; a command without takes none. */
  readonly usage?: string;
  readonly summary: string;
  /** Returns the rows to print, if any, or the task that runs the machine. */
  perform(session: DebugSession, operands: string): readonly string[] | Task<void> | undefined;
}

/** An `assert` does not hold. */
export class FailedAssertion extends InputError {}

export function parseCount(text: string, fallback: number, most: number): number {
  if (text === "") return fallback;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new InputError(`${text} is not a count from 1 to ${most}`);
}

export function parseChoice<Choice extends string>(text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice === undefined) throw new InputError(`say ${choices.join(" or ")}`);
  return choice;
}
