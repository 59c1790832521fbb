import { existsSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { extname, join, resolve } from "node:path";
import { Option } from "commander";
import { InputError } from "../../common/input-error.js";
import { modelOf } from "../../machine/family.js";
import type { Model } from "../../machine/model.js";
import { onDisk } from "../../node/disk.js";
import { FolderStore } from "../../node/folder-store.js";
import { shareOut } from "../../node/threads.js";
import { Watch } from "../../node/watch.js";
import type { Action } from "../../script/steps.js";
import type { Command } from "../command.js";
import { inputsOf, readScript } from "../inputs/script-files.js";
import { MACHINE_OPTIONS, type MachineFlags, machineOptions } from "../options/machine-options.js";
import { repeatOnChange, SCRIPT_OPTIONS, type ScriptFlags, wholeNumber } from "../options/script-options.js";
import { parseReportPath, refuseOverwriting } from "../overwriting.js";
import { type Job, type JobOptions, jobRunner } from "./job.js";
import { Reporter, type ReportFlags } from "./reporter.js";

const MOST_THREADS = 256;
const THREAD_MODULE = new URL(`thread${extname(import.meta.url)}`, import.meta.url);

interface TestFlags extends MachineFlags, ScriptFlags, ReportFlags {
  disk?: string;
  filter?: string;
  strictLcd?: boolean;
  update?: boolean;
  jobs?: number;
}

/** The scripts under a folder, but for those of installed packages and in hidden folders. */
function scriptsUnder(folder: string): string[] {
  const entries = onDisk(folder, () => readdirSync(folder, { withFileTypes: true }));
  return entries
    .filter(({ name }) => name !== "node_modules" && !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return scriptsUnder(path);
      return /\.m100$/i.test(entry.name) ? path : [];
    });
}

/** A folder has changed when its scripts come or go, and not when the run writes its reports there. */
function listingOf(folder: string): string {
  try {
    return scriptsUnder(folder).join("\n");
  } catch {
    return "unreadable";
  }
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function scriptsAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const scripts = scriptsUnder(path);
  if (scripts.length === 0) throw new InputError(`${path}: the folder holds no .m100 scripts`);
  return scripts;
}

function findJobs(paths: readonly string[], filter: string, model: Model, watch: Watch): Job[] {
  const scripts = new Map(paths.flatMap(scriptsAt).map((script) => [resolve(script), script]));
  watch.add(scripts.values());
  const included = new Set<string>();
  const onInclude = (path: string): void => {
    watch.add([path]);
    included.add(resolve(path));
  };
  const all = [...scripts.values()].flatMap((script) => {
    const tests = readScript(script, model, onInclude);
    watch.add(inputsOf(script, tests));
    return tests.map((test) => ({ script, test, name: test.name || script }));
  });
  // A file that another script includes runs by itself only if it is named.
  const jobs = all.filter(({ script }) => paths.includes(script) || !included.has(resolve(script)));
  const chosen = jobs.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()));
  if (chosen.length === 0) throw new InputError(`no test has "${filter}" in its name`);
  return chosen;
}

function firstActions({ clock, disk }: TestFlags): Action[] {
  const actions: Action[] = clock ? [{ kind: "clock", setting: clock() }] : [];
  return disk === undefined ? actions : [...actions, { kind: "disk", path: new FolderStore(disk).root }];
}

async function runScripts(paths: readonly string[], flags: TestFlags, watch: Watch): Promise<void> {
  watch.add(paths.filter(isFolder), listingOf).add([...paths, flags.rom, flags.optionRom]);
  const shared: JobOptions = {
    machine: { ...machineOptions(flags), strictLcd: flags.strictLcd },
    first: firstActions(flags),
    update: flags.update === true,
    coverage: flags.coverage === true,
    png: flags.png !== undefined,
  };
  const jobs = findJobs(paths, flags.filter ?? "", modelOf(shared.machine), watch);
  const inputs = jobs.flatMap(({ script, test }) => [script, ...inputsOf(script, [test])]);
  refuseOverwriting(
    [...new Set(inputs), flags.rom, flags.optionRom],
    [flags.junit, flags.coverage ? flags.lcov : undefined],
  );
  const reporter = new Reporter(jobs.length, flags);
  const prepare = (options: JobOptions): ReturnType<typeof jobRunner> =>
    jobRunner(options, (news) => reporter.showProgress(news));
  const work = { module: THREAD_MODULE, shared, jobs, prepare };
  await shareOut(work, flags.jobs ?? availableParallelism(), (result, index) => reporter.take(result, index));
  reporter.finish(watch);
}

export function addTestCommand(program: Command): void {
  program
    .command("test")
    .description("run keystroke scripts (.m100), each test on a cold machine")
    .argument("<scripts...>", "scripts, or folders of them")
    .option("--filter <text>", "run only the tests with this in their name")
    .option("-v, --verbose", "name the tests that pass, too")
    .option("-u, --update", "rewrite the blocks that differ from what the machine shows")
    .option("--png <folder>", "write a picture of the LCD at each failure")
    .option("--junit <file>", "write the results as JUnit XML", parseReportPath)
    .option("--coverage", "list the lines of loaded BASIC programs that never ran, and write lcov")
    .addOption(
      new Option("--lcov <file>", "where to write that")
        .argParser(parseReportPath)
        .default(join("coverage", "lcov.info"))
        .implies({ coverage: true }),
    )
    .option(
      "-j, --jobs <n>",
      "how many tests to run at once, one on each core unless given",
      wholeNumber(1, MOST_THREADS),
    )
    .option("--disk <folder>", "give each test a disk drive, with a copy of the folder as its disk")
    .option("--strict-lcd", "fail a test that touches a busy LCD driver, as a real one may lose the byte")
    .addOptions(SCRIPT_OPTIONS, MACHINE_OPTIONS)
    .examples(
      ["m100 test game.m100", "run one script"],
      ["m100 test checks --filter scoring --watch", "run a folder's tests about scoring, and again on each save"],
      ["m100 test checks --junit results.xml --coverage", "write reports for a CI server"],
    )
    .action((paths: string[], flags: TestFlags) => {
      const job = (watch: Watch): Promise<void> => runScripts(paths, flags, watch);
      return flags.watch ? repeatOnChange(job) : job(new Watch());
    });
}
