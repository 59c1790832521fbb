/** `npm run rom:coverage`: lists what the tests leave undone in the ROM. `docs/rom.md` has its options. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildRom } from "../../roms-free/build.js";
import { refreshRom } from "../../roms-free/cache.js";
import { describeGap, findGaps, type Gap, gapsByRoutine } from "./gaps.js";
import { PROJECT_ROOT, traceTests } from "./rom-tests.js";
import { isConditional, sitesOf } from "./sites.js";

/** The `WENT` bits that earlier runs found, by the key of each site. */
const FINDINGS = join(PROJECT_ROOT, ".cache/rom-coverage.json");
const KNOWN_GAPS = join(PROJECT_ROOT, "test/measure/known-gaps.txt");

function holdToKnownGaps(gaps: readonly Gap[]): void {
  const found = gapsByRoutine(gaps);
  const known = readFileSync(KNOWN_GAPS, "utf8").match(/^[^#\r\n].*/gm) ?? ([] as string[]);
  const differences = [
    ...found.filter((line) => !known.includes(line)).map((line) => `Not in known-gaps.txt: ${line}`),
    ...known.filter((line) => !found.includes(line)).map((line) => `Take out of known-gaps.txt: ${line}`),
  ];
  for (const line of differences) console.error(line);
  if (differences.length > 0) process.exitCode = 1;
}

const { values, positionals: testFiles } = parseArgs({
  allowPositionals: true,
  options: { source: { type: "string", multiple: true }, last: { type: "boolean" }, workers: { type: "string" } },
});
const isWholeRun = testFiles.length === 0 && !values.last;

await refreshRom();
const sites = sitesOf(buildRom());
const findings: Record<string, number> =
  !isWholeRun && existsSync(FINDINGS) ? JSON.parse(readFileSync(FINDINGS, "utf8")) : {};
for (const { ways } of values.last ? [] : await traceTests(testFiles, values.workers)) {
  for (const { key, address } of sites) if (ways[address] !== 0) findings[key] |= ways[address];
}
writeFileSync(FINDINGS, JSON.stringify(findings));

const chosen = sites.filter(({ file }) => values.source?.some((part) => file.includes(part)) ?? true);
const gaps = findGaps(chosen, ({ key }) => findings[key] ?? 0);
for (const gap of gaps) console.log(describeGap(gap));
const conditionals = chosen.filter(({ instruction }) => isConditional(instruction));
console.log(`${gaps.length} gaps in ${chosen.length} instructions, of which ${conditionals.length} are conditional.`);
if (isWholeRun && !values.source) holdToKnownGaps(gaps);
