import type { Speaker } from "../board/peripherals.js";
import { secondsToTStates } from "../board/scheduler.js";
import type { Sampler } from "./sampler.js";

/** A machine may stand idle for hours, which nobody wants to hear. */
const LONGEST_SILENCE = secondsToTStates(5);
/** Before the first sound and after the last. */
const MARGIN = secondsToTStates(0.05);

/** Samples what the beeper plays. */
export class SoundRecorder implements Speaker {
  private period = 0;
  private level = false;
  private changedAt: number | undefined;

  constructor(private readonly sampler: Sampler) {}

  /** When the beeper last made a sound, as of `now`. */
  activeAt(now: number): number {
    return this.period > 0 ? now : (this.changedAt ?? 0);
  }

  drive(period: number, level: boolean, now: number): void {
    if (this.changedAt === undefined) {
      this.level = period > 0 || !level;
      this.sampler.restAt(this.level);
      this.sampler.addLevel(this.level, MARGIN);
    }
    this.sampleUpTo(now, LONGEST_SILENCE);
    this.period = period;
    this.level = level;
  }

  finish(now: number): void {
    if (this.changedAt !== undefined) this.sampleUpTo(now, MARGIN);
    this.sampler.flush();
  }

  private sampleUpTo(now: number, longestSilence: number): void {
    const elapsed = now - (this.changedAt ?? now);
    if (this.period > 0) this.sampler.addTone(this.period, elapsed);
    else this.sampler.addLevel(this.level, Math.min(elapsed, longestSilence));
    this.changedAt = now;
  }
}
