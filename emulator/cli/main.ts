#!/usr/bin/env node
import { runCommand } from "./program.js";

// A reader that has seen enough, such as head, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await runCommand(process.argv.slice(2));
