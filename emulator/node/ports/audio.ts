import type { Board } from "../../board/board.js";
import { InputError } from "../../common/input-error.js";
import { Cassette } from "../../devices/cassette.js";
import { SoundRecorder } from "../../devices/sound-recorder.js";
import { type Tape, tapeFrom } from "../../devices/tape.js";
import type { Port, Tell } from "./port.js";
import { readWav, WavFile } from "./wav-file.js";

export function recordSound(board: Board, path: string, tell: Tell): Port {
  const { sampler, file } = new WavFile(path, "replace", tell);
  const recorder = new SoundRecorder(sampler);
  const earlier = board.peripherals.speaker;
  board.peripherals.speaker = {
    drive(period, level, now) {
      recorder.drive(period, level, now);
      earlier?.drive(period, level, now);
    },
  };
  return {
    get activeAt() {
      return recorder.activeAt(board.now);
    },
    get hasFailed() {
      return file.hasFailed;
    },
    close() {
      recorder.finish(board.now);
      file.close();
    },
  };
}

function readTape(path: string): Tape {
  const tape = tapeFrom(readWav(path));
  if (tape.edges.length === 0) throw new InputError(`${path}: the recording is silent`);
  return tape;
}

/** Plays one WAV file and records on the end of another. */
export function attachCassette(board: Board, play: string | undefined, record: string | undefined, tell: Tell): Port {
  const tape = play === undefined ? undefined : readTape(play);
  const wav = record === undefined ? undefined : new WavFile(record, "append", tell);
  const cassette = new Cassette(tape, wav?.sampler, tell);
  board.peripherals.cassette = cassette;
  let activeAt = 0;
  return {
    get activeAt() {
      if (cassette.isAtWork) activeAt = board.now;
      return activeAt;
    },
    get hasFailed() {
      return wav?.file.hasFailed;
    },
    close() {
      cassette.setMotor(false, board.now);
      wav?.file.close();
    },
  };
}
