/** `npm run rom:mutate`: counts the changes to single instructions that the tests catch. `docs/rom.md` has its options. */
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildRom } from "../../roms-free/build.js";
import { refreshRom } from "../../roms-free/cache.js";
import { readCatchers } from "./catchers.js";
import { drawMutants, type Mutant } from "./mutants.js";
import { PROJECT_ROOT, runRomTests } from "./rom-tests.js";
import { sitesOf } from "./sites.js";

const MUTANTS = 300;
const WANTED_SHARE = 0.95;
/** Most mutants fall to a sample of the tests, so only the rest need meet them all. */
const SAMPLE = 0.04;

const { values, positionals: testFiles } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, resume: { type: "boolean" }, quick: { type: "boolean" } },
});
const catchersFile = join(PROJECT_ROOT, `.cache/rom-mutants-${values.seed}.json`);
const harmless = readFileSync(join(PROJECT_ROOT, "test/measure/harmless.txt"), "utf8").split(/\r?\n/);

await refreshRom();
const rom = buildRom();
const drawn = drawMutants(sitesOf(rom), rom.image, values.seed, MUTANTS);
const counted = drawn.filter(({ name }) => !harmless.some((line) => line.startsWith(`${name}: `)));

function uncaught(): Mutant[] {
  const catchers = readCatchers(catchersFile);
  return counted.filter(({ name }) => !catchers[name]);
}

async function runRound(share?: number): Promise<void> {
  const mutants = uncaught().map(({ name, site, bytes }) => ({ name, address: site.address, bytes }));
  if (mutants.length === 0) return;
  console.log(`Trying ${mutants.length} changes.`);
  const provide = { round: { mutants, catchersFile, share } };
  await runRomTests("mutating.setup.ts", testFiles, { maxWorkers: 1, silent: true, provide });
}

if (!values.resume) rmSync(catchersFile, { force: true });
await runRound(SAMPLE);
if (!values.quick) await runRound();

const missed = uncaught();
const caught = counted.length - missed.length;
const share = caught / counted.length;
for (const { site, name } of missed) console.log(`Missed: ${site.file}:${site.row}: ${name}`);
console.log(
  `${caught} caught, ${missed.length} missed, ${drawn.length - counted.length} harmless: ${(100 * share).toFixed(1)}%`,
);
if (share < WANTED_SHARE) process.exitCode = 1;
