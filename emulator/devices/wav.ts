/** The WAV format. */
import { InputError } from "../common/input-error.js";
import { SAMPLE_RATE } from "./sampler.js";

export const WAV_HEADER_SIZE = 44;
const CHUNK_HEADER_SIZE = 8;
const PCM = 1;
const FLOAT = 3;
const EXTENSIBLE = 0xfffe;
const LOWEST_RATE = 6000;
const HIGHEST_RATE = 768_000;
const MOST_CHUNKS = 1000;
/** How much of the file is held at a time. */
const WINDOW_SIZE = 0x10000;

/** As much of an array as a file on a disk can offer too. */
export interface Bytes {
  readonly length: number;
  subarray(start: number, end: number): Uint8Array;
}

export interface Recording {
  readonly sampleRate: number;
  readonly channels: number;
  /** Samples in each channel. */
  readonly length: number;
  /** From -1 to 1. It is quick if they are taken in order. */
  sample(index: number, channel: number): number;
}

type SampleReader = (view: DataView, at: number) => number;

const finite = (value: number): number => (Number.isFinite(value) ? value : 0);

/** By format and bytes a sample. */
const READERS: ReadonlyMap<string, SampleReader> = new Map<string, SampleReader>([
  [`${PCM} 1`, (view, at) => (view.getUint8(at) - 0x80) / 0x80],
  [`${PCM} 2`, (view, at) => view.getInt16(at, true) / 2 ** 15],
  [`${PCM} 3`, (view, at) => ((view.getInt16(at + 1, true) << 8) | view.getUint8(at)) / 2 ** 23],
  [`${PCM} 4`, (view, at) => view.getInt32(at, true) / 2 ** 31],
  [`${FLOAT} 4`, (view, at) => finite(view.getFloat32(at, true))],
  [`${FLOAT} 8`, (view, at) => finite(view.getFloat64(at, true))],
]);

const tagAt = (bytes: Bytes, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

function viewOf(bytes: Bytes, start: number, size: number): DataView {
  const part = bytes.subarray(start, start + size);
  return new DataView(part.buffer, part.byteOffset, part.length);
}

function findChunk(bytes: Bytes, tag: string): { start: number; size: number } {
  for (let at = 12, count = 0; at + CHUNK_HEADER_SIZE <= bytes.length && count < MOST_CHUNKS; count++) {
    const size = viewOf(bytes, at + 4, 4).getUint32(0, true);
    const start = at + CHUNK_HEADER_SIZE;
    const rest = bytes.length - start;
    // A recorder that was cut off, or wrote to a pipe, leaves a size of 0 or one that is too large.
    if (tagAt(bytes, at) === tag) return { start, size: Math.min(size || rest, rest) };
    at = start + size + (size % 2);
  }
  throw new InputError(`the WAV file is damaged: it has no "${tag.trim()}" chunk`);
}

export function parseWav(bytes: Bytes): Recording {
  if (tagAt(bytes, 0) !== "RIFF" || tagAt(bytes, 8) !== "WAVE") throw new InputError("this is not a WAV file");
  const { start, size } = findChunk(bytes, "fmt ");
  const header = viewOf(bytes, start, Math.min(size, WINDOW_SIZE));
  if (header.byteLength < 16) throw new InputError("the WAV file is damaged: its header is cut short");
  const tag = header.getUint16(0, true);
  const format = tag === EXTENSIBLE && header.byteLength >= 26 ? header.getUint16(24, true) : tag;
  const channels = header.getUint16(2, true);
  const sampleRate = header.getUint32(4, true);
  const frameSize = header.getUint16(12, true);
  const sampleSize = frameSize / channels;
  const read = READERS.get(`${format} ${sampleSize}`);
  if (!read) throw new InputError("the WAV file is compressed or damaged: save it as PCM or floating point");
  if (sampleRate < LOWEST_RATE || sampleRate > HIGHEST_RATE) {
    throw new InputError(
      `the WAV file has ${sampleRate} samples a second; a tape needs ${LOWEST_RATE} to ${HIGHEST_RATE}`,
    );
  }
  const data = findChunk(bytes, "data");
  let window = viewOf(bytes, 0, 0);
  let windowStart = 0;
  const sample = (index: number, channel: number): number => {
    const at = data.start + index * frameSize + channel * sampleSize;
    if (at < windowStart || at + sampleSize > windowStart + window.byteLength) {
      window = viewOf(bytes, at, WINDOW_SIZE);
      windowStart = at;
    }
    return read(window, at - windowStart);
  };
  return { sampleRate, channels, length: Math.floor(data.size / frameSize), sample };
}

/** The header for `dataSize` bytes of what `Sampler` makes. */
export function wavHeader(dataSize: number): Uint8Array {
  const bytes = new Uint8Array(WAV_HEADER_SIZE);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  view.setUint32(4, WAV_HEADER_SIZE - CHUNK_HEADER_SIZE + dataSize, true);
  view.setUint32(16, 16, true); // The size of the format chunk.
  view.setUint16(20, PCM, true);
  view.setUint16(22, 1, true); // Channels.
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * 2, true); // Bytes a second.
  view.setUint16(32, 2, true); // Bytes a sample.
  view.setUint16(34, 16, true); // Bits a sample.
  view.setUint32(40, dataSize, true);
  return bytes;
}

export function wavData(samples: Int16Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(samples.byteLength));
  for (let index = 0; index < samples.length; index++) view.setInt16(index * 2, samples[index], true);
  return new Uint8Array(view.buffer);
}
