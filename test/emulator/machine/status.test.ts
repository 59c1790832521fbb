import { describe, expect, it } from "vitest";
import { m100 } from "../../support/home.js";
import { basicMachine, menuMachine, press, runScript } from "../../support/machine.js";
import { folderWith } from "../../support/scratch.js";
import { secondsToTStates } from "../../support/time.js";

const FAKE_MENU = 'PRINT@280,"Select: _              29638 Bytes free";';

/** All that the status is during a second, at many phases of the tick. */
function statuses(machine, keys) {
  press(machine, keys);
  machine.run(secondsToTStates(1));
  const seen = Array.from({ length: 300 }, () => {
    machine.run(8191);
    return JSON.stringify(machine.status);
  });
  return [...new Set(seen)].map((status) => JSON.parse(status));
}

describe("the status", () => {
  it.each([
    ["", { kind: "menu" }],
    ["BASIC{ENTER}", { kind: "prompt" }],
    ["BASIC{ENTER}MENU{ENTER}", { kind: "menu" }],
    ["TEXT{ENTER}A{ENTER}Select: tea{ENTER}Ok{ENTER}", { kind: "application", isWaiting: true }],
    ["TELCOM{ENTER}", { kind: "application", isWaiting: true }],
  ])("after %s at the menu", (keys, status) => {
    expect(statuses(menuMachine(), keys)).toEqual([status]);
  });

  it.each([
    ["10 PRINT 1{ENTER}", { kind: "prompt" }],
    ["CLEAR 0{ENTER}", { kind: "prompt" }],
    ["POKE 63056,128{ENTER}", { kind: "prompt" }],
    ["10 GOTO 10{ENTER}RUN{ENTER}", { kind: "running", line: 10 }],
    ["FOR I=1 TO 1E6:NEXT{ENTER}", { kind: "running" }],
    ["10 INPUT A{ENTER}RUN{ENTER}", { kind: "waiting", line: 10 }],
    ['10 PRINT "Ok":A$=INPUT$(1){ENTER}RUN{ENTER}', { kind: "waiting", line: 10 }],
    [`10 CLEAR 0:${FAKE_MENU}{ENTER}20 GOTO 20{ENTER}RUN{ENTER}`, { kind: "running", line: 20 }],
    ["10 NEXT{ENTER}RUN{ENTER}", { kind: "stopped", message: "?NF Error in 10" }],
    ["10 STOP{ENTER}RUN{ENTER}", { kind: "stopped", message: "Break in 10" }],
    ["10 MENU{ENTER}RUN{ENTER}", { kind: "menu" }],
    ["10 END{ENTER}EDIT{ENTER}", { kind: "application", isWaiting: true }],
    ["POKE 64704,243:POKE 64705,118:CALL 64704{ENTER}", { kind: "halted", address: 64705 }],
    ["POWER OFF{ENTER}", { kind: "off" }],
  ])("after %s in BASIC", (keys, status) => {
    expect(statuses(basicMachine(), keys)).toEqual([status]);
  });
});

it("lets a script load a file after a line has been entered", () => {
  const at = folderWith({ "X.BA": '1 PRINT "loaded"' });
  runScript('basic\nline 10 PRINT 1\nload X.BA\nline RUN\nexpect  1\nline RUN"X"\nexpect loaded', at("s.m100"));
});

describe("m100 run", () => {
  const run = (program, ...flags) => m100("run", folderWith({ "P.BA": program })("P.BA"), ...flags);

  it.each([
    ['10 CLEAR 0:PRINT "Select: 1 or 2"\n20 GOTO 20', 0, "seems to be waiting"],
    ["10 POKE 64704,243:POKE 64705,118:CALL 64704", 1, "halted for good: HLT at FCC1h"],
    ["10 GOSUB 10", 1, "?OM Error in 10"],
    ["10 FOR I=1 TO 9000:NEXT", 0, "back at its prompt"],
    ['10 IF INKEY$="" THEN 10', 0, "seems to be waiting"],
    ['10 X=RND(1):IF INKEY$="" THEN 10', 0, "seems to be waiting"],
    ["10 X=RND(1):GOTO 10", 0, "still running at the timeout"],
  ])("tells how %s ends", async (program, status, message) => {
    expect(await run(program, "--timeout", "20")).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });

  it("shows what a silent computation prints before it polls the keys, however long it takes", async () => {
    for (let turns = 1500; turns < 6000; turns += 350) {
      const { stdout } = await run(`10 FOR I=1 TO ${turns}:NEXT:PRINT "done"\n20 N=N+1:IF INKEY$="" THEN 20`);
      expect(stdout, `${turns}`).toContain("done");
    }
  });
});
