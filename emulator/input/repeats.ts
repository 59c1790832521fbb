import type { Chord } from "./keys.js";

/** The gaps, in seconds, at which a host repeats a key that is held, and the longest before it starts to. */
export const REPEAT_GAP = { shortest: 0.015, longest: 0.1 };
const LONGEST_FIRST_GAP = 1;

export interface Repeats {
  /** How many times in a row the chord has come again at the rate of a held key. */
  readonly count: number;
  /** Whether they began after a pause, as those of a held key do and the zeros of a number that a program sends do not. */
  readonly beganAfterPause: boolean;
}

/** Finds a held key in the taps of a terminal, which does not say when a key comes up. */
export class RepeatCounter {
  private last = { time: 0, keys: "" };
  private repeats: Repeats = { count: 0, beganAfterPause: false };

  note(chord: Chord, time: number): Repeats {
    const keys = chord.join();
    const gap = keys === this.last.keys ? time - this.last.time : Number.POSITIVE_INFINITY;
    this.last = { time, keys };
    if (gap > REPEAT_GAP.longest) this.repeats = { count: 0, beganAfterPause: gap <= LONGEST_FIRST_GAP };
    // Taps that arrive together may be repeats that the host has bunched, or text: they prove nothing either way.
    else if (gap >= REPEAT_GAP.shortest) this.repeats = { ...this.repeats, count: this.repeats.count + 1 };
    return this.repeats;
  }
}
