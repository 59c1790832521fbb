import { setImmediate as nextTurn } from "node:timers/promises";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { IS_COMPILED } from "./package-root.js";

/** A thread takes a while to start and to warm up, so none is started for less work than this. */
const WORTH_A_THREAD_MS = 600;
const LEAST_SAMPLE_MS = 100;

export interface Work<Shared, Job, Result> {
  /** The module that a thread runs. It must call `serveJobs` with a `prepare` that does the same work. */
  readonly module: URL;
  readonly shared: Shared;
  readonly jobs: readonly Job[];
  prepare(shared: Shared): (job: Job) => Result;
}

interface ThreadData<Shared, Job> {
  readonly shared: Shared;
  readonly jobs: readonly Job[];
  /** The index of the first job that nobody has taken. */
  readonly next: Int32Array;
}

function startThread(module: URL, data: unknown): Worker {
  if (IS_COMPILED) return new Worker(module, { workerData: data });
  // In a checkout, a thread does not inherit the loader for TypeScript.
  const [loader, source] = [import.meta.resolve("tsx/esm/api"), module.href].map((url) => JSON.stringify(url));
  const start = `import(${loader}).then(({ register }) => register() && import(${source}));`;
  return new Worker(start, { eval: true, workerData: data });
}

/** Does the jobs in this thread and, once they turn out to be long, in up to `threads - 1` others. */
export async function shareOut<Shared, Job, Result>(
  { module, shared, jobs, prepare }: Work<Shared, Job, Result>,
  threads: number,
  take: (result: Result, index: number) => void,
): Promise<void> {
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workers: Worker[] = [];
  let left = jobs.length;
  const faults: unknown[] = [];
  let wake = (): void => {};
  const fail = (error: unknown): void => {
    faults.push(error);
    wake();
  };
  const deliver = ([result, index]: [Result, number]): void => {
    try {
      take(result, index);
      if (--left === 0) wake();
    } catch (error) {
      fail(error);
    }
  };

  try {
    const run = prepare(shared);
    const start = performance.now();
    for (let index = Atomics.add(next, 0, 1); index < jobs.length; index = Atomics.add(next, 0, 1)) {
      if (faults.length > 0) break;
      deliver([run(jobs[index]), index]);
      const spent = performance.now() - start;
      const untaken = jobs.length - index - 1;
      const expected = spent < LEAST_SAMPLE_MS ? 0 : (spent / (index + 1)) * untaken;
      while (workers.length + 1 < Math.min(threads, untaken, 1 + Math.floor(expected / WORTH_A_THREAD_MS))) {
        const data: ThreadData<Shared, Job> = { shared, jobs, next };
        workers.push(startThread(module, data).on("message", deliver).on("error", fail));
      }
      await nextTurn();
    }
    if (left > 0 && faults.length === 0) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    if (faults.length > 0) throw faults[0];
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** A thread's side of `shareOut`. */
export function serveJobs<Shared, Job, Result>(prepare: Work<Shared, Job, Result>["prepare"]): void {
  const { shared, jobs, next }: ThreadData<Shared, Job> = workerData;
  const run = prepare(shared);
  for (let index = Atomics.add(next, 0, 1); index < jobs.length; index = Atomics.add(next, 0, 1)) {
    parentPort?.postMessage([run(jobs[index]), index]);
  }
}
