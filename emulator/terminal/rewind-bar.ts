import type { Lookback } from "../runtime/rewind.js";
import { cancels, type Dialog } from "./dialogs.js";

const STEPS_BY_KEY: Readonly<Record<string, number>> = { LEFT: -1, w: -1, RIGHT: 1, UP: -10, DOWN: 10 };
const LONGEST_BAR = 41;
const KEYS = "[[← →]] 1 s  [[↑ ↓]] 10 s  [[Enter]] play  [[Esc]]";

/** Shows the machine as it was, a step back at first, until the user goes on from there or from the present. */
export function rewindBar(look: Lookback): Dialog {
  look.place--;
  return {
    machine: look.shown,
    get title(): string {
      return `Rewind: ${look.when}`;
    },
    rows(width) {
      const length = Math.min(LONGEST_BAR, width);
      const past = Math.round((length * look.place) / Math.max(1, look.last));
      return ["█".repeat(past).padEnd(length, "░"), length < LONGEST_BAR ? KEYS : `${KEYS} cancel`];
    },
    handle(event) {
      if (cancels(event)) return void look.cancel();
      if ("key" in event && event.key === "ENTER") return void look.accept();
      if ("key" in event && event.key in STEPS_BY_KEY) look.place += STEPS_BY_KEY[event.key];
      return "stays";
    },
  };
}
