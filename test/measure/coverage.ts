/** `npm run rom:coverage`: lists what the tests leave undone in the ROM. `docs/rom.md` has its options. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildRom } from "../../roms-free/build.js";
import { refreshRom } from "../../roms-free/cache.js";
import { describeGap, findGaps } from "./gaps.js";
import { PROJECT_ROOT, runRomTests } from "./rom-tests.js";
import { isConditional, sitesOf } from "./sites.js";

/** The `WENT` bits that earlier runs found, by the key of each site. */
const FINDINGS = join(PROJECT_ROOT, ".cache/rom-coverage.json");

const { values, positionals: testFiles } = parseArgs({
  allowPositionals: true,
  options: { source: { type: "string", multiple: true }, last: { type: "boolean" }, workers: { type: "string" } },
});
const isWholeRun = testFiles.length === 0 && !values.last;

await refreshRom();
const sites = sitesOf(buildRom());
const findings: Record<string, number> =
  !isWholeRun && existsSync(FINDINGS) ? JSON.parse(readFileSync(FINDINGS, "utf8")) : {};
const modules = values.last ? [] : await runRomTests("tracing.setup.ts", testFiles, { maxWorkers: values.workers });
for (const module of modules) {
  const ways = Buffer.from(module.meta().ways ?? "", "base64");
  for (const { key, address } of sites) if (ways[address]) findings[key] |= ways[address];
}
writeFileSync(FINDINGS, JSON.stringify(findings));

const chosen = sites.filter(({ file }) => values.source?.some((part) => file.includes(part)) ?? true);
const gaps = findGaps(chosen, ({ key }) => findings[key] ?? 0);
for (const gap of gaps) console.log(describeGap(gap));
const conditionals = chosen.filter(({ instruction }) => isConditional(instruction));
console.log(`${gaps.length} gaps in ${chosen.length} instructions, of which ${conditionals.length} are conditional.`);
if (gaps.length > 0) process.exitCode = 1;
