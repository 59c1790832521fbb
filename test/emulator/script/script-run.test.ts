import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scriptHost } from "../../../emulator/cli/inputs/script-files.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { parseScript } from "../../../emulator/script/parse.js";
import { runTest } from "../../../emulator/script/run-test.js";
import { runScript, strictOptions } from "../../support/machine.js";
import { folderWith } from "../../support/scratch.js";

const WRITE_NOTE = 'line OPEN"N"FOR OUTPUT AS 1:?#1,"hi"';

describe("each check passes on what is there, and fails on anything else", () => {
  it.each([
    ["line ?6*7", "expect  42 ", "expect  43 ", "did not show"],
    ["line ?6*7", "absent  43", "absent  42", "did not go"],
    ["line ?6*7", "screen\n|Ok\n|?{*}7\n| 42\n|Ok", "screen\n|Ok\n|?6*7\n| 42", "the screen did not match"],
    ["line PSET(239,63)", "pixels 238 63 2 1\n|.#", "pixels 238 63 2 1\n|##", "the LCD did not match"],
    ['line CLS:?"a"CHR$(27)"p b"CHR$(27)"q"', "reverse\n|.##", "reverse\n|###", "reverse video did not"],
    ['line LPRINT"a "', "printer\n|a {0D}", "printer\n|a{0D}", "printer's output did not"],
    ['line OPEN"COM:98N1D"FOR OUTPUT AS 1:?#1,"a"', "sent\n|a", "sent", "serial output did not"],
    [`${WRITE_NOTE}:CLOSE`, "contents n.do\n|hi", "contents N.DO\n|ho", "N.DO did not match"],
    ['line 1 ?1\nline SAVE"P"', "contents P.BA\n|1 PRINT1", "contents Q.BA", "no file Q.BA"],
    [`${WRITE_NOTE}:CLOSE`, "compare N.DO with hi.txt", "compare N.DO with ho.txt", "did not match ho.txt"],
  ])("%j: %j", (steps, right, wrong, reason) => {
    const script = folderWith({ "hi.txt": "hi\n", "ho.txt": "ho\n" })("s.m100");
    runScript(`basic\n${steps}\n${right}`, script);
    expect(() => runScript(`basic\ntimeout 1s\n${steps}\n${wrong}`, script)).toThrow(reason);
  });
});

it("does not pass a check on what shows for less than 100 ms", () => {
  const flash = (turns) =>
    `basic\nline 1 ?@0,"X"+"Y":FOR I%=1 TO ${turns}:NEXT:?@0,"  ":FOR I=1 TO 99:NEXT:RUN\nline RUN\ntimeout 3s\nexpect XY`;
  expect(() => runScript(flash(50))).toThrow("the program has not ended: it is in line 1");
  runScript(flash(300));
});

it("gives up typing on a program that reads no keys, but BREAK gets through", () => {
  const loop = "basic\nline 1 GOTO 1\nline RUN\ntimeout 1s\n";
  expect(() => runScript(`${loop}keys ab`)).toThrow("line 5: keys ab\n  the machine did not read the keys");
  runScript(`${loop}keys a{BREAK}\nexpect Break in 1`);
});

it("shows the line, a BASIC error, and the rows that differ", () => {
  expect(() => runScript("test t\nbasic\ntimeout 1s\nline ?1/0\nscreen\n|Ok\n|?1/2")).toThrow(
    [
      "script, line 5: screen",
      "  the screen did not match within 1 s",
      "  the screen shows a BASIC error: ?/0 Error",
      "  wanted:",
      "    |Ok",
      "  > |?1/2",
      "  actual:",
      "    |Ok",
      "  > |?1/0",
      "        ^",
      "  > |?/0 Error",
      "  > |Ok",
    ].join("\n"),
  );
});

it("sets and freezes the clock", () => {
  runScript("clock 1983-12-31 23:59\nclock 1984-02-29\nbasic\nline ?DAY$;DATE$;TIME$\nexpect Wed02/29/8423:59:0");
  runScript("freeze-clock\nclock 12:30:15\nbasic\nwait 5s\nline ?DATE$;TIME$\nexpect 01/01/0012:30:15");
});

it("works the power switch and RESET", () => {
  runScript(`basic
line 1 A$=INPUT$(1):?"GOT "A$
line RUN
power off
pixels 0 0 6 1
|......
power on
keys x
expect GOT x
reset
expect Select:`);
});

it("loads files beside the script, and games by name, at the menu and at the prompt", () => {
  const code = Uint8Array.of(0x00, 0xe0, 6, 0, 0x00, 0xe0, 0x3e, 0x2a, 0x32, 0x80, 0xe0, 0xc9);
  const script = folderWith({ "a b.bas": '1 print "A"+"B"\n', "c.co": code })("s.m100");
  runScript("load MSTMND.BA\nexpect MSTMND.BA\nload a b.bas as P.BA\nline P.BA\nexpect AB", script);
  runScript('basic\nload a b.bas as T.DO\nline RUN"T"\nexpect AB\ncontents T.DO\n|1 print "A"+"B"', script);
  runScript('basic\nload c.co\nline RUNM"C"\nline ?HIMEM;PEEK(57472)\nexpect 57344  42', script);
  expect(() => runScript("basic\nline 1 GOTO 1\nline RUN\nload c.co", script)).toThrow("only be added at the menu");
});

it("exports a file, even one that is still open, and takes a picture", () => {
  const at = folderWith();
  runScript(
    `basic\n${WRITE_NOTE}\nexport N.DO as out/n.txt\npng out/lcd.png\nline ?#1,"on":?"still"+"open"\nexpect stillopen`,
    at("s"),
  );
  expect(readFileSync(at("out/n.txt"), "latin1")).toBe("hi\r\n");
  expect(existsSync(at("out/lcd.png"))).toBe(true);
});

it("finds a file equal to its own export, though loading that would change it", () => {
  const script = folderWith()("s.m100");
  const write = (codes) => `basic\nline OPEN"N"FOR OUTPUT AS 1:?#1,${codes}:CLOSE:?7*7\nexpect 49\ntimeout 1s`;
  runScript(`${write("CHR$(10)CHR$(195)CHR$(169)")}\nexport N.DO as n\ncompare N.DO with n`, script);
  expect(() => runScript(`${write("CHR$(10)")}\ncompare N.DO with n`, script)).toThrow("did not match n");
});

describe("hold", () => {
  it.each([0, 1, 2, 3])("keeps keys down together for just that long, with interrupts off too (phase %i)", (phase) => {
    // DI; MVI A,FFh; OUT B9h; XRA A; OUT BAh; then count in HL, 33 T-states a round, while SHIFT and CTRL are down.
    const code = [0xf3, 0x3e, 0xff, 0xd3, 0xb9, 0xaf, 0xd3, 0xba, 0x21, 0, 0];
    code.push(0xdb, 0xe8, 0xfe, 0xfc, 0xc2, 0x0b, 0xe0, 0x23, 0xdb, 0xe8, 0xfe, 0xfc, 0xca, 0x12, 0xe0);
    code.push(0x22, 0x30, 0xe0, 0xfb, 0xc9);
    runScript(`basic
line CLEAR 9,57344
line 1 FOR I=0 TO ${code.length - 1}:READ A:POKE 57344+I,A:NEXT:CALL 57344
line 2 PRINT "held";INT((PEEK(57392)+256*PEEK(57393))*33/24576+.5):DATA ${code}
line RUN
wait ${1000 + phase}ms
hold {SHIFT-a}{CTRL-b} 500ms
expect held 50`);
  });

  it("is a new press each time, and the ROM repeats a long one", () => {
    runScript("basic\nhold a 100ms\nhold a 100ms\nkeys b\nhold c 2s\nexpect aabcccc");
  });

  it.each(["hold a", "hold 5s", "hold {NOSUCH} 1s"])("refuses %s", (line) => {
    expect(() => runScript(line)).toThrow(/hold takes keys and a time|NOSUCH/);
  });
});

it.each(["basic\nline ?TIME$;RND(1)", "line BASIC"])("runs %j alike, whether or not it is the first test", (text) => {
  const setting = { options: { ...strictOptions() }, host: scriptHost("s", () => {}) };
  const [first, second] = [1, 2].map(() =>
    runTest(parseScript("s", text, MODEL_100)[0], setting).machine.board.snapshot(),
  );
  expect(second).toEqual(first);
});
