import { LiveSound, VOLUME } from "../../devices/live-sound.js";
import { SAMPLE_RATE } from "../../devices/sampler.js";
import type { Machine } from "../../machine/machine.js";

const FULL_SCALE = 0x8000;
/** Sound starts this many seconds late, so that a slow frame leaves no hole in it. */
const LEAD = 0.06;

/** Plays the beeper. */
export class Sound extends LiveSound {
  isOn = true;
  private audio: AudioContext | undefined;
  /** When the samples that are queued end, in the audio's time. */
  private queueEnd = 0;

  constructor(machine: Machine) {
    super(machine);
    // A browser lets a page make sound only once the user has touched it.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.wake(), { capture: true });
  }

  private wake(): void {
    if (!this.isOn || !globalThis.AudioContext) return;
    this.audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    if (this.audio.state !== "running") void this.audio.resume();
  }

  protected override get queued(): number | undefined {
    const { audio } = this;
    return this.isOn && audio?.state === "running" ? Math.max(0, this.queueEnd - audio.currentTime) : undefined;
  }

  protected override enqueue(samples: Int16Array): void {
    const { audio } = this;
    if (!audio) return;
    const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(
      Float32Array.from(samples, (sample) => (sample * VOLUME) / FULL_SCALE),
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
