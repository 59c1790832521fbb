import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { m100 } from "../../support/home.js";
import { folderWith } from "../../support/scratch.js";

const SOURCE = "10 END\n";

it.each([
  "run MSTMND --sound MINE.100",
  "run MINE --sound MINE",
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

it("receive finds out before the transfer that it cannot write", async () => {
  const at = folderWith({ "folder/a": "" });
  const { status, stderr } = await m100("receive", at("folder"), "--force", "--device", at("none"));
  expect([status, stderr]).toEqual([2, expect.stringContaining("is a folder")]);
});
