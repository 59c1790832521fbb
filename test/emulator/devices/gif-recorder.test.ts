import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect, it } from "vitest";
import { GifRecorder } from "../../../emulator/devices/gif-recorder.js";
import { m100 } from "../../support/home.js";
import { basicMachine, enter, typeAhead } from "../../support/machine.js";
import { folderWith } from "../../support/scratch.js";
import { secondsToTStates } from "../../support/time.js";

/** Each frame as a viewer shows it, in RGBA, with its delay. */
function play(bytes: Uint8Array) {
  const reader = new GifReader(bytes);
  const canvas = new Uint8Array(reader.width * reader.height * 4);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, canvas);
    return { rgba: Buffer.from(canvas), delay: reader.frameInfo(frame).delay };
  });
}

const dotsOf = (rgba) => Buffer.from(rgba.filter((_, at) => at % 4 === 0).map((red) => (red < 128 ? 1 : 0)));

it("shows at each 25th of a second what the LCD showed", () => {
  const machine = basicMachine();
  enter(machine, "1 LINE(RND(1)*240,RND(1)*64)-(RND(1)*240,RND(1)*64):IF RND(1)<.2 THEN PRINT 1:SOUND 0,9", "2 GOTO 1");
  typeAhead(machine, "RUN{ENTER}");
  const recorder = new GifRecorder(machine, 1);
  const start = machine.now;
  const seen = Array.from({ length: 75 }, (_, step) => {
    machine.board.runUntil(start + step * secondsToTStates(0.04));
    return Buffer.from(machine.lcd.pixels());
  });
  const frames = play(recorder.finish());
  const shown = frames.flatMap(({ rgba, delay }) => Array(delay / 4).fill(dotsOf(rgba)));
  expect(frames.length).toBeGreaterThan(20);
  expect(seen.findIndex((dots, step) => !dots.equals(shown[step]))).toBe(-1);
});

it("films on after the machine has gone back in time", () => {
  const machine = basicMachine();
  const earlier = machine.snapshot();
  const recorder = new GifRecorder(machine, 1);
  machine.run(secondsToTStates(4));
  machine.restore(earlier);
  machine.run(secondsToTStates(3));
  expect(play(recorder.finish()).reduce((sum, { delay }) => sum + delay, 0)).toBeGreaterThanOrEqual(700);
});

it("ends m100 run's GIF on the picture of its PNG", async () => {
  const at = folderWith({ "p.ba": "1 FOR I=1 TO 3:PRINT I:SOUND 0,9:NEXT" });
  await m100("run", at("p.ba"), "--gif", at("a.gif"), "--png", at("a.png"), "--png-scale", "2");
  const frames = play(readFileSync(at("a.gif")));
  expect(frames.length).toBeGreaterThan(3);
  expect(frames[frames.length - 1].rgba.equals(PNG.sync.read(readFileSync(at("a.png"))).data)).toBe(true);
});
