import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { it } from "vitest";
import { runScript } from "../../support/machine.js";

it("runs the programs.m100", () => {
  const path = fileURLToPath(new URL("programs.m100", import.meta.url));
  runScript(readFileSync(path, "utf8"), path);
});
