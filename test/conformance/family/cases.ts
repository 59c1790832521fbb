import { readFileSync } from "node:fs";

/** The objects of one of this folder's files, which README.md describes. */
// biome-ignore lint/suspicious/noExplicitAny: each file has its own fields
export function casesIn(name: string): any[] {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}
