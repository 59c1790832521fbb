import type { BoardSnapshot } from "../board/board.js";
import { Machine, type MachineOptions } from "../machine/machine.js";
import { complete, type Task } from "../machine/tasks.js";
import type { Failure } from "./failure.js";
import { type ScriptHost, ScriptRun } from "./script-run.js";
import type { Action, Test } from "./steps.js";

const TICKS_IN_A_PULSE = 60 * 256;

const snapshotsAtMenu = new WeakMap<MachineOptions, BoardSnapshot>();

export interface TestRun {
  readonly machine: Machine;
  readonly failure: Failure | undefined;
}

export interface TestSetting {
  /** The start-up, which is the same in every test, is run once for each such object. */
  readonly options: MachineOptions;
  readonly host: ScriptHost;
  /** Done before the test's own steps. */
  readonly first?: readonly Action[];
  /** Gets the machine before anything is done to it. */
  prepare?(machine: Machine): void;
  /** Gets it about once in every emulated minute of the test's own steps. */
  pulse?(machine: Machine): void;
}

function completeWithPulse<Result>(task: Task<Result>, pulse: () => void): Result {
  for (let ticks = 1; ; ticks++) {
    const step = task.next();
    if (step.done) return step.value;
    if (ticks % TICKS_IN_A_PULSE === 0) pulse();
  }
}

/** Runs a test at full speed on a cold machine, up to its first failure. */
export function runTest({ line, steps }: Test, { options, host, first = [], prepare, pulse }: TestSetting): TestRun {
  const machine = new Machine(options);
  const snapshot = snapshotsAtMenu.get(options);
  if (snapshot) machine.restore(snapshot);
  const run = new ScriptRun(machine, host);
  const perform = (actions: readonly Action[]): Failure | undefined =>
    complete(run.perform(actions.map((action) => ({ line, source: "test", action }))));
  if (!snapshot) {
    const failure = perform([{ kind: "start" }]);
    if (failure) return { machine, failure };
    snapshotsAtMenu.set(options, machine.board.snapshot());
  }
  prepare?.(machine);
  return { machine, failure: perform(first) ?? completeWithPulse(run.perform(steps), () => pulse?.(machine)) };
}
