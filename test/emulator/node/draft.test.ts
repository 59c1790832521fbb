import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeSync } from "node:fs";
import { expect, it } from "vitest";
import { writeFile } from "../../../emulator/node/disk.js";
import { Draft } from "../../../emulator/node/draft.js";
import { folderWith } from "../../support/scratch.js";

const isPosix = process.platform !== "win32";

it.each([
  ["commit", "new"],
  ["discard", "old"],
])("shows the old contents until %s, and leaves nothing beside the file", (ending, contents) => {
  const at = folderWith({ file: "old" });
  const draft = new Draft(at("file"));
  writeSync(draft.descriptor, "new");
  expect(readFileSync(at("file"), "utf8")).toBe("old");
  draft[ending]();
  expect(readFileSync(at("file"), "utf8")).toBe(contents);
  expect(readdirSync(at("."))).toEqual(["file"]);
});

it("writes a file whose name is as long as a name may be", () => {
  const path = folderWith()("n".repeat(255));
  writeFile(path, "new");
  expect(readFileSync(path, "utf8")).toBe("new");
});

it.runIf(isPosix)("keeps a file's permissions", () => {
  const path = folderWith({ file: "old" })("file");
  chmodSync(path, 0o760);
  writeFile(path, "new");
  expect(statSync(path).mode & 0o777).toBe(0o760);
});

it.runIf(isPosix).each(["file", "missing"])("writes through a link to %s", (target) => {
  const at = folderWith({ file: "old" });
  symlinkSync(target, at("link"));
  writeFile(at("link"), "new");
  expect(lstatSync(at("link")).isSymbolicLink()).toBe(true);
  expect(readFileSync(at(target), "utf8")).toBe("new");
});
