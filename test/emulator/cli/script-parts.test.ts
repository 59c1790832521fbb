import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { m100 } from "../../support/home.js";
import { folderWith } from "../../support/scratch.js";

describe("setup and include", () => {
  it("start every test alike, with paths from the included file's folder, which is no test itself", async () => {
    const at = folderWith({
      "lib/P.BA": '1 INPUT A:PRINT "is";A*2',
      "lib/load.m100": "load P.BA\nload MSTMND.BA\n",
      "lib/start.m100": "include load.m100\nline P.BA\npng start.png\n",
      "s.m100": "setup\ninclude lib/start.m100\ntest a\nline 1\nexpect is 2\ntest b\nline 2\nexpect is 4\n",
    });
    expect((await m100("test", at(""), "-v")).stdout).toBe("ok   a\nok   b\n2 passed, 0 failed\n");
    expect(readFileSync(at("lib/start.png")).length).toBeGreaterThan(0);
  });

  it("leave steps before the first test a test of their own", async () => {
    const at = folderWith({ "s.m100": "basic\ntest a\nexpect Select:" });
    expect((await m100("test", at("s.m100"))).stdout).toBe("2 passed, 0 failed\n");
  });

  it.each([
    ["timeout 1s\nexpect never", 1, "part.m100, line 2: expect never"],
    ["\nbogus", 2, "part.m100, line 2: unknown directive"],
    ["load NONE.BA", 2, "part.m100, line 1: "],
    ["include none.m100", 2, "none.m100: no such file"],
    ["include s.m100", 2, "part.m100, line 1: s.m100 includes itself"],
    [`include many.m100\n`.repeat(60), 2, "at most 50000 directives"],
  ])("name the included file's line (%#)", async (part, status, message) => {
    const at = folderWith({ "s.m100": "include part.m100", "part.m100": part, "many.m100": "basic\n".repeat(1000) });
    const result = await m100("test", at("s.m100"));
    expect(result.stdout + result.stderr).toContain(message);
    expect(result.status).toBe(status);
  });

  it("have a shared block updated once, where it is written, unless the tests differ on it", async () => {
    const test = (text) => `test ${text}\nline ${text}\ninclude end.m100\n`;
    const at = folderWith({ "s.m100": `setup\nbasic\nscreen\n${test("A=1")}${test("A=1")}`, "end.m100": "screen\n" });
    expect((await m100("test", at("s.m100"), "-u")).status).toBe(0);
    expect(readFileSync(at("s.m100"), "utf8")).toContain("screen\n|Ok\ntest");
    expect(readFileSync(at("end.m100"), "utf8")).toBe("screen\n|Ok\n|A=1\n|Ok\n");

    const other = folderWith({ "s.m100": `setup\nbasic\n${test("A=1")}${test("A=2")}`, "end.m100": "screen\n" });
    const { status, stderr } = await m100("test", other("s.m100"), "-u");
    expect([status, readFileSync(other("end.m100"), "utf8")]).toEqual([1, "screen\n"]);
    expect(stderr).toContain("end.m100, line 1 was not updated");
  });
});

it("--clock now takes the host's local time", async () => {
  vi.setSystemTime(new Date(2031, 6, 4, 15, 16, 17));
  onTestFinished(() => void vi.useRealTimers());
  const at = folderWith({ "P.BA": "1 ?DAY$DATE$LEFT$(TIME$,5)" });
  expect((await m100("run", at("P.BA"), "--clock", "now")).stdout).toContain("Fri07/04/3115:16");
});

describe("the rows of a source", () => {
  const FILES = {
    "game.bas": '// A game\nGOSUB @sub\nPRINT "no"\nEND\n#include "lib/sub.bas"\n',
    "lib/sub.bas": "\n@sub:\n  PRINT 1/0\n  RETURN\n",
    "old.ba": "\n350 A=1\n360 A=)\n",
    "s.m100": "load game.bas\nline GAME.BA\ntimeout 1s\nexpect no\n",
    "steps.m100": "timeout 1s\nexpect no\n",
  };
  const AT_ROW = /sub\.bas:3: \?\/0 Error in 80\n +PRINT 1\/0\n/;

  it("are named at an error by run", async () => {
    const at = folderWith(FILES);
    expect((await m100("run", at("game.bas"))).stderr).toMatch(AT_ROW);
    expect((await m100("run", at("old.ba"), "--keys", "NEW{ENTER}")).stderr).toContain(
      "old.ba:3: ?SN Error in 360\n  360 A=)",
    );
    expect((await m100("run", at("game.bas"), "--script", at("steps.m100"))).stderr.split(AT_ROW)).toHaveLength(2);
  });

  it("are named at an error by test, and counted for each file", async () => {
    const at = folderWith(FILES);
    const { stdout } = await m100("test", at("s.m100"), "--lcov", at("lcov"));
    expect(stdout).toMatch(AT_ROW);
    expect(stdout).toMatch(
      /game\.bas: 1 of 3 rows ran \(33%\); never: 3-4\n.*sub\.bas: 1 of 2 rows ran \(50%\); never: 4/,
    );
    expect(readFileSync(at("lcov"), "utf8")).toMatch(
      /game\.bas\nDA:2,1\nDA:3,0\nDA:4,0\n.*sub\.bas\nDA:3,1\nDA:4,0\n/s,
    );
  });
});
