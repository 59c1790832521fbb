/** `npm run rom:mutate`: counts the changes to single instructions that the tests catch. `docs/rom.md` has its options. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setPriority } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildRom } from "../../roms-free/build.js";
import { refreshRom } from "../../roms-free/cache.js";
import { drawMutants, type Mutant } from "./mutants.js";
import { PROJECT_ROOT, traceTests } from "./rom-tests.js";
import { sitesOf } from "./sites.js";
import { Trials } from "./trial.js";

const MUTANTS = 300;
const WANTED_SHARE = 0.95;
const LOWEST_PRIORITY = 19;

const { values, positionals: testFiles } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" } },
});
const verdictFile = join(PROJECT_ROOT, `.cache/rom-mutants-${values.seed}.json`);
/** By the name of a mutant, what caught it; null if nothing did. */
const verdicts: Record<string, string | null> = existsSync(verdictFile)
  ? JSON.parse(readFileSync(verdictFile, "utf8"))
  : {};
const harmless = readFileSync(join(PROJECT_ROOT, "test/measure/harmless.txt"), "utf8").split(/\r?\n/);

const isHarmless = ({ name }: Mutant): boolean => harmless.some((line) => line.startsWith(`${name}: `));
const describe = ({ site, name }: Mutant): string => `${site.file}:${site.row}: ${name}`;

async function tryAll(mutants: readonly Mutant[]): Promise<void> {
  const trials = await Trials.open(await traceTests(testFiles, "1"));
  for (const [index, mutant] of mutants.entries()) {
    verdicts[mutant.name] = (await trials.catcherOf(mutant)) ?? null;
    writeFileSync(verdictFile, JSON.stringify(verdicts, null, 1));
    console.log(`${index + 1}/${mutants.length} ${verdicts[mutant.name] ? "caught" : "missed"} ${describe(mutant)}`);
  }
  await trials.close();
}

setPriority(LOWEST_PRIORITY);
await refreshRom();
const rom = buildRom();
const mutants = drawMutants(sitesOf(rom), rom.image, values.seed, MUTANTS);
const due = mutants.filter(({ name }) => verdicts[name] === (testFiles.length > 0 ? null : undefined));
if (due.length > 0) await tryAll(due);

const uncaught = mutants.filter(({ name }) => !verdicts[name]);
const missed = uncaught.filter((mutant) => !isHarmless(mutant));
const caught = mutants.length - uncaught.length;
const share = caught / (caught + missed.length);
for (const mutant of missed) console.log(`Missed: ${describe(mutant)}`);
console.log(
  `${caught} caught, ${missed.length} missed, ${uncaught.length - missed.length} harmless: ${(100 * share).toFixed(1)}%`,
);
process.exitCode = share >= WANTED_SHARE ? 0 : 1;
