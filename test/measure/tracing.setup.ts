/** Attaches to each test what the free ROM did during it, and in the set-up before it. */
import { deflateSync } from "node:zlib";
import { afterEach } from "vitest";
import { trace } from "./tracing.js";

let before = process.cpuUsage();
afterEach(({ task }) => {
  const { user, system } = process.cpuUsage(before);
  task.meta.traced = { ways: deflateSync(trace.take()).toString("base64"), seconds: (user + system) / 1e6 };
  before = process.cpuUsage();
});
