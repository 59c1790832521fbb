import { expect, it } from "vitest";
import { shareOut } from "../../../emulator/node/threads.js";
import { doubler } from "./thread-jobs.js";

async function doubleAll(jobs) {
  const results = [];
  const module = new URL("thread-jobs.ts", import.meta.url);
  const shared = new Int32Array(new SharedArrayBuffer(4));
  await shareOut({ module, shared, jobs, prepare: doubler }, 2, (result, index) => {
    expect(results[index]).toBeUndefined();
    results[index] = result;
  });
  return results;
}

it("shares long work with a thread, and gives each result once", async () => {
  const jobs = Array.from({ length: 300 }, (_, index) => index);
  const results = await doubleAll(jobs);
  expect(results.map(({ double }) => double)).toEqual(jobs.map((job) => job * 2));
  expect(new Set(results.map(({ inThread }) => inThread)).size).toBe(2);
});

it("passes on a fault in a thread", async () => {
  await expect(doubleAll(Array(300).fill(-1))).rejects.toThrow("a fault in the thread");
});
