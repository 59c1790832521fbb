import { InvalidArgumentError, Option } from "commander";
import { capitalized, InputError } from "../../common/input-error.js";
import type { DateAndTime } from "../../machine/machine.js";
import { Watch } from "../../node/watch.js";
import { dateAndTimeOf } from "../../runtime/host-clock.js";
import { parseClock } from "../../script/clock.js";
import { LONGEST_SECONDS, parseDuration } from "../../script/directives.js";
import { EXIT, tell } from "../output.js";

export interface ScriptFlags {
  /** Asked at each start, as `now` moves on. */
  clock?: () => Partial<DateAndTime>;
  watch?: boolean;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function parseClockFlag(text: string): ScriptFlags["clock"] {
  if (text === "now") return () => dateAndTimeOf(new Date());
  try {
    const setting = parseClock(text);
    return () => setting;
  } catch (error) {
    // So that commander names the option.
    throw error instanceof InputError ? new InvalidArgumentError(`${capitalized(error.message)}.`) : error;
  }
}

function parseTime(text: string): number {
  try {
    return parseDuration(text.endsWith("s") ? text : `${text}s`);
  } catch {
    throw new InvalidArgumentError(`Give seconds up to ${LONGEST_SECONDS}, such as 60 or 0.5.`);
  }
}

export function timeOption(flags: string, description: string, seconds: number): Option {
  return new Option(flags, description).argParser(parseTime).default(seconds);
}

export const SCRIPT_OPTIONS: readonly Option[] = [
  new Option(
    "--clock <time>",
    'start with the clock at "1983-03-29 13:04:05", at a date or a time, or at "now"',
  ).argParser(parseClockFlag),
  new Option("--watch", "start again whenever one of the files is saved"),
];

/** Does `job` now, and again each time that a file changes which it has added to the watch, until Ctrl-C. */
export async function repeatOnChange(job: (watch: Watch) => Promise<void>): Promise<never> {
  for (;;) {
    const watch = new Watch();
    process.exitCode = EXIT.DONE;
    await job(watch).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      tell(error);
    });
    tell("waiting for a change; Ctrl-C ends this");
    await watch.changed({ ref: true });
    console.log();
  }
}
