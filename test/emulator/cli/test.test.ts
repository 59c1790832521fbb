import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { m100 } from "../../support/home.js";
import { folderWith } from "../../support/scratch.js";

const PASSES = "test adds\nbasic\nline ?1+1\nexpect  2\n";
const FAILS = 'test a <b> & "c"\nbasic\ntimeout 1s\nexpect never\n';

describe("m100 test", () => {
  it("runs a folder's scripts in order, but not those of packages, and counts", async () => {
    const at = folderWith({ "b.m100": FAILS, "a/c.m100": PASSES, "node_modules/d.m100": FAILS });
    const { status, stdout } = await m100("test", at(""), "--verbose");
    expect(status).toBe(1);
    expect(stdout).toMatch(/^ok {3}adds\nFAIL a <b>.*b\.m100, line 4: expect never.*\n1 passed, 1 failed\n$/s);
    expect(await m100("test", at(""), "--filter", "ADD")).toMatchObject({ status: 0, stdout: "1 passed, 0 failed\n" });
  });

  it.each([
    [["missing.m100"], "missing.m100: no such file"],
    [["good.m100", "bad.m100"], "bad.m100, line 2: unknown directive"],
    [["loads.m100"], "loads.m100, line 1: "],
    [["huge.m100"], "at most 4 MB"],
    [["good.m100", "--rom", "good.m100"], "exactly 32768 bytes"],
    [["good.m100", "--filter=nothing"], 'no test has "nothing"'],
    [["good.m100", "--clock=25:00"], "There is no such date or time as 25:00."],
    [["--junit", "bad.m100", "good.m100"], "That names a script"],
    [["reads.m100", "--lcov", "data.txt"], "data.txt would overwrite the input"],
    [["good.m100", "--junit", "both", "--lcov", "both"], "both would overwrite another output"],
  ])("%j is status 2", async (args, message) => {
    const at = folderWith({
      "good.m100": PASSES,
      "bad.m100": "basic\nbogus",
      "loads.m100": "load NONE.BA",
      "reads.m100": "load data.txt",
      "data.txt": "data",
      "huge.m100": Buffer.alloc(4 * 2 ** 20 + 1),
    });
    const { status, stderr } = await m100("test", ...args.map((arg) => (arg.startsWith("-") ? arg : at(arg))));
    expect([status, stderr.match(/^m100: /gm)?.length]).toEqual([2, 1]);
    expect(stderr).toContain(message);
  });

  it("fails, and does not hang, on a Model 100's ROM that never shows a menu", async () => {
    const at = folderWith({ "s.m100": PASSES, rom: Buffer.alloc(0x8000, 0x76).fill("c3337d", 0, 3, "hex") });
    expect((await m100("test", at("s.m100"), "--rom", at("rom"))).stdout).toMatch(/did not start up.*\n {2}screen:/);
  });

  it("fails the export of a file that the program has not made, and names the error that stopped it", async () => {
    const at = folderWith({ "s.m100": "basic\nline\t?1/0\nexpect Error\nexport OUT.DO" });
    const { status, stdout } = await m100("test", at("s.m100"));
    expect(status).toBe(1);
    expect(stdout).toContain("has no file OUT.DO\n  the screen shows a BASIC error: ?/0 Error");
  });

  it("shows how far a single long test has got", async () => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 20_000));
    onTestFinished(() => clock.mockRestore());
    const at = folderWith({ "s.m100": "test long\nwait 70s" });
    expect((await m100("test", at("s.m100"))).stderr).toMatch(/0 of 1 tests done; long has run for 6\d s/);
  });

  it("does not update a script that has changed since it was read", async () => {
    const at = folderWith({
      "editor.m100": "file A.DO\n|saved meanwhile\nexport A.DO as s.m100",
      "s.m100": "timeout 1s\nscreen",
    });
    const { status, stderr } = await m100("test", at("."), "--update", "-j", "1");
    expect([status, readFileSync(at("s.m100"), "utf8")]).toEqual([1, "saved meanwhile\r\n"]);
    expect(stderr).toContain("was not updated");
  });

  it("starts each test afresh, at --clock and with --ram", async () => {
    const test = 'expect Mar 29,2083 Tue 13:04\nexpect  5062 Bytes\nbasic\nline 1 REM\nline TIME$="00:00:00"\n';
    const at = folderWith({ "s.m100": Buffer.from(`\ufefftest 1\n${test}test 2\n${test}`, "utf16le") });
    expect((await m100("test", at("s.m100"), "--clock", "1983-03-29 13:04", "--ram", "8")).stdout).toBe(
      "2 passed, 0 failed\n",
    );
  });

  it("writes JUnit's XML and a picture of each failure", async () => {
    const at = folderWith({ "s.m100": PASSES + FAILS });
    await m100("test", at("s.m100"), "--junit", at("out/j.xml"), "--png", at("out"));
    expect(readdirSync(at("out"))).toEqual(["j.xml", "s-8.png"]);
    const xml = readFileSync(at("out/j.xml"), "utf8");
    expect(xml).toContain('<testsuites name="m100" tests="2" failures="1" errors="0"');
    expect(xml).toMatch(
      /<testcase name="a &#60;b&#62; &#38; &#34;c&#34;".*\n *<failure message="the text did not show/,
    );
  });

  it.skipIf(process.platform === "win32")("keeps a path with a line end in it to one row of lcov", async () => {
    const at = folderWith({ "a\nSF:b/P.BA": "1 END", "a\nSF:b/s.m100": "load P.BA" });
    await m100("test", at("a\nSF:b"), "--lcov", at("lcov"));
    expect(readFileSync(at("lcov"), "utf8").match(/^SF:/gm)).toHaveLength(1);
  });

  it("counts the lines that ran over all tests, leaving out remarks and data", async () => {
    const program =
      '10 REM\n\n20 A$=INPUT$(1):ON VAL(A$) GOTO 50,60\n30 BEEP\n35 DATA "a:b"\n40 BEEP\n50 :RESTORE\n60 END\n70 DATA 1:BEEP\n';
    const test = (key) => `test ${key}\nload P.BA\nline P.BA\nkeys ${key}\nexpect Ok\n`;
    const at = folderWith({ "P.BA": program, "s.m100": test(1) + test(2) });
    const { stdout } = await m100("test", at("s.m100"), "--lcov", at("lcov"));
    expect(stdout).toMatch(/P\.BA: 3 of 6 lines ran \(50%\); never: 30-40, 70\n2 passed/);
    expect(readFileSync(at("lcov"), "utf8")).toMatch(
      /P\.BA\nDA:3,2\nDA:4,0\nDA:6,0\nDA:7,1\nDA:8,2\nDA:9,0\nLF:6\nLH:3\nend_of_record\n$/,
    );
  });
});

describe("--update", () => {
  const before =
    "# caf\xe9\ntest a\nbasic\nline ?1\nscreen\n|O{*}  \n# why\n|?2\nline CLS\nscreen\n|Ok\n|old\n\ntest b\nbasic\nline PSET(238,0)\npixels 238 0 2 1";
  const after =
    "# caf\xe9\ntest a\nbasic\nline ?1\nscreen\n|O{*}  \n# why\n|?1\n| 1\n|Ok\nline CLS\nscreen\n|Ok\n\ntest b\nbasic\nline PSET(238,0)\npixels 238 0 2 1\n|#.";

  it.each([
    ["Latin-1 with LF", (text) => Buffer.from(text, "latin1")],
    ["UTF-8 with a BOM and CR LF", (text) => Buffer.from(`\ufeff${text}\n`.replaceAll("\n", "\r\n"))],
    ["Windows-1252 with a final 1Ah", (text) => Buffer.from(`${text.replaceAll("line ", "line\xa0")}\x1a`, "latin1")],
    [
      "UTF-8 with no-break spaces",
      (text) => Buffer.from(text.replace("# why", "\xa0# why").replaceAll("test ", "test\xa0")),
    ],
    ["UTF-16 without a mark", (text) => Buffer.from(text, "utf16le")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("rewrites the rows that differ, and nothing else, in %s", async (_, encode) => {
    const at = folderWith({ "s.m100": encode(before) });
    const { status, stdout } = await m100("test", at("s.m100"), "--update");
    expect([status, stdout.match(/line \d+/g)]).toEqual([0, ["line 5", "line 10", "line 17"]]);
    expect(readFileSync(at("s.m100"), "latin1")).toBe(encode(after).toString("latin1"));
    expect((await m100("test", at("s.m100"))).status).toBe(0);
  });

  it("leaves a failing expect, and a screen that never stands still, as failures", async () => {
    const script = `${FAILS}test moving\nbasic\nline 1 I=I+1:?@0,I:GOTO 1\nline RUN\ntimeout 1s\nscreen\n|x\n`;
    const at = folderWith({ "s.m100": script });
    expect((await m100("test", at("s.m100"), "-u")).stdout).toContain("0 passed, 2 failed");
    expect(readFileSync(at("s.m100"), "utf8")).toBe(script);
  });
});
