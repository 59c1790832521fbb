import type { Speaker } from "../board/peripherals.js";
import type { Device } from "../machine/devices.js";
import type { Machine } from "../machine/machine.js";
import { Sampler } from "./sampler.js";

/** A square wave at full scale is harsh. */
export const VOLUME = 0.25;
/** At full speed the machine makes sound faster than it can be played. What would be later than this is left out. */
const LONGEST_QUEUE = 0.3;
/** After its last change the beeper is sampled for this long, so that short rests keep their length. */
const TAIL_SECONDS = 0.25;

/** The speaker has to be fed this often, even by a machine that is halted. */
const SOUNDING_FRAME_MS = 20;

/** Samples the beeper as it plays, for a front end's loudspeaker. */
export abstract class LiveSound implements Speaker, Device {
  readonly plugs = { speaker: this };
  private readonly sampler: Sampler;
  private period = 0;
  private level = false;
  private changedAt = -Infinity;
  private sampledTo = 0;
  /** The T-states that may still be sampled in this frame. */
  private room = 0;

  constructor(private readonly machine: Machine) {
    this.sampler = new Sampler(machine.board.clockRate, (samples) => this.enqueue(samples));
  }

  /** The seconds of sound that wait to be played, or undefined if nothing can be heard. */
  protected abstract get queued(): number | undefined;

  /** It must not keep the array. */
  protected abstract enqueue(samples: Int16Array): void;

  drive(period: number, level: boolean, now: number): void {
    if (this.isSounding(now)) this.sampleUpTo(now);
    else this.sampler.restAt(this.level);
    this.period = period;
    this.level = level;
    this.changedAt = this.sampledTo = now;
  }

  /** Sends what the machine has played since the last call to the loudspeaker. If more is to come, returns the ms to the next call. */
  play(): number | undefined {
    const { period } = this;
    const { now } = this.machine;
    const isSounding = this.isSounding(now);
    // A tone is cut at the end of a period, where it can go on without a click.
    if (isSounding) this.sampleUpTo(period > 0 ? now - ((now - this.sampledTo) % period) : now);
    this.sampler.flush();
    const { queued } = this;
    const isHeard = queued !== undefined;
    this.room = isHeard ? this.machine.tStates(LONGEST_QUEUE - queued) : 0;
    return isHeard && isSounding ? SOUNDING_FRAME_MS : undefined;
  }

  restore(): void {
    this.period = 0;
    this.changedAt = -Infinity;
    this.sampledTo = this.machine.now;
  }

  protected isSounding(now: number): boolean {
    return this.period > 0 || now - this.changedAt < this.machine.tStates(TAIL_SECONDS);
  }

  private sampleUpTo(time: number): void {
    const tStates = Math.min(time - this.sampledTo, this.room);
    this.sampledTo = time;
    if (tStates <= 0) return;
    this.room -= tStates;
    if (this.period > 0) this.sampler.addTone(this.period, tStates);
    else this.sampler.addLevel(this.level, tStates);
  }
}
