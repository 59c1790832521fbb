import type { Speaker } from "../../board/peripherals.js";
import { secondsToTStates } from "../../board/scheduler.js";
import { SAMPLE_RATE, Sampler } from "../../devices/sampler.js";
import type { Device } from "../../machine/devices.js";
import type { Machine } from "../../machine/machine.js";

/** A square wave at full scale is harsh. */
const VOLUME = 0.25 / 0x8000;
/** Sound starts this many seconds late, so that a slow frame leaves no hole in it. */
const LEAD = 0.06;
/** At full speed the machine makes sound faster than it can be played. What would be later than this is left out. */
const LONGEST_QUEUE = 0.3;
/** After its last change the beeper is sampled for this long, so that short rests keep their length. */
const TAIL = secondsToTStates(0.25);

/** The speaker has to be fed this often, even by a machine that is halted. */
const SOUNDING_FRAME_MS = 20;

/** Plays the beeper. */
export class Sound implements Speaker, Device {
  readonly plugs = { speaker: this };
  isOn = true;
  private audio: AudioContext | undefined;
  private readonly sampler = new Sampler((samples) => this.enqueue(samples));
  private period = 0;
  private level = false;
  private changedAt = -Infinity;
  private sampledTo = 0;
  /** The T-states that may still be sampled in this frame. */
  private room = 0;
  /** When the samples that are queued end, in the audio's time. */
  private queueEnd = 0;

  constructor(private readonly machine: Machine) {
    // A browser lets a page make sound only once the user has touched it.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.wake(), { capture: true });
  }

  drive(period: number, level: boolean, now: number): void {
    if (this.isSounding(now)) this.sampleUpTo(now);
    else this.sampler.restAt(this.level);
    this.period = period;
    this.level = level;
    this.changedAt = this.sampledTo = now;
  }

  /** Sends what the machine has played since the last call to the loudspeaker. If more is to come, returns the ms to the next call. */
  play(): number | undefined {
    const { audio, period } = this;
    const { now } = this.machine;
    const isSounding = this.isSounding(now);
    // A tone is cut at the end of a period, where it can go on without a click.
    if (isSounding) this.sampleUpTo(period > 0 ? now - ((now - this.sampledTo) % period) : now);
    this.sampler.flush();
    const isHeard = this.isOn && audio?.state === "running";
    this.room = isHeard ? secondsToTStates(LONGEST_QUEUE - Math.max(0, this.queueEnd - audio.currentTime)) : 0;
    return isHeard && isSounding ? SOUNDING_FRAME_MS : undefined;
  }

  restore(): void {
    this.period = 0;
    this.changedAt = -Infinity;
    this.sampledTo = this.machine.now;
  }

  private wake(): void {
    if (!this.isOn || !globalThis.AudioContext) return;
    this.audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    if (this.audio.state !== "running") void this.audio.resume();
  }

  private isSounding(now: number): boolean {
    return this.period > 0 || now - this.changedAt < TAIL;
  }

  private sampleUpTo(time: number): void {
    const tStates = Math.min(time - this.sampledTo, this.room);
    this.sampledTo = time;
    if (tStates <= 0) return;
    this.room -= tStates;
    if (this.period > 0) this.sampler.addTone(this.period, tStates);
    else this.sampler.addLevel(this.level, tStates);
  }

  private enqueue(samples: Int16Array): void {
    const { audio } = this;
    if (!audio) return;
    const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(
      Float32Array.from(samples, (sample) => sample * VOLUME),
      0,
    );
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    // A start between two samples would blur the seams.
    if (this.queueEnd <= audio.currentTime)
      this.queueEnd = Math.ceil((audio.currentTime + LEAD) * SAMPLE_RATE) / SAMPLE_RATE;
    source.start(this.queueEnd);
    this.queueEnd += buffer.duration;
  }
}
