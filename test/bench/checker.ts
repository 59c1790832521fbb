/** How long reading and checking 30K of BASIC takes, and how small the games are packed. */
import { readdirSync, readFileSync } from "node:fs";
import { check } from "../../basic/check/check.js";
import { pack } from "../../basic/rewrite/pack.js";
import type { Source } from "../../basic/source/source.js";
import { encodeLines } from "../../emulator/files/formats/read-source.js";
import { importFile } from "../../emulator/files/index.js";
import { median, printRow } from "./figures.js";

const SIZE = 30 * 1024;
const ROUNDS = 21;

function sourceOf(listing: string): Source {
  return importFile("A.BA", Buffer.from(listing), { sourceOnly: true }).source as Source;
}

export function benchChecker(): void {
  const names = readdirSync("programs").filter((name) => name.endsWith(".BA"));
  const games = names.map((name) => readFileSync(`programs/${name}`, "utf8"));
  const moved = [...games, ...games].map((text, at) => text.replace(/^\d+/gm, (line) => `${Number(line) + 8000 * at}`));
  const listing = moved.join("").slice(0, SIZE);
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    check(sourceOf(listing));
    return performance.now() - start;
  });
  console.log(`check on 30K: ${times[0].toFixed(0)} ms at first, ${median(times).toFixed(0)} ms in the median`);
  printRow("", "bytes", "packed", "share");
  for (const [at, text] of games.entries()) {
    const source = sourceOf(text);
    const [before, after] = [source.lines, pack(source).lines].map((lines) => encodeLines(lines).length);
    printRow(names[at], `${before}`, `${after}`, `${Math.round((100 * after) / before)}%`);
  }
}
