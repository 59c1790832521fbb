// npm run bench [-- PART...]
import { refreshRom } from "../../roms-free/cache.js";
import { benchBasic } from "./basic.js";
import { benchChecker } from "./checker.js";
import { benchEmulator } from "./emulator.js";
import { benchScripts } from "./scripts.js";
import { benchTerminal } from "./terminal.js";
import { benchText } from "./text.js";

const PARTS = new Map<string, () => unknown>([
  ["basic", benchBasic],
  ["checker", benchChecker],
  ["emulator", benchEmulator],
  ["scripts", benchScripts],
  ["terminal", benchTerminal],
  ["text", benchText],
]);

const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
if (!wanted.every((name) => PARTS.has(name))) {
  console.error(`The parts of the benchmark are ${[...PARTS.keys()].join(", ")}.`);
  process.exit(2);
}

await refreshRom();
for (const name of wanted) {
  await PARTS.get(name)?.();
  console.log();
}
