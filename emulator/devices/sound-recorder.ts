import type { Board } from "../board/board.js";
import type { Speaker } from "../board/peripherals.js";
import type { Device } from "../machine/devices.js";
import type { Sampler } from "./sampler.js";

/** A machine may stand idle for hours, which nobody wants to hear. */
const LONGEST_SILENCE_SECONDS = 5;
/** Before the first sound and after the last. */
const MARGIN_SECONDS = 0.05;

interface Tone {
  period: number;
  level: boolean;
}

/** Samples what the beeper plays. */
export class SoundRecorder implements Speaker, Device<Tone> {
  readonly plugs = { speaker: this };
  private period = 0;
  private level = false;
  private changedAt: number | undefined;

  constructor(
    private readonly board: Board,
    private readonly sampler: Sampler,
  ) {}

  get activeAt(): number {
    return this.period > 0 ? this.board.now : (this.changedAt ?? 0);
  }

  save(): Tone {
    return { period: this.period, level: this.level };
  }

  restore(tone: Tone = { period: 0, level: this.level }): void {
    Object.assign(this, tone);
    this.changedAt &&= this.board.now;
  }

  drive(period: number, level: boolean, now: number): void {
    if (this.changedAt === undefined) {
      this.level = period > 0 || !level;
      this.sampler.restAt(this.level);
      this.sampler.addLevel(this.level, this.board.tStates(MARGIN_SECONDS));
    }
    this.sampleUpTo(now, LONGEST_SILENCE_SECONDS);
    this.period = period;
    this.level = level;
  }

  finish(): void {
    if (this.changedAt !== undefined) this.sampleUpTo(this.board.now, MARGIN_SECONDS);
    this.sampler.flush();
  }

  private sampleUpTo(now: number, mostSilentSeconds: number): void {
    const elapsed = now - (this.changedAt ?? now);
    if (this.period > 0) this.sampler.addTone(this.period, elapsed);
    else this.sampler.addLevel(this.level, Math.min(elapsed, this.board.tStates(mostSilentSeconds)));
    this.changedAt = now;
  }
}
