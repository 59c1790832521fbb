/** What the parts of the benchmark share. */
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The command as the package installs it. */
export const M100: readonly string[] = [process.execPath, "dist/emulator/cli/main.js"];

let isBuilt = false;

export function buildPackage(): void {
  if (!isBuilt) execSync("npm run prepare", { stdio: "ignore" });
  isBuilt = true;
}

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Prints a row of a table: a name, and figures to the right. */
export function printRow(name: string, ...cells: string[]): void {
  console.log(name.padEnd(14) + cells.map((cell) => cell.padStart(16)).join(""));
}

export async function inScratchFolder(work: (folder: string) => unknown): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "m100-bench-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
