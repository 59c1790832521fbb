/** A runtime whose frames never come, so that a test runs the machine itself. */
import type { Note } from "../../emulator/files/index.js";
import type { Machine } from "../../emulator/machine/machine.js";
import type { Question, WallClock } from "../../emulator/runtime/front-end.js";
import { Runtime, type RuntimeOptions } from "../../emulator/runtime/runtime.js";

export const STILL_CLOCK: WallClock = { milliseconds: () => 0, date: () => new Date(), after: () => () => {} };

export function stillRuntime(machine: Machine, options?: RuntimeOptions) {
  const told: string[] = [];
  const asked: Question[] = [];
  const frontEnd = { clock: STILL_CLOCK, tell: (note: Note) => told.push(note.text), ask: asked.push.bind(asked) };
  /** Takes a choice of the last question. */
  const answer = (key: string): void => asked[asked.length - 1].choices.filter((choice) => choice.key === key)[0].act();
  return { runtime: new Runtime(machine, frontEnd, options), told, asked, answer };
}
