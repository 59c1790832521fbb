import type { Chord } from "../host/keys.js";
import type { Pattern } from "./notation.js";

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a directive asks for. Durations are in T-states. */
export type Action =
  | { readonly kind: "basic" | "freeze-clock" | "reset" }
  | { readonly kind: "type"; readonly chords: readonly Chord[] }
  | { readonly kind: "wait" | "timeout"; readonly duration: number }
  | { readonly kind: "power"; readonly on: boolean }
  | { readonly kind: "file"; readonly name: string; readonly bytes: Uint8Array }
  | { readonly kind: "load"; readonly path: string; readonly name: string | undefined }
  | { readonly kind: "export"; readonly name: string; readonly path: string }
  | { readonly kind: "png"; readonly path: string }
  | { readonly kind: "receive"; readonly bytes: readonly number[] }
  | { readonly kind: "expect"; readonly pattern: Pattern }
  | { readonly kind: "screen" | "printer" | "sent"; readonly rows: readonly Pattern[] }
  | { readonly kind: "pixels"; readonly area: Rectangle; readonly rows: readonly Pattern[] };

export interface Step {
  readonly line: number;
  /** The directive as it was written. */
  readonly source: string;
  readonly action: Action;
}

export interface Test {
  /** Empty for the steps that come before any `test`. */
  readonly name: string;
  readonly line: number;
  readonly steps: Step[];
}
