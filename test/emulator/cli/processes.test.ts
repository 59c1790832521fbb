// What needs a process of its own: threads, watching, and a terminal.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { m100 } from "../../support/home.js";
import { start } from "../../support/process.js";
import { folderWith } from "../../support/scratch.js";
import { MAIN, start as startInTerminal } from "../../support/terminal.js";

it("test reports in the scripts' order, from all its threads", async () => {
  const slow = (n) =>
    `test t${n}\nbasic\nline 1 A=SIN(A):GOTO 1\nline RUN\nwait 120s\n${n === 10 ? "timeout 1s\nexpect no\n" : ""}`;
  const names = Array.from({ length: 12 }, (_, n) => n);
  const { closed, output } = start([
    "test",
    folderWith({ "s.m100": names.map(slow).join("") })("s.m100"),
    "-v",
    "-j",
    "2",
  ]);
  expect(await closed).toEqual([1, null]);
  expect(output().match(/^(ok|FAIL) .*/gm)).toEqual(names.map((n) => (n === 10 ? "FAIL t10" : `ok   t${n}`)));
});

it("test --watch runs again when an included file is saved, and outlives a mistake", async () => {
  const script = "load P.BA\nline P.BA\ntimeout 1s\nexpect  2";
  const at = folderWith({ "P.BA": 'CLS\n#include "part"', part: "PRINT 1", "s.m100": script, new: "PRINT 2" });
  const { shows } = start(["test", at("s.m100"), "--watch"]);
  await shows(/0 passed, 1 failed/);
  renameSync(at("new"), at("part"));
  await shows(/1 passed, 0 failed/);
  writeFileSync(at("s.m100"), "bogus");
  await shows(/unknown directive.*\n.*waiting for a change/);
});

it("run --watch starts the saved program again in the terminal", async () => {
  const at = folderWith({ "P.BA": '1 PRINT"FIRST"' });
  const { shows } = startInTerminal("run", at("P.BA"), "--watch");
  await shows(/FIRST/);
  writeFileSync(at("P.BA"), "");
  await shows(/empty/);
  writeFileSync(at("P.BA"), "1 PRINT@200,7*11*13");
  await shows(/1001/);
});

it("--record writes a script that passes", async () => {
  const at = folderWith({ "P.BA": '1 INPUT"AGE";A:PRINT@200,A*1001' });
  const { type, ending, shows } = startInTerminal("run", at("P.BA"), "--record", at("s.m100"));
  await shows(/AGE/);
  type("42\r\x1dq");
  expect((await ending()).status).toBe(0);
  expect(readFileSync(at("s.m100"), "utf8")).toContain("| 42042");
  expect((await m100("test", at("s.m100"))).status).toBe(0);
});

it.runIf(process.platform === "linux")("a full disk and a folder that cannot be made are told plainly", () => {
  const full = openSync("/dev/full", "w");
  onTestFinished(() => closeSync(full));
  const run = (args, options) =>
    spawnSync(process.execPath, ["--import", "tsx", MAIN, ...args], { encoding: "utf8", timeout: 40_000, ...options });
  expect(run(["list", "MSTMND.BA"], { stdio: ["ignore", full, "pipe"] })).toMatchObject({
    status: 2,
    stderr: "m100: cannot write the output: the disk is full\n",
  });
  expect(run(["files", "games"], { env: { ...process.env, M100_HOME: "/proc/none/m100" } })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^m100: cannot save the machine in .*\n$/),
  });
});
