import type { BoardSnapshot } from "../board/board.js";
import { Machine, type MachineOptions } from "../machine/machine.js";
import { complete } from "../machine/tasks.js";
import type { Failure } from "./failure.js";
import { type ScriptHost, ScriptRun } from "./script-run.js";
import type { Action, Step, Test } from "./steps.js";

/** By the number of steps taken. */
const snapshotsAfterOpening = new WeakMap<MachineOptions, BoardSnapshot[]>();

export interface TestRun {
  readonly machine: Machine;
  readonly failure: Failure | undefined;
}

export interface TestSetting {
  /** The way to the menu, and on into BASIC, is the same in every test, and is run once for each such object. */
  readonly options: MachineOptions;
  readonly host: ScriptHost;
  /** Done before the test's own steps. */
  readonly first?: readonly Action[];
  /** Gets the machine at the menu or the prompt, before anything else is done to it. */
  prepare?(machine: Machine): void;
}

/** Runs a test at full speed on a cold machine, up to its first failure. */
export function runTest({ line, steps }: Test, { options, host, first = [], prepare }: TestSetting): TestRun {
  const asStep = (action: Action): Step => ({ line, source: "test", action });
  const all = [{ kind: "start" } as const, ...first].map(asStep).concat(steps);
  const opening = all.splice(0, all[1]?.action.kind === "basic" ? 2 : 1);
  const machine = new Machine(options);
  const run = new ScriptRun(machine, host);
  const snapshots = snapshotsAfterOpening.get(options) ?? [];
  if (snapshots[opening.length]) machine.restore(snapshots[opening.length]);
  else {
    const failure = complete(run.perform(opening));
    if (failure) return { machine, failure };
    snapshots[opening.length] = machine.board.snapshot();
    snapshotsAfterOpening.set(options, snapshots);
  }
  prepare?.(machine);
  return { machine, failure: complete(run.perform(all)) };
}
