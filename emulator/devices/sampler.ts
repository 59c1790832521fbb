export const SAMPLE_RATE = 44_100;
/** A step from low to high is this many of the 32,767 that a sample can hold. */
const AMPLITUDE = 28_000;
/** Lets a level that is held die away within some 30 ms, as it does on a loudspeaker or a tape. */
const LEAK = 0.997;
const CHUNK_SAMPLES = 4096;

/** Turns a two-level signal into 16-bit samples. Each is the signal's mean, so edges keep their exact time. */
export class Sampler {
  private readonly chunk = new Int16Array(CHUNK_SAMPLES);
  private count = 0;
  /** Of the sample under way: the T-states so far, and those of them that were high. */
  private filled = 0;
  private high = 0;
  private restLevel = 0;

  /** `emit` must not keep the array that it is given. */
  constructor(
    private readonly clockRate: number,
    private readonly emit: (samples: Int16Array) => void,
    private readonly onFlush?: () => void,
  ) {}

  /** Takes `level` for silence, as if it had been held for long. */
  restAt(level: boolean): void {
    this.restLevel = level ? 1 : 0;
  }

  addLevel(level: boolean, tStates: number): void {
    this.add(tStates, (time) => (level ? time : 0));
  }

  /** A square wave, high half first. */
  addTone(period: number, tStates: number): void {
    const half = Math.ceil(period / 2);
    this.add(tStates, (time) => Math.floor(time / period) * half + Math.min(time % period, half));
  }

  /** For the end of a recording. */
  flush(): void {
    this.emitChunk();
    this.onFlush?.();
  }

  private emitChunk(): void {
    if (this.count > 0) this.emit(this.chunk.subarray(0, this.count));
    this.count = 0;
  }

  /** `highUpTo` gives how much of the first `time` T-states is high. */
  private add(tStates: number, highUpTo: (time: number) => number): void {
    const period = this.clockRate / SAMPLE_RATE;
    let done = 0;
    for (let end = period - this.filled; end <= tStates; end += period) {
      this.put((this.high + highUpTo(end) - highUpTo(done)) / period);
      this.filled = this.high = 0;
      done = end;
    }
    this.filled += tStates - done;
    this.high += highUpTo(tStates) - highUpTo(done);
  }

  private put(mean: number): void {
    this.chunk[this.count++] = Math.round((mean - this.restLevel) * AMPLITUDE);
    this.restLevel = mean + (this.restLevel - mean) * LEAK;
    if (this.count === CHUNK_SAMPLES) this.emitChunk();
  }
}
