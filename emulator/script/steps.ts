import type { Rectangle } from "../board/lcd.js";
import type { Chord } from "../input/keys.js";
import type { DateAndTime, Pace } from "../machine/machine.js";
import type { Pattern } from "./notation.js";

/** What a block of rows is checked against. */
export type Subject =
  | { readonly kind: "screen" | "reverse" | "printer" | "sent" }
  | { readonly kind: "pixels"; readonly area: Rectangle }
  | { readonly kind: "contents"; readonly name: string };

/** What a directive asks for; "start" takes a new machine to its menu. Durations are in T-states. */
export type Action =
  | { readonly kind: "start" | "basic" | "freeze-clock" | "reset" }
  | { readonly kind: "type"; readonly chords: readonly Chord[] }
  | { readonly kind: "hold"; readonly keys: Chord; readonly seconds: number }
  | { readonly kind: "wait" | "timeout"; readonly seconds: number }
  | { readonly kind: "power"; readonly on: boolean }
  | { readonly kind: "pace"; readonly pace: Pace }
  | { readonly kind: "file"; readonly name: string; readonly bytes: Uint8Array }
  | { readonly kind: "load"; readonly path: string; readonly name: string | undefined }
  | { readonly kind: "export"; readonly name: string; readonly path: string }
  | { readonly kind: "png" | "disk"; readonly path: string }
  | { readonly kind: "receive"; readonly bytes: readonly number[] }
  | { readonly kind: "clock"; readonly setting: Partial<DateAndTime> }
  | { readonly kind: "expect" | "absent"; readonly pattern: Pattern }
  | { readonly kind: "compare"; readonly name: string; readonly path: string }
  | { readonly kind: "block"; readonly subject: Subject; readonly rows: readonly Pattern[] };

/** Where a directive is written. */
export interface ScriptPlace {
  /** The file, unless it is the script that is run. */
  readonly included?: string;
  readonly line: number;
}

export function isSamePlace(a: ScriptPlace, b: ScriptPlace): boolean {
  return a.line === b.line && a.included === b.included;
}

export interface Step extends ScriptPlace {
  /** The directive as it was written. */
  readonly source: string;
  readonly action: Action;
}

export interface Test extends ScriptPlace {
  /** Empty for the steps that come before any `test`. */
  readonly name: string;
  /** Those of the script's `setup`, and then its own. */
  readonly steps: Step[];
}
