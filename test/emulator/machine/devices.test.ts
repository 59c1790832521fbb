import { describe, expect, it } from "vitest";
import { Cassette } from "../../../emulator/devices/cassette.js";
import { Sampler } from "../../../emulator/devices/sampler.js";
import { SerialLine } from "../../../emulator/devices/serial-line.js";
import { SoundRecorder } from "../../../emulator/devices/sound-recorder.js";
import { ScriptPorts } from "../../../emulator/script/ports.js";
import { basicMachine, enter, press, screen } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";

function lineTo(machine, connected = true) {
  const sent = [];
  const link = { connected, write: (byte) => sent.push(byte), opened() {}, setPaused() {} };
  return { line: machine.devices.attach(new SerialLine(machine, link)), sent };
}

describe("devices on one socket", () => {
  it("all hear what is sent", () => {
    const machine = basicMachine();
    const { sent } = lineTo(machine);
    const script = machine.devices.attach(new ScriptPorts(machine.board));
    enter(machine, 'OPEN"COM:98N1D"FOR OUTPUT AS 1:PRINT#1,"A";');
    expect([sent, script.sent.rows]).toEqual([[65], ["A"]]);
  });

  it("leave DSR down while one of them does, until that is detached", () => {
    const machine = basicMachine();
    const { line } = lineTo(machine, false);
    machine.devices.attach(new ScriptPorts(machine.board));
    enter(machine, 'OPEN"COM:98N1D"FOR INPUT AS 1');
    const readDsr = () => enter(machine, "CLS:?INP(187)AND 32")[0];
    expect(readDsr()).toBe(" 32");
    machine.devices.detach(line);
    expect(readDsr()).toBe(" 0");
  });
});

describe("after going back to a snapshot", () => {
  it("the serial line delivers at once", () => {
    const machine = basicMachine();
    const { line } = lineTo(machine);
    press(machine, 'CLS:OPEN"COM:98N1D"FOR INPUT AS 1:PRINT INPUT$(2,1){ENTER}');
    machine.run(secondsToTStates(1));
    const before = machine.snapshot();
    machine.run(secondsToTStates(30));
    machine.restore(before);
    line.push(Buffer.from("hi"));
    machine.run(secondsToTStates(0.3));
    expect(screen(machine)).toEqual(["hi", "Ok"]);
  });

  it("the tape stands where it stood", () => {
    const machine = basicMachine();
    const second = secondsToTStates(1);
    const tape = { edges: [2 * second, 4 * second], length: 100 * second };
    const cassette = machine.devices.attach(new Cassette(machine.board, tape, undefined, () => {}));
    enter(machine, "MOTOR ON");
    const before = machine.snapshot();
    const levels = () => [3, 3].map((seconds) => [machine.run(seconds * second), cassette.play(machine.now)][1]);
    expect(levels()).toEqual([true, false]);
    machine.restore(before);
    expect(levels()).toEqual([true, false]);
  });

  it("the sound goes on being recorded", () => {
    const machine = basicMachine();
    let samples = 0;
    const sampler = new Sampler(machine.board.clockRate, ({ length }) => (samples += length));
    const recorder = machine.devices.attach(new SoundRecorder(machine.board, sampler));
    const before = machine.snapshot();
    enter(machine, "FOR I=1 TO 9000:NEXT:SOUND 5586,50");
    machine.restore(before);
    const earlier = samples;
    enter(machine, "SOUND 5586,50");
    recorder.finish();
    expect((samples - earlier) / 44_100).toBeGreaterThan(1);
    expect((samples - earlier) / 44_100).toBeLessThan(3);
  });
});
