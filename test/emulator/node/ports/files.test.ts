// The ports that end in a file: printer, beeper and cassette.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { attachPorts } from "../../../../emulator/cli/options/port-options.js";
import { parseWav } from "../../../../emulator/devices/wav.js";
import { m100 } from "../../../support/home.js";
import { basicMachine, enter } from "../../../support/machine.js";
import { folderWith } from "../../../support/scratch.js";

const run = (program, ...args) => m100("run", folderWith({ "p.ba": program })("p.ba"), ...args);

/** The frequency and the length of the one tone in a file. */
function toneIn(path) {
  const { length, sample, sampleRate } = parseWav(readFileSync(path));
  const rises = Array.from({ length: length - 2 }, (_, at) => at).filter(
    (at) => sample(at + 2, 0) - sample(at, 0) > 0.4,
  );
  const starts = rises.filter((at, index) => index === 0 || at - rises[index - 1] > 2);
  const seconds = (starts.at(-1) - starts[0]) / sampleRate;
  return { hertz: (starts.length - 1) / seconds, seconds };
}

it("adds what is printed to a file, as text or as bytes", async () => {
  const at = folderWith({ text: "before\n" });
  const program = '1 LPRINT"é":LPRINT CHR$(27)"x"';
  await run(program, "--printer", at("text"));
  await run(program, "--printer-raw", at("raw"));
  expect(readFileSync(at("text"), "utf8")).toBe("before\né\n␛x\n");
  expect(readFileSync(at("raw"), "latin1")).toBe("\xbb\r\x1bx\r");
});

it.skipIf(!existsSync("/dev/full"))("reports a full disk once, and lets the program finish", async () => {
  const { status, stdout, stderr } = await run('1 LPRINT"abc":PRINT"done"', "--printer", "/dev/full");
  expect([status, stdout.slice(0, 4), stderr.match(/the disk is full/g).length]).toEqual([2, "done", 1]);
});

it.each([
  ["SOUND 5586,150", 440, 3],
  ["BEEP", 1006, 0.127],
])("writes %s as its tone, to its end", async (statement, hertz, seconds) => {
  const wav = folderWith()("sound.wav");
  await run(`1 ${statement}`, "--sound", wav);
  expect(toneIn(wav).hertz / hertz).toBeCloseTo(1, 1);
  expect(toneIn(wav).seconds / seconds).toBeCloseTo(1, 1);
});

it("adds each recording to the tape, and finds any of them again", async () => {
  const tape = folderWith()("tape.wav");
  await run('1 CSAVE"ONE"', "--tape-out", tape);
  await run('1 OPEN"CAS:TWO"FOR OUTPUT AS 1:FOR I=1 TO 99:PRINT#1,I:NEXT:CLOSE', "--tape-out", tape);
  const read = '1 OPEN"CAS:TWO"FOR INPUT AS 1:FOR I=1 TO 99:INPUT#1,A:S=S+A:NEXT:CLOSE:PRINT S';
  expect((await run(read, "--tape-in", tape)).stdout).toMatch(/^ 4950\nOk/);

  const machine = basicMachine();
  const told = [];
  await attachPorts(machine, { tapeIn: tape }, (message) => told.push(message));
  enter(machine, 'CLOAD"ONE"', "CLS");
  expect(enter(machine, 'CLOAD"ONE"', "LIST").slice(-6)).toEqual([
    "Skip :TWO",
    "Found:ONE",
    "Ok",
    "LIST",
    '1 CSAVE"ONE"',
    "Ok",
  ]);
  expect(told).toEqual([expect.stringContaining("again from the start")]);
});

it("adds to a tape whose recording was killed half way", async () => {
  const tape = folderWith()("tape.wav");
  await run('1 CSAVE"ONE"', "--tape-out", tape);
  appendFileSync(tape, readFileSync(tape).subarray(44, 50_045));
  await run('1 OPEN"CAS:TWO"FOR OUTPUT AS 1:PRINT#1,7:CLOSE', "--tape-out", tape);
  expect((await run('1 OPEN"CAS:TWO"FOR INPUT AS 1:INPUT#1,A:PRINT A', "--tape-in", tape)).stdout).toMatch(/^ 7\nOk/);
});

it("refuses a tape that is no recording, and records on nobody else's file", async () => {
  const other = folderWith({ other: "precious" })("other");
  expect(await run("1 END", "--tape-in", other)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a WAV"),
  });
  expect((await run('1 CSAVE"A"', "--tape-out", other)).status).toBe(2);
  expect(readFileSync(other, "utf8")).toBe("precious");
});
