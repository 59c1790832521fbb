import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { folderWith } from "../support/scratch.js";

const NEOVIM = process.env.NVIM_PROGRAM ?? "nvim";
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const hasClient = spawnSync(NEOVIM, ["--clean", "--headless", "+lua os.exit(vim.lsp.config and 0 or 1)"]).status === 0;

it.skipIf(!hasClient)("Neovim, set up as the manual says, shows mistakes, follows a label and renames it", () => {
  const path = folderWith({
    "init.lua": /```lua\n([^`]*)```/.exec(readFileSync(inProject("docs/writing.md"), "utf8"))[1],
    "bin/m100": `#!/bin/sh\nexec "${process.execPath}" "${inProject("tools/start.js")}" "$@"\n`,
    "game.bas": 'CLS\n  PRINT "a";LEN(1): GOSUB @show\n  END\n@show: RETURN\n',
    "code.asm": "  org 60000\n  jmp nowhere\n",
  });
  chmodSync(path("bin/m100"), 0o755);
  const { stdout, stderr } = spawnSync(
    NEOVIM,
    ["-u", "init.lua", "-n", "-i", "NONE", "-l", inProject("test/support/neovim.lua")],
    {
      cwd: path("."),
      env: { ...process.env, PATH: path("bin") + delimiter + process.env.PATH, XDG_STATE_HOME: path("state") },
      encoding: "utf8",
    },
  );
  expect(stdout, stderr).not.toBe("");
  expect(JSON.parse(stdout)).toEqual({
    atFirst: ["2:17 LEN needs a string here, not a number"],
    definition: "@show: RETURN",
    renamed: ["CLS", '  PRINT "é";LEN("a"): GOSUB @draw', "  END", "@draw: RETURN"],
    assembly: [expect.stringMatching(/^2:7 .*nowhere/)],
  });
});
