/** Runs a test that has just passed again, with each mutant that it reached and that is still at large. */
import { setMaxListeners } from "node:events";
import { inject, type RunnerTestCase, TestRunner } from "vitest";
import { noteCatcher } from "./catchers.js";
import { type Patch, setPatch, trace, work } from "./tracing.js";

export interface Round {
  readonly mutants: readonly (Patch & { name: string })[];
  readonly catchersFile: string;
  /** The share of the tests' time that each mutant may use. Without one, it meets every test that reaches it. */
  readonly share?: number;
}

declare module "vitest" {
  interface ProvidedContext {
    round: Round;
  }
}

/** A test hangs if the ROM works this many times as long as it did unchanged, and a margin of 40 emulated seconds. */
const PATIENCE = 10;
const MARGIN_T_STATES = 100_000_000;

const { mutants, catchersFile, share } = inject("round");
/** With the seconds that each has used. */
const atLarge = new Map(mutants.map((mutant) => [mutant, 0]));
/** Those of the tests' own runs, and a start for the first tests. */
let testSeconds = 5;
let lastLap = 0;

/** The CPU time since the last call, in seconds. */
function lap(): number {
  const before = lastLap;
  lastLap = process.cpuUsage().user / 1e6;
  return lastLap - before;
}

async function passes(test: RunnerTestCase, patch?: Patch): Promise<boolean> {
  work.tStates = 0;
  setPatch(patch);
  try {
    await TestRunner.getTestFn(test)();
    return true;
  } catch {
    return false;
  } finally {
    setPatch(undefined);
  }
}

export async function tryMutants(test: RunnerTestCase): Promise<void> {
  setMaxListeners(0, test.context.signal); // Each run of a test adds one.
  const ways = trace.take();
  const seconds = lap();
  testSeconds += seconds;
  work.limit = PATIENCE * work.tStates + MARGIN_T_STATES;
  for (const [mutant, used] of test.result?.state === "pass" ? atLarge : []) {
    if (ways[mutant.address] === 0 || (share && used + seconds > share * testSeconds)) continue;
    if (await passes(test, mutant)) {
      atLarge.set(mutant, used + lap());
      continue;
    }
    const how = work.tStates > work.limit ? " (hangs)" : "";
    // A test that cannot be run twice proves nothing.
    if (!(await passes(test))) break;
    noteCatcher(catchersFile, mutant.name, `${test.fullName}${how}`);
    atLarge.delete(mutant);
    lap();
  }
  trace.take();
  work.tStates = 0;
}
