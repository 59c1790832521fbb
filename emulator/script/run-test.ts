import type { Machine } from "../host/machine.js";
import { complete } from "../host/tasks.js";
import { type Failure, type ScriptHost, Session } from "./session.js";
import type { Test } from "./steps.js";

/** Runs a test at full speed, on a machine that has just been made, up to its first failure. */
export function runTest(test: Test, machine: Machine, host: ScriptHost): Failure | undefined {
  return complete(new Session(machine, host).runTest(test));
}
