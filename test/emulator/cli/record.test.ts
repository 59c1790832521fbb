import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { Recording } from "../../../emulator/cli/terminal/record.js";
import { keyboardOf } from "../../../emulator/input/keyboard.js";
import { readHostFile } from "../../../emulator/node/host-files.js";
import { runScript, screen, strictOptions, typeAhead } from "../../support/machine.js";
import { folderWith } from "../../support/scratch.js";
import { secondsToTStates } from "../../support/time.js";

/** Each deed is keys, a pause in seconds, or a function of the machine. Returns the script's lines after the clock's. */
function record(program, ...deeds) {
  const at = folderWith({ "P.BA": program });
  const told = vi.spyOn(process.stderr, "write").mockImplementation(() => true);
  onTestFinished(() => told.mockRestore());
  const recording = new Recording(at("s.m100"), strictOptions(), [
    { path: at("P.BA"), file: readHostFile(at("P.BA")).file },
  ]);
  const { machine } = recording;
  recording.start();
  for (const deed of deeds) {
    if (typeof deed === "string") typeAhead(machine, deed);
    else if (typeof deed === "number") machine.run(secondsToTStates(deed));
    else deed(machine);
  }
  recording.finish();
  const text = readFileSync(at("s.m100"), "utf8");
  runScript(text, at("s.m100"));
  expect(text).toMatch(/^test s\nload P.BA\nclock 2000-01-01 00:00:0\d\npace fast\n/);
  return { lines: text.trimEnd().split("\n").slice(4), seen: screen(machine), told: told.mock.calls.join("") };
}

it("writes keys as lines, and a check wherever the user looked", () => {
  const { lines } = record(
    '1 INPUT"Name";A$:PRINT"Hi "A$',
    "P.BA{ENTER}",
    3,
    "A",
    0.2,
    "l",
    0.3,
    "{ENTER}",
    1,
    " {LEFT}",
    1,
  );
  expect(lines).toEqual([
    "line P.BA",
    "screen",
    "|Name?",
    "line Al",
    "screen",
    "|Name? Al",
    "|Hi Al",
    "|Ok",
    "keys {SPACE}{LEFT}",
  ]);
});

it("keeps the user's very timing for a program that counts while it waits", () => {
  const program = '1 I=I+1:IF INKEY$="" THEN 1\n2 PRINT I;TIME$:N=N+1:IF N<5 THEN 1';
  const { lines, seen, told } = record(
    program,
    0.377,
    "P.BA{ENTER}",
    2.113,
    "a",
    0.161,
    "bc",
    1.519,
    "d",
    0.05,
    "e",
    1,
  );
  expect(lines.slice(-6)).toEqual(seen.map((row) => `|${row}`));
  expect(lines.join()).toContain("wait ");
  expect(told).not.toContain("other screens");
});

it.each([0, 0.0013, 0.0027])("writes a held key, and replays one that a program times (%f s late)", (delay) => {
  const program = "1 IF PEEK(65431)=0 THEN 1\n2 I=I+1:IF PEEK(65431) THEN 2\n3 PRINT I\\8:I=0:GOTO 1";
  const down = (machine) => keyboardOf(machine).down("finger", ["SPACE"]);
  const up = (machine) => keyboardOf(machine).up("finger");
  const { lines, told } = record(program, "P.BA{ENTER}", 2 + delay, down, 0.5, up, 1, down, 0.8, up, 1);
  const times = lines.flatMap((line) => /^hold {SPACE} (\d+)ms$/.exec(line)?.[1] ?? []);
  expect(times.map((time) => Math.round(time / 10))).toEqual([50, 80]);
  expect(lines.pop()).toMatch(/^\| [1-9]/);
  expect(told).not.toContain("other screens");
});

it("writes a terminal's repeats as one held key, and keys that roll over one by one", () => {
  const repeats = Array(40)
    .fill([(machine) => keyboardOf(machine).tap(["LEFT"]), 0.03])
    .flat();
  const [a, b] = ["a", "b"].map((key) => (machine) => keyboardOf(machine).down(key, [key]));
  const allUp = (machine) => keyboardOf(machine).allUp();
  const { lines } = record("1 GOTO 1", "P.BA{ENTER}", 2, ...repeats, 2, a, 0.1, b, 0.1, allUp, 1);
  expect(lines.join("\n")).toMatch(/^hold {LEFT} \d{3,4}ms\n.*^hold a \d+ms\n.*^hold b /ms);
});

it("records the latches, the power switch and RESET", () => {
  const capsA = (machine) => [keyboardOf(machine).toggle("CAPS"), keyboardOf(machine).tap(["a"])];
  const [off, on, reset] = ["switchOff", "switchOn", "reset"].map(
    (control) =>
      ({ board }) =>
        board[control](),
  );
  const { lines, told } = record("1 PRINT INPUT$(1);:GOTO 1", "P.BA{ENTER}", 2, off, 1, on, 2, capsA, 1, reset, 2);
  expect(lines.filter((line) => /^(power|reset|keys)/.test(line))).toEqual([
    "power off",
    "power on",
    "keys {CAPS-a}",
    "reset",
  ]);
  expect(told).not.toContain("other screens");
});

it("says so if the replay differs, and still writes a script that passes", () => {
  const meddle = ({ memory }) => memory.fill(9, 50000, 50001);
  const { lines, told } = record("1 PRINT PEEK(50000)", meddle, "P.BA{ENTER}", 2);
  expect(lines.slice(-2)).toEqual(["| 0", "|Ok"]);
  expect(told).toContain("other screens");
});

it("replaces no file", () => {
  expect(() => new Recording(folderWith({ s: "" })("s"), strictOptions(), [])).toThrow("exists already");
});
