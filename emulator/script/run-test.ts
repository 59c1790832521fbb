import type { Machine } from "../host/machine.js";
import { type Failure, type ScriptHost, Session } from "./session.js";
import type { Test } from "./steps.js";

/** Runs a test on a machine that has just been made, up to its first failure. */
export function runTest(test: Test, machine: Machine, host: ScriptHost): Failure | undefined {
  const session = new Session(machine, host);
  let failure = session.start(test.line);
  for (const step of test.steps) failure ??= session.perform(step);
  return failure;
}
