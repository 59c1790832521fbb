/** Turns a recording into the lines of a script. */
import { RELEASE_TICKS } from "../input/keyboard.js";
import type { Machine } from "../machine/machine.js";
import { HOLD_SECONDS } from "../machine/tasks.js";
import type { Deed } from "./recorder.js";
import { DEFAULT_TIMEOUT_SECONDS } from "./script-run.js";

/** A gap between keys in which the user has looked at the screen. */
const PAUSE_SECONDS = 0.7;
/** A finger stays on a key for less than this when it types. */
const SHORTEST_HOLD_SECONDS = 0.3;
const ENTER = "{ENTER}";
/** The typist acts on a tick at the end of the instruction that is under way. */
const LONGEST_INSTRUCTION = 18;

export type Style = "tidy" | "exact";

/** The time of the first tick that can see a key that goes down at `time`. */
function tickAfter(time: number, tick: number): number {
  return Math.ceil((time - LONGEST_INSTRUCTION) / tick) * tick;
}

/** Spaces at the ends of a line are written by name, as editors drop them. */
function typing(keys: string): string {
  const text = keys.slice(0, -ENTER.length);
  if (keys.endsWith(ENTER) && /^[^{ ](?:[^{]*[^{ ])?$/.test(text)) return `line ${text}`;
  return `keys ${keys.replace(/^ | $/g, "{SPACE}")}`;
}

/** For how long a replay holds the key, if it does not just tap it. */
function heldTime({ start, releasedAt }: Deed, style: Style, machine: Machine): number | undefined {
  const { tick } = machine.model;
  if (releasedAt === undefined || (style === "tidy" && machine.seconds(releasedAt - start) < SHORTEST_HOLD_SECONDS))
    return undefined;
  return tickAfter(releasedAt, tick) - tickAfter(start, tick);
}

/**
 * A "tidy" script waits for screens, as one written by hand does. An "exact" one presses each key on the tick on which
 * the user did, which a program needs if it takes its random numbers from the clock or from the wait for a key.
 */
export function transcribe(deeds: readonly Deed[], startedAt: number, style: Style, machine: Machine): string[] {
  const { tick } = machine.model;
  const milliseconds = (seconds: number): number => Math.round(1000 * seconds);
  const lines: string[] = [];
  let keys = "";
  let checked = "";
  let timeout = DEFAULT_TIMEOUT_SECONDS;
  /** Where an exact replay stands once the deed before is done. */
  let now = startedAt;
  let previous: Deed | undefined;
  const flush = (): void => {
    if (keys !== "") lines.push(typing(keys));
    keys = "";
  };
  const wait = (seconds: number): void => {
    if (milliseconds(seconds) > 0) lines.push(`wait ${milliseconds(seconds)}ms`);
  };

  for (const deed of deeds) {
    const gap = machine.seconds(tickAfter(deed.start, tick) - tick / 2 - now);
    const followsEnter = previous?.text === ENTER;
    const held = heldTime(deed, style, machine);
    const hasLooked = !deed.isKey || held !== undefined || gap >= PAUSE_SECONDS || followsEnter;
    const screen = hasLooked && (gap >= HOLD_SECONDS || deed.text === "") ? deed.screen : undefined;
    const block = screen?.map((row) => `|${row}`);
    const isNews = block !== undefined && `screen${block}` !== checked;
    if (hasLooked || (style === "exact" && gap >= 0)) flush();
    if (isNews && style === "tidy" && gap > timeout - PAUSE_SECONDS) {
      timeout = gap + DEFAULT_TIMEOUT_SECONDS;
      lines.push(`timeout ${Math.ceil(timeout)}s`);
    }
    if (style === "exact") wait(isNews ? gap - HOLD_SECONDS : gap);
    else if (hasLooked && !screen && gap >= PAUSE_SECONDS) wait(gap);
    if (isNews) {
      lines.push("screen", ...block);
      checked = `screen${block}`;
    }
    if (held !== undefined)
      lines.push(`hold ${deed.text.replace(/^ $/, "{SPACE}")} ${milliseconds(machine.seconds(held))}ms`);
    else if (deed.isKey) keys += deed.text;
    else if (deed.text !== "") lines.push(deed.text);
    if (held !== undefined) now = tickAfter(deed.start, tick) - tick / 2 + held + RELEASE_TICKS * tick;
    else now = deed.isKey ? tickAfter(deed.end, tick) + tick / 2 : deed.end;
    previous = deed;
  }
  flush();
  return lines;
}
