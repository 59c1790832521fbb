#!/usr/bin/env node
// The installed command. It is in the repository, so that it is there to explain itself if npm has not run the build.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const command = join(__dirname, "../dist/emulator/cli/main.js");

if (existsSync(command)) require(command);
else {
  console.error(
    "m100: this copy was never built, as npm was told to ignore scripts. Install it again with --ignore-scripts=false.",
  );
  process.exitCode = 2;
}
