import type { Model } from "./model.js";

/** What a task needs of a machine. */
interface Runnable {
  readonly now: number;
  readonly model: Model;
  tStates(seconds: number): number;
  run(tStates: number): void;
}

/** How long a check must hold on end, so that it cannot pass on a screen that is still being drawn. */
export const HOLD_SECONDS = 0.1;

/**
 * Work that runs a machine and yields every tick or few. Whoever drives it may pause there, to keep to real time or to
 * serve a socket, and that changes nothing in the run itself.
 */
export type Task<Result> = Generator<void, Result, void>;

/** Drives a task at full speed. */
export function complete<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/**
 * Runs until `condition`, which is tried once a tick, holds. Gives false if `limit` T-states pass first.
 * @param notBefore Gives a time before which the condition need not be tried again.
 */
export function* until(
  machine: Runnable,
  condition: () => boolean,
  limit: number,
  notBefore?: () => number,
): Task<boolean> {
  const { tick } = machine.model;
  const deadline = machine.now + limit;
  while (!condition()) {
    if (machine.now >= deadline) return false;
    // Mid-way between two ticks, the ROM is least likely to be inside its interrupt routine.
    const from = Math.max(machine.now, notBefore?.() ?? 0);
    const nextLook = from + tick - ((from + tick / 2) % tick);
    machine.run(Math.min(nextLook, deadline) - machine.now);
    yield;
  }
  return true;
}

/** Runs until `condition` has held for `HOLD_SECONDS`. A spell that begins within `limit` may run on past it. */
export function* holds(machine: Runnable, condition: () => boolean, limit: number): Task<boolean> {
  const deadline = machine.now + limit;
  while (yield* until(machine, condition, deadline - machine.now)) {
    if (!(yield* until(machine, () => !condition(), machine.tStates(HOLD_SECONDS)))) return true;
  }
  return false;
}

export function* wait(machine: Runnable, tStates: number): Task<void> {
  yield* until(machine, () => false, tStates);
}
