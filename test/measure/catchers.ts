/** By the name of each mutant that has been caught, the test that did it. A file, so that a run can be resumed. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";

export function readCatchers(file: string): Record<string, string> {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

export function noteCatcher(file: string, mutant: string, test: string): void {
  writeFileSync(file, JSON.stringify({ ...readCatchers(file), [mutant]: test }, null, 1));
}
