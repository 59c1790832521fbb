import { readFileSync } from "node:fs";

/** The objects of one of this folder's files, which README.md describes. */
export function casesIn(name: string) {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}
