import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../programs/game.js";
import { m100 } from "../../support/home.js";
import { folderWith } from "../../support/scratch.js";

const GAME = `// counts to two
#include "lib/show.bas"

@Total_loop:
  N=N+1: GOSUB @show   ' not @this
  IF N<2 THEN @total_loop ELSE @end
@end:
`;
const SHOW = 'GOTO @remark\n@show: PRINT @N,"@x";N:RETURN\n@remark:\n';
const project = (more = {}) => folderWith({ "game.bas": GAME, "lib/show.bas": SHOW, ...more });

describe("source without line numbers", () => {
  it("gets ten times its row as a line's number, with labels and includes resolved", async () => {
    expect((await m100("list", project()("game.bas"))).stdout.split("\n")).toEqual([
      "30 GOTO 90",
      '40 PRINT @N,"@x";N:RETURN',
      "90 N=N+1: GOSUB 40   ' not @this",
      "100 IF N<2 THEN 90 ELSE 130",
      "130 REM",
      "",
    ]);
  });

  it("runs, also without a label, and with Windows line ends and a byte order mark", async () => {
    const path = project({ "plain.bas": '\ufeffFOR I=1 TO 2\r\n\tprint "row";I\r\nNEXT\r\n' });
    expect((await m100("run", path("game.bas"))).stdout).toContain("@x 2");
    expect((await m100("run", path("plain.bas"))).stdout).toContain("row 2");
  });

  it.each([
    ["GOTO @nowhere", "1:6: error: there is no label @nowhere"],
    ["@a:\n@A: CLS", "2:1: error: @A is already defined at"],
    ["@a:\n@b CLS", "2:1: error: a label ends with a colon"],
    ['#include "bad.bas"', "1:1: error: bad.bas includes itself"],
    ['#include "none.bas"', "none.bas: no such file"],
    ["#include <x>", 'write it as #include "FILE"'],
    ["@a:\nCLS\nCLS\nCLS\nCLS\n20 CLS", "6:1: error: this source has no line numbers"],
    [`CLS\nPRINT "${"x".repeat(250)}"`, "2:254: error: the line is too long"],
  ])("is refused with its place: %j", async (text, message) => {
    const path = folderWith({ "bad.bas": text })("bad.bas");
    expect(await m100("check", path)).toMatchObject({ status: 1, stdout: expect.stringContaining(message) });
    expect(await m100("tokenize", path)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/bad\.bas: line \d: /),
    });
  });
});

describe("m100 check", () => {
  it("shows each message with its row and a caret, and fails on an error", async () => {
    const path = project({ "lib/show.bas": `${SHOW}\tX=LEN(1)\x1b\nGOTO 10\n` });
    const { status, stdout } = await m100("check", path("game.bas"));
    expect(status).toBe(1);
    expect(stdout).toContain(
      `${path("lib/show.bas")}:4:8: error: LEN needs a string here, not a number\n  \tX=LEN(1)\n  \t      ^\n`,
    );
    expect(stdout).toContain("show.bas:5:6: error: this source has no line numbers: write a label");
  });

  it("fails on a warning only with --strict, and goes on after a file that cannot be read", async () => {
    const path = folderWith({ "a.bas": "10 PRINT A" });
    expect((await m100("check", path("a.bas"))).status).toBe(0);
    expect((await m100("check", "--strict", path("a.bas"))).status).toBe(1);
    expect(await m100("check", path("none.bas"), path("a.bas"))).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("warning"),
    });
  });

  it("passes the bundled games strictly", async () => {
    expect(await m100("check", "--strict", ...GAMES)).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });

  it("reads a tokenized program, and lists where things are used", async () => {
    const path = folderWith({ "a.bas": "10 DIM A(2):FOR I=1 TO 2\n20 A(I)=I:NEXT I:IF A(1) THEN 10" });
    await m100("tokenize", path("a.bas"), "-o", path("A.BA"));
    expect((await m100("check", "--xref", path("A.BA"))).stdout.replaceAll(path("A.BA"), "A.BA").split("\n")).toEqual([
      "Variables of A.BA, by line:",
      "  A()  set in 20; read in 20; named in 10",
      "  I    set in 10; read in 20; named in 20",
      "Lines of A.BA, by line:",
      "  10  used in 20",
      "",
    ]);
  });
});

describe("m100 renumber", () => {
  it("keeps the characters of the listing, also those that the machine lacks", async () => {
    const path = folderWith({ "a.bas": '1 print "é":goto 1 \'5 €\n' });
    expect((await m100("renumber", "--start", "100", path("a.bas"))).stdout).toBe('100 print "é":goto 100 \'5 €\n');
  });

  it("writes nothing after an error, and never over its input", async () => {
    const path = project({ "a.bas": "10 GOTO 5" });
    expect((await m100("renumber", "--labels", path("a.bas"), "-o", path("b.bas"))).status).toBe(1);
    expect(existsSync(path("b.bas"))).toBe(false);
    expect((await m100("renumber", path("game.bas"), "-o", path("lib/show.bas"))).stderr).toContain("would overwrite");
  });
});

describe("m100 tokenize --pack", () => {
  it("writes a program that runs, and a map to its rows", async () => {
    const path = project();
    await m100("tokenize", "--pack", path("game.bas"), "-o", path("GAME.BA"), "--map", path("game.map"));
    expect((await m100("run", path("GAME.BA"))).stdout).toContain("@x 2");
    expect(readFileSync(path("game.map"), "utf8").split("\n")[2]).toBe(`3 ${path("game.bas")}:5 ${path("game.bas")}:6`);
  });

  it("says what it declines, and with --strict fails", async () => {
    const path = folderWith({ "a.bas": "1 REM XX\n2 CALL 32775" })("a.bas");
    const [plain, packed] = [await m100("tokenize", path), await m100("tokenize", "--pack", path)];
    expect(packed).toMatchObject({ status: 0, bytes: plain.bytes, stderr: expect.stringMatching(/a\.bas:2: .*REM/) });
    expect(await m100("tokenize", "--pack", "--strict", path)).toMatchObject({ status: 1, stdout: "" });
  });

  it("leaves a tokenized program whose listing would be read otherwise", async () => {
    const bytes = Buffer.from("\x08\x80\x05\x00\xa3 \x00\x0e\x80\x07\x00\xb0\x00\x17\x80\x0a\x00TO\xdd1\x00", "latin1");
    expect(await m100("tokenize", "--pack", folderWith({ "A.BA": bytes })("A.BA"))).toMatchObject({ bytes });
  });
});
