import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Machine } from "../machine/machine.js";
import type { Task } from "../machine/tasks.js";

/** The longest that the event loop, and so a socket or a signal, is kept waiting. */
const TURN_MS = 10;

/** Drives a task at full speed, but no faster than a real machine while one of its devices needs that. */
export async function completePaced<Result>(machine: Machine, task: Task<Result>): Promise<Result> {
  let turnEnd = performance.now() + TURN_MS;
  /** The host's time at which the machine's would have been 0. */
  let origin: number | undefined;
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    const now = performance.now();
    const emulated = 1000 * machine.seconds(machine.now);
    if (!machine.devices.needsRealTime) origin = undefined;
    // After a stall the machine goes on from where it was, and does not race to catch up.
    else if (origin === undefined || origin + emulated < now - TURN_MS) origin = now - emulated;
    const ahead = origin === undefined ? 0 : origin + emulated - now;
    if (ahead < 1 && now < turnEnd) continue;
    await (ahead < 1 ? nextTurn() : sleep(ahead));
    turnEnd = performance.now() + TURN_MS;
  }
}
