import { Cassette } from "../../devices/cassette.js";
import { SoundRecorder } from "../../devices/sound-recorder.js";
import type { Machine } from "../../machine/machine.js";
import type { Port, Tell } from "./port.js";
import { readTape, WavFile } from "./wav-file.js";

export function recordSound({ board, devices }: Machine, path: string, tell: Tell): Port[] {
  const { sampler, file } = new WavFile(path, "replace", board.clockRate, tell);
  const recorder = devices.attach(new SoundRecorder(board, sampler));
  return [{ close: () => recorder.finish() }, file];
}

/** Plays one WAV file and records on the end of another. */
export function attachCassette(
  { board, devices }: Machine,
  play: string | undefined,
  record: string | undefined,
  tell: Tell,
): Port[] {
  const tape = play === undefined ? undefined : readTape(play, board.clockRate);
  const wav = record === undefined ? undefined : new WavFile(record, "append", board.clockRate, tell);
  const cassette = devices.attach(new Cassette(board, tape, wav?.sampler, tell));
  return wav ? [{ close: () => cassette.setMotor(false, board.now) }, wav.file] : [];
}
