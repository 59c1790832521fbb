/** Runtimes that need no wall clock. */
import type { Note } from "../../emulator/files/index.js";
import type { Machine } from "../../emulator/machine/machine.js";
import type { Question, WallClock } from "../../emulator/runtime/front-end.js";
import { Runtime, type RuntimeOptions } from "../../emulator/runtime/runtime.js";

export const STILL_CLOCK: WallClock = { milliseconds: () => 0, date: () => new Date(), after: () => () => {} };

/** Its frames never come, so that a test runs the machine itself. */
export function stillRuntime(machine: Machine, options?: RuntimeOptions, clock: WallClock = STILL_CLOCK) {
  const told: string[] = [];
  const asked: Question[] = [];
  const frontEnd = { clock, tell: (note: Note) => told.push(note.text), ask: asked.push.bind(asked) };
  /** Takes a choice of the last question. */
  const answer = (key: string): void => asked[asked.length - 1].choices.filter((choice) => choice.key === key)[0].act();
  return { runtime: new Runtime(machine, frontEnd, options), told, asked, answer };
}

/** A clock whose time goes by in `pass`, and by a little at each look, as a loop at full speed needs. */
export function steppedClock(): WallClock & { pass(seconds: number): void } {
  let now = 0;
  let timer: { at: number; action(): void } | undefined;
  return {
    milliseconds: () => {
      now += 0.01;
      return now;
    },
    date: () => new Date(Date.UTC(2000, 0, 1) + now),
    after(milliseconds, action) {
      timer = { at: now + milliseconds, action };
      return () => {
        timer = undefined;
      };
    },
    pass(seconds) {
      const end = now + seconds * 1000;
      while (timer && timer.at <= end) {
        now = Math.max(now, timer.at);
        timer.action();
      }
      now = Math.max(now, end);
    },
  };
}

export function steppedRuntime(machine: Machine, options?: RuntimeOptions) {
  const clock = steppedClock();
  return { ...stillRuntime(machine, options, clock), pass: clock.pass };
}
