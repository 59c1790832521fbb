/** The cassette recorder, whose tapes are WAV files. */

import { about } from "../../common/catching.js";
import { InputError } from "../../common/input-error.js";
import { Cassette } from "../../devices/cassette.js";
import { SAMPLE_RATE, Sampler } from "../../devices/sampler.js";
import { type Tape, tapeFrom } from "../../devices/tape.js";
import { parseWav, wavData, wavHeader } from "../../devices/wav.js";
import { printable } from "../../files/index.js";
import type { Runtime } from "../../runtime/runtime.js";
import { onClick, onPick } from "../actions.js";
import { byId } from "../elements.js";
import { notify } from "../notices.js";
import { download, readUpTo } from "../transfer.js";

const LARGEST_WAV_MB = 256;
const LONGEST_RECORDING_MINUTES = 30;

async function readTape(file: File, clockRate: number): Promise<Tape> {
  const limit = LARGEST_WAV_MB * 2 ** 20;
  if (file.size > limit) throw new InputError(`${file.name}: the page takes tapes of up to ${LARGEST_WAV_MB} MB`);
  const bytes = await readUpTo(file, limit);
  return about(file.name, () => tapeFrom(parseWav(bytes), clockRate));
}

/** The tape that the machine records on, each file after the last. */
class Recording {
  readonly sampler: Sampler;
  private chunks: Uint8Array[] = [];
  private samples = 0;

  constructor(clockRate: number) {
    this.sampler = new Sampler(clockRate, (samples) => this.add(samples));
  }

  get seconds(): number {
    return Math.ceil(this.samples / SAMPLE_RATE);
  }

  save(): void {
    this.sampler.flush();
    download("tape.wav", wavHeader(this.samples * Int16Array.BYTES_PER_ELEMENT), ...this.chunks);
  }

  erase(): void {
    this.chunks = [];
    this.samples = 0;
  }

  private add(samples: Int16Array): void {
    if (this.seconds > LONGEST_RECORDING_MINUTES * 60) {
      notify(
        `The tape is full after ${LONGEST_RECORDING_MINUTES} minutes, and records no more. Save it, and erase it.`,
      );
    } else {
      this.chunks.push(wavData(samples));
      this.samples += samples.length;
    }
  }
}

export function connectCassette(runtime: Runtime): void {
  const { board, devices } = runtime.machine;
  const recording = new Recording(board.clockRate);
  let deck = devices.attach(new Cassette(board, undefined, recording.sampler, notify));
  const insert = (tape: Tape): void => {
    // CLOAD may be waiting already.
    const { motorOn } = deck.save();
    deck.setMotor(false, board.now);
    devices.detach(deck);
    deck = devices.attach(new Cassette(board, tape, recording.sampler, notify));
    deck.setMotor(motorOn, board.now);
  };
  onPick(byId("tape-load"), byId("tape-input"), async ([file]) => {
    const tape = await readTape(file, board.clockRate);
    runtime.act(() => insert(tape));
    byId("tape-name").textContent = printable(file.name);
  });
  onClick(byId("tape-save"), () => recording.save());
  onClick(byId("tape-erase"), () => recording.erase());
  let shown: number | undefined;
  runtime.onFrame(() => {
    if (recording.seconds === shown) return;
    shown = recording.seconds;
    byId("tape-length").textContent = `${shown} s`;
    for (const id of ["tape-save", "tape-erase"]) byId(id).toggleAttribute("disabled", shown === 0);
  });
}
