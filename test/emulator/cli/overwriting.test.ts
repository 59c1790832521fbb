import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { m100 } from "../../support/home.js";
import { folderWith } from "../../support/scratch.js";

const SOURCE = "10 END\n";

it.each([
  "run MSTMND --sound MINE.100",
  "run MINE --sound MINE",
  "run MINE --printer MINE",
  "run MSTMND MINE --printer-raw MINE",
  "run MSTMND --script MINE --tape-out MINE",
  "run MSTMND --tape-in MINE --printer MINE",
  "debug MINE --printer MINE",
  "debug MSTMND -x MINE --printer MINE",
  "MINE --printer MINE",
  "--sound MINE.100",
  "tokenize MINE -o MINE",
  "list MINE -o MINE",
])("m100 %s leaves the user's file alone", async (line) => {
  const files = { MINE: SOURCE, "MINE.100": SOURCE };
  const at = folderWith(files);
  const result = await m100(...line.split(" ").map((word) => (word in files ? at(word) : word)));
  expect(result).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/overwrite the input|names a script, program/),
  });
  for (const name of Object.keys(files)) expect(readFileSync(at(name), "utf8")).toBe(SOURCE);
});

it("a script exports over neither itself nor what it has loaded, but over its own export", async () => {
  const at = folderWith({
    "N.DO": "mine\n",
    "input.m100": "load N.DO\nexport N.DO",
    "self.m100": "load N.DO\nexport N.DO as self.m100",
    "own.m100": "load N.DO\nexport N.DO as out\ncompare N.DO with out\nexport N.DO as out",
  });
  for (const script of ["input.m100", "self.m100"]) {
    expect(await m100("test", at(script))).toMatchObject({ status: 2, stderr: expect.stringContaining("the input") });
  }
  expect(readFileSync(at("N.DO"), "utf8")).toBe("mine\n");
  expect((await m100("test", at("own.m100"))).status).toBe(0);
});

it("run --out leaves an input alone, and writes the rest", async () => {
  const program = '1 OPEN"N"FOR OUTPUT AS 1:CLOSE:OPEN"O"FOR OUTPUT AS 1:PRINT#1,"o";:CLOSE';
  const at = folderWith({ "P.BA": program, "N.DO": "mine\n" });
  expect((await m100("run", at("P.BA"), at("N.DO"), "--out", at("."))).status).toBe(2);
  expect(["N.DO", "O.DO"].map((name) => readFileSync(at(name), "utf8"))).toEqual(["mine\n", "o"]);
});

it("receive finds out before the transfer that it cannot write", async () => {
  const at = folderWith({ "folder/a": "" });
  const { status, stderr } = await m100("receive", at("folder"), "--force", "--device", at("none"));
  expect([status, stderr]).toEqual([2, expect.stringContaining("is a folder")]);
});
