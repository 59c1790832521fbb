/** Changes one instruction in the image that the tests load, and ends the process if they then never finish. */
import { Worker } from "node:worker_threads";
import { inject } from "vitest";
import { freeRom } from "../../emulator/node/rom.js";

const { address, bytes, cpuSeconds } = inject("patch");
freeRom().image.set(bytes, address);

// A test that spins cannot be timed out from its own thread. This file runs before each test file; one watchdog will do.
if (!process.env.M100_WATCHDOG) {
  process.env.M100_WATCHDOG = "started";
  const watchdog = `setInterval(() => process.cpuUsage().user > ${cpuSeconds * 1e6} && process.kill(process.pid, "SIGKILL"), 500)`;
  new Worker(watchdog, { eval: true, execArgv: [] }).unref();
}
