import { resolve } from "node:path";
import { expect, it } from "vitest";
import { withIncludes } from "../../../emulator/cli/inputs/includes.js";
import { folderWith } from "../../support/scratch.js";

it.each([
  { "main.asm": ' include "lib/a.inc"\n bogus', "lib/a.inc": ' include "b.inc"' },
  { "main.bas": 'CLS\n#include "lib/a.inc"', "lib/a.inc": '#include "b.inc"' },
])("finds what a source with a mistake includes, and what it lacks: %j", (files) => {
  const at = folderWith(files);
  const [main] = Object.keys(files);
  const found = withIncludes([at(main)]).map((path) => resolve(path));
  expect(found).toEqual(expect.arrayContaining([main, "lib/a.inc", "lib/b.inc"].map(at)));
});
