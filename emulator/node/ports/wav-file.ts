import { fstatSync, readSync, statSync } from "node:fs";
import { about } from "../../common/catching.js";
import { InputError } from "../../common/input-error.js";
import { Sampler } from "../../devices/sampler.js";
import { type Tape, tapeFrom } from "../../devices/tape.js";
import { type Bytes, parseWav, WAV_HEADER_SIZE, wavData, wavHeader } from "../../devices/wav.js";
import { onDisk, readUpTo, withFile, writeFile } from "../disk.js";
import { OutputFile } from "./output-file.js";
import type { Tell } from "./port.js";

/** One side of a C90 tape, recorded in stereo at CD quality, takes under half of this. */
const LARGEST_WAV_GB = 1;
const LARGEST_WAV = LARGEST_WAV_GB * 2 ** 30;

/** A pipe cannot be read twice, so all that comes through it is held in memory. */
const LARGEST_PIPED_MB = 200;

function bytesOf(descriptor: number): Bytes {
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) {
    const bytes = readUpTo(descriptor, LARGEST_PIPED_MB * 2 ** 20);
    if (bytes) return bytes;
    throw new InputError(`a WAV that is no plain file may have at most ${LARGEST_PIPED_MB} MB`);
  }
  if (stats.size > LARGEST_WAV) throw new InputError(`a WAV file may have at most ${LARGEST_WAV_GB} GB`);
  const subarray = (start: number, end: number): Uint8Array => {
    const part = new Uint8Array(end - start);
    return part.subarray(0, readSync(descriptor, part, { position: start }));
  };
  return { length: stats.size, subarray };
}

/** The file is read a part at a time. */
export function readTape(path: string, clockRate: number): Tape {
  return withFile(path, (descriptor) => about(path, () => tapeFrom(parseWav(bytesOf(descriptor)), clockRate)));
}

/** Makes the file if there is none. Returns the bytes of samples in it, with those of a run that was killed. */
function prepareTape(path: string): number {
  if (!onDisk(path, () => statSync(path, { throwIfNoEntry: false }))?.size) {
    writeFile(path, wavHeader(0));
    return 0;
  }
  return withFile(path, (descriptor) => {
    const header = Buffer.alloc(WAV_HEADER_SIZE);
    readSync(descriptor, header);
    const stated = header.readUint32LE(WAV_HEADER_SIZE - 4);
    const held = fstatSync(descriptor).size - WAV_HEADER_SIZE;
    if (held >= 0 && header.equals(wavHeader(stated))) return held - (held % Int16Array.BYTES_PER_ELEMENT);
    throw new InputError(`${path} is not a recording of m100's, so nothing can be added to it: name a new file`);
  });
}

/** Writes what its sampler makes. The header takes in new samples once they are flushed, as when a tape stops. */
export class WavFile {
  readonly sampler: Sampler;
  readonly file: OutputFile;
  private size: number;

  constructor(path: string, mode: "replace" | "append", clockRate: number, tell: Tell) {
    this.sampler = new Sampler(
      clockRate,
      (samples) => this.add(wavData(samples)),
      () => this.writeHeader(),
    );
    this.size = mode === "append" ? prepareTape(path) : 0;
    this.file = new OutputFile(path, mode === "append" ? "update" : "replace", tell);
    this.writeHeader();
  }

  private add(data: Uint8Array): void {
    if (WAV_HEADER_SIZE + this.size + data.length > LARGEST_WAV) this.file.fail(`it has reached ${LARGEST_WAV_GB} GB`);
    this.file.write(data, WAV_HEADER_SIZE + this.size);
    this.size += data.length;
  }

  private writeHeader(): void {
    this.file.write(wavHeader(this.size), 0);
    this.file.markWhole();
  }
}
