import { basename, join, relative } from "node:path";
import { decodeText } from "../../files/formats/encoding.js";
import { MAX_HOST_FILE_SIZE } from "../../files/formats/import.js";
import { printable } from "../../files/index.js";
import { readFileUpTo, writeFileAndFolders } from "../../node/disk.js";
import type { Watch } from "../../node/watch.js";
import { addHits, describeCoverage, type LineHits, lcovRecord } from "../../script/coverage.js";
import { formatJunit } from "../../script/junit.js";
import { formatFailure } from "../../script/report.js";
import { EXIT, tell } from "../output.js";
import { updateScript } from "../script-files.js";
import type { JobResult } from "./job.js";

/** A terminal gets one line that is rewritten; a log gets a new one now and then. */
const PROGRESS_MS = { terminal: 200, log: 10_000 };
const CLEAR_LINE = "\r\x1b[K";

export interface ReportFlags {
  verbose?: boolean;
  png?: string;
  junit?: string;
  coverage?: boolean;
  lcov: string;
}

/** Prints results in the order of the scripts, in whatever order they come, and then writes the files asked for. */
export class Reporter {
  private readonly results: JobResult[] = [];
  private printed = 0;
  private done = 0;
  private progressAt = performance.now();
  private showsProgress = false;
  private readonly told = new Set<string>();
  private readonly pictures = new Set<string>();

  constructor(
    private readonly total: number,
    private readonly flags: ReportFlags,
  ) {}

  take(result: JobResult, index: number): void {
    this.results[index] = result;
    this.done++;
    while (this.results[this.printed]) this.print(this.results[this.printed++]);
    this.showProgress();
  }

  showProgress(news?: string): void {
    const { isTTY, columns } = process.stderr;
    if (this.done === this.total || performance.now() - this.progressAt < PROGRESS_MS[isTTY ? "terminal" : "log"])
      return;
    this.progressAt = performance.now();
    const text = printable(`${this.done} of ${this.total} tests done${news === undefined ? "" : `; ${news}`}`);
    // A line that wraps cannot be rewritten.
    if (isTTY) process.stderr.write(`${CLEAR_LINE}${text.slice(0, columns > 0 ? columns - 1 : undefined)}`);
    else tell(text);
    this.showsProgress = isTTY;
  }

  /** Sets the exit status. `watch` has known the scripts since they were read. */
  finish(watch: Watch): void {
    const { results, flags } = this;
    this.clearProgress();
    this.writeUpdates(watch);
    if (flags.coverage) this.reportCoverage();
    if (flags.junit !== undefined) writeFileAndFolders(flags.junit, formatJunit(results));
    const failures = results.flatMap(({ failure }) => failure ?? []);
    console.log(`${results.length - failures.length} passed, ${failures.length} failed`);
    if (failures.length > 0)
      process.exitCode = failures.some(({ isMistake }) => isMistake) ? EXIT.BAD_INPUT : EXIT.FAILED;
  }

  private print({ script, name, failure, notes, png }: JobResult): void {
    const news = notes.filter((note) => !this.told.has(note) && this.told.add(note));
    if (failure || this.flags.verbose || news.length > 0) this.clearProgress();
    for (const note of news) tell(note);
    if (failure?.isMistake) tell(`${script}, line ${failure.line}: ${failure.reason}`);
    else if (failure) {
      const picture = png ? `\n  picture: ${printable(this.savePicture(script, failure.line, png))}` : "";
      console.log(`FAIL ${printable(name)}\n${formatFailure(script, failure)}${picture}\n`);
    } else if (this.flags.verbose) console.log(`ok   ${printable(name)}`);
  }

  private savePicture(script: string, line: number, png: Uint8Array): string {
    const stem = join(this.flags.png ?? ".", `${basename(script).replace(/\.m100$/i, "")}-${line}`);
    let path = `${stem}.png`;
    for (let number = 2; this.pictures.has(path); number++) path = `${stem}-${number}.png`;
    this.pictures.add(path);
    writeFileAndFolders(path, png);
    return path;
  }

  private clearProgress(): void {
    if (this.showsProgress) process.stderr.write(CLEAR_LINE);
    this.showsProgress = false;
  }

  private writeUpdates(watch: Watch): void {
    const changed = this.results.filter(({ updates }) => updates.length > 0);
    for (const script of new Set(changed.map((result) => result.script))) {
      if (watch.hasChanged(script)) {
        tell(`${script} was not updated, as it has changed during the run`);
        process.exitCode = EXIT.FAILED;
        continue;
      }
      const updates = changed.flatMap((result) => (result.script === script ? result.updates : []));
      updateScript(script, updates);
      for (const { line, hint } of updates)
        console.log(
          printable(`updated ${script}, line ${line}${hint?.includes("error") ? `; note that ${hint}` : ""}`),
        );
    }
  }

  private reportCoverage(): void {
    const programs = new Map<string, LineHits>();
    for (const [path, hits] of this.results.flatMap(({ coverage }) => coverage)) {
      const name = relative(".", path);
      const total = programs.get(name) ?? new Map();
      addHits(total, hits);
      programs.set(name, total);
    }
    if (programs.size === 0) tell("there is no coverage to report: it counts the BASIC programs that scripts load");
    const records = [...programs].map(([path, hits]) => {
      console.log(printable(`${path}: ${describeCoverage(hits)}`));
      return lcovRecord(path, decodeText(readFileUpTo(path, MAX_HOST_FILE_SIZE) ?? new Uint8Array()).text, hits);
    });
    writeFileAndFolders(this.flags.lcov, records.join(""));
  }
}
