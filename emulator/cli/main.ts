#!/usr/bin/env node
import { runCommand } from "./program.js";

// A reader that has seen enough, such as head, is no fault. Nor is a terminal that has been closed.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE" && !process.stdout.isTTY) throw error;
});

await runCommand(process.argv.slice(2));
