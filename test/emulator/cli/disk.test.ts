/** The ways in which a machine gets a drive. */
import { symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { machineOptions } from "../../../emulator/cli/options/machine-options.js";
import { Recording } from "../../../emulator/cli/terminal/record.js";
import { Model100 } from "../../../emulator/index.js";
import { m100 } from "../../support/home.js";
import { enter } from "../../support/machine.js";
import { folderWith } from "../../support/scratch.js";
import { contentsOf } from "../devices/disk/client.js";

const DISK = { "disk/game.bas": '10 PRINT "played"\n', "disk/LONG.DO": "x".repeat(5000) };
const WRITER = '1 OPEN"0:NEW"FOR OUTPUT AS 1:PRINT#1,"new":CLOSE:RUN"0:GAME"';

it("run --disk reads and changes the folder, and tells of names and refusals", async () => {
  const at = folderWith({ ...DISK, "W.BA": WRITER, "S.BA": '1 SAVE"0:A/B"' });
  const { stdout, stderr } = await m100("run", at("W.BA"), "--disk", at("disk"));
  expect([stdout, stderr]).toEqual([expect.stringContaining("played"), expect.stringContaining("game.bas is GAME.DO")]);
  expect(contentsOf(at("disk"))["NEW.DO"]).toBe("new\r\n");
  expect((await m100("run", at("S.BA"), "--disk", at("disk"))).stderr).toContain('"A/B.BA" is no name');
});

it("debug --disk has it too", async () => {
  const at = folderWith({ ...DISK, "W.BA": WRITER });
  await m100("debug", at("W.BA"), "--disk", at("disk"), "--batch", "-e", "continue 3");
  expect(contentsOf(at("disk"))["NEW.DO"]).toBe("new\r\n");
});

it("refuses a folder that is missing, and a second thing on the serial port", async () => {
  const at = folderWith({ ...DISK, "s.m100": "disk none" });
  const mistakes = [
    [["run", "MSTMND", "--disk", at("none")], "none: no such file or folder"],
    [["test", at("s.m100"), "--disk", at("disk/LONG.DO")], "LONG.DO: is not a folder"],
    [["test", at("s.m100")], "none: no such file or folder"],
    [["run", "MSTMND", "--disk", at("disk"), "--serial-listen", "0"], "cannot be used with"],
  ];
  for (const [args, cause] of mistakes) {
    const { status, stdout, stderr } = await m100(...args);
    expect([status, stdout + stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
});

it("gives each test a copy of its own", async () => {
  const steps = 'basic\nline KILL"0:LONG.DO":SAVE"0:NEW"\nline CLS:LFILES\nscreen\n|GAME  .DO NEW   .BA\n|Ok\n';
  const scripts = {
    "own.m100": `test a\ndisk other\ndisk disk\n${steps}test b\ndisk disk\n${steps}`,
    "plain.m100": steps,
  };
  const at = folderWith({ ...DISK, ...scripts, "other/A.DO": "" });
  if (process.platform !== "win32") symlinkSync(".", at("disk/loop"));
  const before = contentsOf(at(""));
  expect((await m100("test", at("own.m100"), "-j", "1")).stdout).toContain("2 passed, 0 failed");
  expect((await m100("test", at("plain.m100"), "--disk", at("disk"))).stdout).toContain("1 passed, 0 failed");
  expect(contentsOf(at(""))).toEqual(before);
});

it("records on a copy, and says so in the script", () => {
  const at = folderWith(DISK);
  const { machine } = new Recording(at("new.m100"), machineOptions({}), [], at("disk"));
  expect(enter(machine, "BASIC", 'CLS:KILL"0:LONG.DO":LFILES')).toEqual(["GAME  .DO", "Ok"]);
  expect(contentsOf(at(""))).toMatchObject({ ...DISK, "new.m100": "test new\ndisk disk\n" });
});

it("is an option of Model100, whose snapshots take in a transfer that is under way", () => {
  const at = folderWith(DISK);
  const machine = new Model100({ disk: at("disk") });
  machine.addFile("R.BA", '1 OPEN"0:LONG"FOR INPUT AS 1\n2 N=N+LEN(INPUT$(100,1)):IF EOF(1) THEN PRINT N ELSE 2');
  machine.type("R.BA{ENTER}");
  machine.run(1.03);
  const snapshot = machine.snapshot();
  for (let times = 0; times < 2; times++) {
    machine.waitForText(" 5000");
    machine.restore(snapshot);
  }
  const other = new Model100({ disk: at("disk") });
  other.restore(snapshot);
  other.waitForText("?IO Error in 2");
  expect(() => new Model100({ disk: at("none") })).toThrow("no such file or folder");
});
