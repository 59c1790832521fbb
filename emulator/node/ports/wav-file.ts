import { closeSync, openSync, readSync, statSync } from "node:fs";
import { InputError } from "../../common/input-error.js";
import { Sampler } from "../../devices/sampler.js";
import { parseWav, type Recording, WAV_HEADER_SIZE, wavData, wavHeader } from "../../devices/wav.js";
import { onDisk, readFileUpTo } from "../disk.js";
import { OutputFile } from "./output-file.js";
import type { Tell } from "./port.js";

/** One side of a C90 tape, recorded in stereo at CD quality, takes under half of this. */
const LARGEST_WAV_GB = 1;
const LARGEST_WAV = LARGEST_WAV_GB * 2 ** 30;

export function readWav(path: string): Recording {
  const bytes = readFileUpTo(path, LARGEST_WAV);
  if (!bytes) throw new InputError(`${path}: a WAV file may have at most ${LARGEST_WAV_GB} GB`);
  try {
    return parseWav(bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** The bytes of samples in a file that `WavFile` wrote before; undefined if there is no file, or it is empty. */
function recordedSize(path: string): number | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (!size) return undefined;
  const header = Buffer.alloc(WAV_HEADER_SIZE);
  const descriptor = openSync(path, "r");
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  if (header.equals(wavHeader(size - WAV_HEADER_SIZE))) return size - WAV_HEADER_SIZE;
  throw new InputError(`${path} is not a recording of m100's, so nothing can be added to it: name a new file`);
}

/** Writes what its sampler makes. The header is kept right, so the file can be played at any moment. */
export class WavFile {
  readonly sampler = new Sampler((samples) => this.add(wavData(samples)));
  readonly file: OutputFile;
  private size: number;

  constructor(path: string, mode: "replace" | "append", tell: Tell) {
    const size = mode === "append" ? onDisk(path, () => recordedSize(path)) : undefined;
    this.file = new OutputFile(path, size === undefined ? "w" : "r+", tell);
    this.size = size ?? 0;
    this.file.write(wavHeader(this.size), 0);
  }

  private add(data: Uint8Array): void {
    if (WAV_HEADER_SIZE + this.size + data.length > LARGEST_WAV) this.file.fail(`it has reached ${LARGEST_WAV_GB} GB`);
    this.file.write(data, WAV_HEADER_SIZE + this.size);
    this.size += data.length;
    this.file.write(wavHeader(this.size), 0);
  }
}
