import { expect, it } from "vitest";
import { modelNamed } from "../../../emulator/machine/family.js";
import { helpFor } from "../../../emulator/terminal/help.js";

it.each([
  ["m100", "PASTE CODE LABEL PRINT NUM PASTE LABEL PRINT"],
  ["m10", "PASTE LABEL PRINT NUM PASTE LABEL PRINT"],
  ["pc8201", "PASTE"],
])("the terminal's help names only the keys of the %s", (id, keys) => {
  const text = helpFor(modelNamed(id)).rows(80, 24).join("\n");
  expect(text.match(/PASTE|LABEL|PRINT|CODE|NUM/g).sort()).toEqual(keys.split(" ").sort());
});
