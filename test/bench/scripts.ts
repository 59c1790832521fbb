/** How long `m100 test` takes over all the recorded cases, and over ten copies of them. */
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildPackage, inScratchFolder, M100 } from "./figures.js";

const CASES = "test/conformance/cases";
const COPIES = 10;

function report(folder: string): void {
  const [node, ...args] = M100;
  const start = performance.now();
  const output = execFileSync(node, [...args, "test", folder], { encoding: "utf8", stdio: "pipe" });
  const seconds = (performance.now() - start) / 1000;
  console.log(`m100 test on ${availableParallelism()} cores: ${output.trim()}, in ${seconds.toFixed(1)} s`);
}

export async function benchScripts(): Promise<void> {
  buildPackage();
  report(CASES);
  await inScratchFolder((folder) => {
    for (let copy = 0; copy < COPIES; copy++) cpSync(CASES, join(folder, `${copy}`), { recursive: true });
    report(folder);
  });
}
