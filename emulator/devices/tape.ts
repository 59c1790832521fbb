/** Squares up a recording, as the amplifier and comparator between the cassette socket and SID do. */
import { InputError } from "../common/input-error.js";
import type { Recording } from "./wav.js";

/** The tones are 1200 and 2400 Hz. Hum and offset lie below this band, and hiss above it. */
const LOW_CUT_HZ = 150;
const HIGH_CUT_HZ = 6000;
/** An edge counts once the signal has passed this share of its recent peaks. */
const HYSTERESIS = 0.15;
const PEAK_MEMORY_SECONDS = 0.01;
/** Below this share of the loudest passage there is only noise. */
const NOISE_FLOOR = 0.06;
const LOUDNESS_WINDOW_SECONDS = 0.05;
/** A pause that parts two stretches of signal, which may be of opposite polarity. */
const GAP_SECONDS = 0.02;
/** Those of 58 minutes of the higher tone, which take 128 MB. */
const MOST_EDGES = 2 ** 24;
const TOO_LONG = "the recording has more signal, or noise, than an hour of tape: cut out the part that you need";

export interface Tape {
  /** T-states from the start of the tape, in order. SID is low at first, and changes at each. */
  readonly edges: ArrayLike<number>;
  readonly length: number;
}

/** For each channel, the greatest standard deviation over its windows. */
function loudness({ sampleRate, channels, length, sample }: Recording): number[] {
  const window = Math.ceil(sampleRate * LOUDNESS_WINDOW_SECONDS);
  const loudest = new Float64Array(channels);
  for (let start = 0; start + window <= length; start += window) {
    const [sums, squares] = [new Float64Array(channels), new Float64Array(channels)];
    for (let index = start; index < start + window; index++) {
      for (let channel = 0; channel < channels; channel++) {
        const value = sample(index, channel);
        sums[channel] += value;
        squares[channel] += value * value;
      }
    }
    loudest.set(
      loudest.map((most, channel) => Math.max(most, squares[channel] / window - (sums[channel] / window) ** 2)),
    );
  }
  return Array.from(loudest, Math.sqrt);
}

/** The zero crossings of the loudest channel, falling and rising by turns. */
function findCrossings(recording: Recording, clockRate: number): Float64Array {
  const { sampleRate, length, sample } = recording;
  const levels = loudness(recording);
  const loudest = levels.reduce((a, b) => Math.max(a, b));
  const channel = levels.indexOf(loudest);
  const follow = (hertz: number): number => 1 - Math.exp((-2 * Math.PI * hertz) / sampleRate);
  const [slow, fast] = [follow(LOW_CUT_HZ), follow(HIGH_CUT_HZ)];
  const peakDecay = Math.exp(-1 / (PEAK_MEMORY_SECONDS * sampleRate));

  const crossings = new Float64Array(Math.min(length, MOST_EDGES));
  let count = 0;
  let offset = length > 0 ? sample(0, channel) : 0;
  let smoothed = offset;
  let [previous, peak, crossing, side] = [0, 0, 0, 1];
  for (let index = 0; index < length; index++) {
    smoothed += (sample(index, channel) - smoothed) * fast;
    const value = smoothed - offset;
    offset += value * slow;
    peak = Math.max(Math.abs(value), peak * peakDecay);
    if (value * side < 0 && previous * side >= 0) crossing = index - value / (value - previous);
    if (-value * side > Math.max(peak * HYSTERESIS, loudest * NOISE_FLOOR)) {
      if (count === MOST_EDGES) throw new InputError(TOO_LONG);
      crossings[count++] = (crossing * clockRate) / sampleRate;
      side = -side;
    }
    previous = value;
  }
  return crossings.subarray(0, count);
}

/** How unequal the two halves of a cycle are, in all, if cycles start at `first` and every second crossing after it. */
function imbalance(crossings: Float64Array, first: number, end: number): number {
  let sum = 0;
  for (let index = first; index + 2 < end; index += 2) {
    sum += Math.abs(crossings[index + 2] - 2 * crossings[index + 1] + crossings[index]);
  }
  return sum;
}

/**
 * Recorders and sound cards invert the signal or not, but firmware needs SID high in the first half of each cycle.
 * A cycle's halves are equal, so each stretch is turned the way up that makes them most nearly so.
 */
export function tapeFrom(recording: Recording, clockRate: number): Tape {
  const crossings = findCrossings(recording, clockRate);
  let count = 0;
  for (let start = 0, end = 1; start < crossings.length; start = end++) {
    while (end < crossings.length && crossings[end] - crossings[end - 1] < GAP_SECONDS * clockRate) end++;
    // The two ways up must be judged on as many cycles each.
    const judged = end - ((end - start) % 2);
    const firstRise =
      imbalance(crossings, start, judged) <= imbalance(crossings, start + 1, judged) ? start : start + 1;
    const dropFirst = (firstRise - start + count) % 2;
    crossings.copyWithin(count, start + dropFirst, end);
    count += end - start - dropFirst;
  }
  if (count === 0) throw new InputError("the recording is silent");
  return {
    edges: crossings.subarray(0, count),
    length: (recording.length * clockRate) / recording.sampleRate,
  };
}
