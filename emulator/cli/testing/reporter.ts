import { basename, join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { printable } from "../../files/index.js";
import { writeFileAndFolders } from "../../node/disk.js";
import type { Watch } from "../../node/watch.js";
import { addUp, describeCoverage, lcovRecord } from "../../script/coverage.js";
import { formatJunit } from "../../script/junit.js";
import { placeName } from "../../script/parse.js";
import { formatFailure } from "../../script/report.js";
import type { BlockUpdate } from "../../script/update.js";
import { updateScript } from "../inputs/script-files.js";
import { EXIT, tell } from "../output.js";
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

function refuseUpdate(what: string, reason: string): void {
  tell(`${what} was not updated, as ${reason}`);
  process.exitCode = EXIT.FAILED;
}

/** One for each block, though several tests may share it through `setup` or `include`. */
function agreedUpdates(file: string, updates: readonly BlockUpdate[]): BlockUpdate[] {
  return [...new Set(updates.map(({ line }) => line))].flatMap((line) => {
    const [first, ...others] = updates.filter((update) => update.line === line);
    if (others.every(({ rows }) => isDeepStrictEqual(rows, first.rows))) return first;
    refuseUpdate(placeName(file, { line }), "the tests that share it show different things");
    return [];
  });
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
    if (failure?.isMistake) tell(`${placeName(script, failure)}: ${failure.reason}`);
    else if (failure) {
      const picture = png
        ? `\n  picture: ${printable(this.savePicture(failure.included ?? script, failure.line, png))}`
        : "";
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
    const all = this.results.flatMap(({ script, updates }) =>
      updates.map((update) => ({ ...update, file: update.included ?? script })),
    );
    for (const file of new Set(all.map((update) => update.file))) {
      if (watch.hasChanged(file)) {
        refuseUpdate(file, "it has changed during the run");
        continue;
      }
      const updates = agreedUpdates(
        file,
        all.filter((update) => update.file === file),
      );
      updateScript(file, updates);
      for (const { line, hint } of updates)
        console.log(printable(`updated ${file}, line ${line}${hint?.includes("error") ? `; note that ${hint}` : ""}`));
    }
  }

  private reportCoverage(): void {
    const parts = this.results.flatMap(({ coverage }) => coverage);
    const files = addUp(parts.map((part) => ({ ...part, path: relative(".", part.path) })));
    if (files.length === 0) tell("there is no coverage to report: it counts the BASIC programs that scripts load");
    for (const file of files) console.log(describeCoverage(file));
    writeFileAndFolders(this.flags.lcov, files.map(lcovRecord).join(""));
  }
}
