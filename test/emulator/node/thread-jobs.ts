import { isMainThread, workerData } from "node:worker_threads";
import { serveJobs } from "../../../emulator/node/threads.js";

const SLOW_JOB_MS = 150;

/** Doubles numbers: slowly where it is called first, until a thread has joined in. A negative one is a fault there. */
export function doubler(joined: Int32Array, inThread = false) {
  return (job: number) => {
    if (inThread) Atomics.store(joined, 0, 1);
    else Atomics.wait(joined, 0, 0, SLOW_JOB_MS);
    if (inThread && job < 0) throw new Error("a fault in the thread");
    return { double: job * 2, inThread };
  };
}

if (!isMainThread && workerData?.jobs) serveJobs((joined: Int32Array) => doubler(joined, true));
