/** Turns a recording into the lines of a script. */
import { secondsToTStates, T_STATES_PER_MS, T_STATES_PER_SECOND, T_STATES_PER_TICK } from "../board/scheduler.js";
import { HOLD_TIME } from "../machine/tasks.js";
import type { Deed } from "./recorder.js";
import { DEFAULT_TIMEOUT } from "./script-run.js";

/** A gap between keys in which the user has looked at the screen. */
const PAUSE = secondsToTStates(0.7);
const ENTER = "{ENTER}";
const HALF_TICK = T_STATES_PER_TICK / 2;
/** The typist acts on a tick at the end of the instruction that is under way. */
const LONGEST_INSTRUCTION = 18;

/** The time of the first tick that can see a key that goes down at `time`. */
function tickAfter(time: number): number {
  return Math.ceil((time - LONGEST_INSTRUCTION) / T_STATES_PER_TICK) * T_STATES_PER_TICK;
}

/** Spaces at the ends of a line are written by name, as editors drop them. */
function typing(keys: string): string {
  const text = keys.slice(0, -ENTER.length);
  if (keys.endsWith(ENTER) && /^[^{ ](?:[^{]*[^{ ])?$/.test(text)) return `line ${text}`;
  return `keys ${keys.replace(/^ | $/g, "{SPACE}")}`;
}

/**
 * A "tidy" script waits for screens, as one written by hand does. An "exact" one presses each key on the tick on which
 * the user did, which a program needs if it takes its random numbers from the clock or from the wait for a key.
 */
export function transcribe(deeds: readonly Deed[], startedAt: number, style: "tidy" | "exact"): string[] {
  const lines: string[] = [];
  let keys = "";
  let checked = "";
  let timeout = DEFAULT_TIMEOUT;
  /** Where an exact replay stands once the deed before is done. */
  let now = startedAt;
  let previous: Deed | undefined;
  const flush = (): void => {
    if (keys !== "") lines.push(typing(keys));
    keys = "";
  };
  const wait = (tStates: number): void => {
    const milliseconds = Math.round(tStates / T_STATES_PER_MS);
    if (milliseconds > 0) lines.push(`wait ${milliseconds}ms`);
  };

  for (const deed of deeds) {
    const gap = tickAfter(deed.start) - HALF_TICK - now;
    const followsEnter = previous?.text === ENTER;
    const hasLooked = !deed.isKey || gap >= PAUSE || followsEnter;
    const screen = hasLooked && (gap >= HOLD_TIME || deed.text === "") ? deed.screen : undefined;
    const block = screen?.map((row) => `|${row}`);
    const isNews = block !== undefined && `screen${block}` !== checked;
    if (hasLooked || (style === "exact" && gap >= 0)) flush();
    if (isNews && style === "tidy" && gap > timeout - PAUSE) {
      timeout = gap + DEFAULT_TIMEOUT;
      lines.push(`timeout ${Math.ceil(timeout / T_STATES_PER_SECOND)}s`);
    }
    if (style === "exact") wait(isNews ? gap - HOLD_TIME : gap);
    else if (hasLooked && !screen && gap >= PAUSE) wait(gap);
    if (isNews) {
      lines.push("screen", ...block);
      checked = `screen${block}`;
    }
    if (deed.isKey) keys += deed.text;
    else if (deed.text !== "") lines.push(deed.text);
    now = deed.isKey ? tickAfter(deed.end) + HALF_TICK : deed.end;
    previous = deed;
  }
  flush();
  return lines;
}
