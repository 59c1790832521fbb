/** One test, as any thread runs it. All that goes in and out is plain data. */
import type { MachineOptions } from "../../machine/machine.js";
import { watchRomCalls } from "../../machine/rom-calls.js";
import { withAdvice } from "../../node/advice.js";
import { lcdToPng } from "../../node/png.js";
import { freeRom } from "../../node/rom.js";
import { addUp, CoverageWatch, type FileCoverage } from "../../script/coverage.js";
import type { TestResult } from "../../script/junit.js";
import { runTest, type TestRun } from "../../script/run-test.js";
import type { ScriptHost } from "../../script/script-run.js";
import type { Action, Test } from "../../script/steps.js";
import { type BlockUpdate, updateTest } from "../../script/update.js";
import { scriptHost, sourcePath } from "../inputs/script-files.js";

const PROGRESS_SECONDS = 60;

export interface JobOptions {
  readonly machine: MachineOptions;
  /** Done before each test's own steps. */
  readonly first: readonly Action[];
  readonly update: boolean;
  readonly coverage: boolean;
  /** Whether to picture the LCD at a failure. */
  readonly png: boolean;
}

export interface Job {
  readonly script: string;
  readonly name: string;
  readonly test: Test;
}

interface Findings {
  /** What the user should be told on stderr. */
  readonly notes: string[];
  /** For each file of each program that was loaded. */
  readonly coverage: FileCoverage[];
}

export interface JobResult extends TestResult, Findings {
  readonly updates: readonly BlockUpdate[];
  readonly png: Uint8Array | undefined;
}

/** Takes a word on how far a long test has got. */
type ShowProgress = (news: string) => void;

function runOnce(
  { script, name }: Job,
  test: Test,
  options: JobOptions,
  showProgress?: ShowProgress,
): TestRun & Findings {
  const findings: Findings = { notes: [], coverage: [] };
  const plainHost = scriptHost(script, (note) => findings.notes.push(note));
  let watch: CoverageWatch | undefined;
  const host: ScriptHost = {
    ...plainHost,
    loaded(imported, path, notes) {
      plainHost.loaded(imported, path, notes);
      if (watch && imported.file.type === "BA")
        findings.coverage.push(...watch.follow(imported, sourcePath(script, path)));
    },
  };
  const run = runTest(test, {
    options: options.machine,
    host,
    first: options.first,
    prepare(machine) {
      machine.devices.every(machine.tStates(PROGRESS_SECONDS), () =>
        showProgress?.(`${name} has run for ${Math.floor(machine.seconds(machine.now))} s`),
      );
      watchRomCalls(machine, freeRom(), (warning) => findings.notes.push(`${name}: ${withAdvice(warning)}`));
      if (options.coverage) watch = new CoverageWatch(machine);
    },
  });
  return { ...run, ...findings, coverage: addUp(findings.coverage) };
}

export function jobRunner(options: JobOptions, showProgress?: ShowProgress): (job: Job) => JobResult {
  return (job) => {
    const start = performance.now();
    const run = (test: Test): TestRun & Findings => runOnce(job, test, options, showProgress);
    const { machine, ...outcome } = options.update ? updateTest(job.test, run) : { ...run(job.test), updates: [] };
    const png = options.png && outcome.failure?.isMistake === false ? lcdToPng(machine.lcd) : undefined;
    machine.discard();
    const seconds = (performance.now() - start) / 1000;
    return { ...outcome, script: job.script, name: job.name, line: job.test.line, seconds, png };
  };
}
