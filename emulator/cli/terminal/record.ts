/** `--record`: a session in the terminal becomes a script. */
import { existsSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { InputError } from "../../common/input-error.js";
import { type Imported, type RamFile, shownName } from "../../files/index.js";
import { modelOf } from "../../machine/family.js";
import type { Machine, MachineOptions } from "../../machine/machine.js";
import { writeFile, writeFileAndFolders } from "../../node/disk.js";
import { formatClock } from "../../script/clock.js";
import { parseScript, ScriptError } from "../../script/parse.js";
import { Recorder } from "../../script/recorder.js";
import { runTest, type TestRun } from "../../script/run-test.js";
import type { Test } from "../../script/steps.js";
import { type Style, transcribe } from "../../script/transcribe.js";
import { applyUpdates, updateTest } from "../../script/update.js";
import { scriptHost } from "../inputs/script-files.js";
import { EXIT, tell } from "../output.js";

export const RECORD_HELP = "write what you do as a script for m100 test; the machine starts cold";

/** A host file, and what it becomes in the machine. */
export interface Source {
  readonly path: string;
  readonly file: RamFile;
}

/** Pairs the result of `readHostFiles` with its paths, of which it reads each once. */
export function sourcesOf(paths: readonly string[], imports: readonly Imported[]): Source[] {
  return [...new Set(paths)].map((path, index) => ({ path, file: imports[index].file }));
}

function fromScript(script: string, path: string): string {
  return existsSync(path) ? relative(dirname(resolve(script)), resolve(path)).replaceAll(sep, "/") || "." : path;
}

function loadLine(script: string, { path, file }: Source): string {
  const name = shownName(file);
  return `load ${fromScript(script, path)}${basename(path) === name ? "" : ` as ${name}`}`;
}

/**
 * The machine gets to its starting point by the script's own first lines, so that a replay starts just the same.
 * For that reason too its disk is a copy.
 */
export class Recording {
  readonly machine: Machine;
  private readonly lines: string[];
  private recorder: Recorder | undefined;

  constructor(
    private readonly script: string,
    private readonly options: MachineOptions,
    sources: readonly Source[],
    disk?: string,
  ) {
    if (existsSync(script)) throw new InputError(`${script} exists already: record to a new file`);
    const name =
      basename(script)
        .replace(/\.m100$/i, "")
        .trim() || "recorded";
    this.lines = [`test ${name}`, ...sources.map((source) => loadLine(script, source))];
    if (disk !== undefined) this.lines.push(`disk ${fromScript(script, disk)}`);
    const { machine, failure } = this.replay(this.parse(this.lines));
    if (failure) throw new ScriptError(script, failure, failure.reason);
    this.machine = machine;
    // Finds out now, and not after the session, whether the file can be written.
    writeFileAndFolders(script, textOf(this.lines));
  }

  /** For when the terminal has set the clock, and before the machine runs. */
  start(): void {
    this.lines.push(`clock ${formatClock(this.machine.clock)}`);
    if (this.machine.pace) this.lines.push(`pace ${this.machine.pace}`);
    this.recorder = new Recorder(this.machine);
  }

  /** Writes the plainest script that passes. */
  finish(): void {
    const { recorder, script } = this;
    if (!recorder) return;
    recorder.finish();
    const inStyle = (style: Style): string[] => [
      ...this.lines,
      ...transcribe(recorder.deeds, recorder.startedAt, style, this.machine),
    ];
    const tidy = inStyle("tidy");
    const lines = this.replay(this.parse(tidy)).failure ? inStyle("exact") : tidy;
    writeFile(script, textOf(lines));
    const { updates, failure } = updateTest(this.parse(lines), (test) => this.replay(test));
    if (updates.length > 0) {
      writeFile(script, applyUpdates(textOf(lines), updates));
      tell(
        `${script}: from line ${updates[0].line} a replay shows other screens than you saw, so the script checks those`,
      );
    }
    if (failure) {
      process.exitCode = EXIT.FAILED;
      tell(`recorded ${script}, but a replay fails at line ${failure.line}: ${failure.reason}`);
    } else tell(`recorded ${script}, which passes; replay it with: m100 test ${script}`);
  }

  private parse(lines: readonly string[]): Test {
    return parseScript(this.script, textOf(lines), modelOf(this.options))[0];
  }

  private replay(test: Test): TestRun {
    return runTest(test, { options: this.options, host: scriptHost(this.script, () => {}) });
  }
}

function textOf(lines: readonly string[]): string {
  return `${lines.join("\n")}\n`;
}
