// What a newcomer and a user of the installed package do, each in a folder of their own. It needs the npm registry.
import { execSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { afterAll, beforeAll, expect, it } from "vitest";
import { CACHE, compileBundle } from "../../tools/code-cache.js";
import { followPage } from "../support/pages.js";
import { HAS_PTY, spawnInTerminal } from "../support/pty.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const PLAY = "run MSTMND.BA --keys bnnbbbb";

let scratch = "";
let repository = "";
let tarball = "";

/** Runs a command as a user would, outside this npm and this vitest. Returns all that it printed. */
function shell(command, cwd, more = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|VITEST|NODE_ENV)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...more };
  env.PATH = env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter);
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
  const output = stripVTControlCharacters(stdout + stderr);
  expect(status, `${command}\n${output}`).toBe(0);
  return output;
}

const globalCommand = (prefix) => `"${join(prefix, process.platform === "win32" ? "" : "bin", "m100")}"`;

function newFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

function freshClone(name) {
  shell(`git clone --quiet "${repository}" ${name}`, scratch);
  return join(scratch, name);
}

// A repository of the work tree as it stands, committed or not.
beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "m100-package-"));
  repository = newFolder("repository");
  const files = execSync("git ls-files -z --cached --others --exclude-standard", { cwd: ROOT, encoding: "utf8" });
  for (const file of files.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  shell("git init --quiet && git add --all", repository);
  shell(
    "git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet -m test",
    repository,
  );

  const packed = newFolder("packed");
  shell(`npm pack --pack-destination "${packed}"`, freshClone("to-pack"));
  tarball = join(packed, readdirSync(packed)[0]);
}, 600_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true }), 600_000);

it("npm start works alone on a fresh clone", () => {
  expect(shell(`npm start -- ${PLAY}`, freshClone("to-start"))).toContain("1  bbbb");
});

it("npm test works alone on a fresh clone", () => {
  expect(shell("npm test -- test/emulator/index.test.ts", freshClone("to-test"))).toMatch(/Tests +\d+ passed/);
});

it("installs globally from the tarball, with working threads and types", () => {
  const prefix = newFolder("global");
  shell(`npm install --global --prefix "${prefix}" "${tarball}"`, prefix);
  const m100 = globalCommand(prefix);
  expect(shell(`${m100} ${PLAY}`, prefix)).toContain("1  bbbb");
  expect(shell(`${m100} test -j 2 "${join(ROOT, "test/conformance/cases/basic")}"`, prefix)).toMatch(
    /\d{3} passed, 0 failed/,
  );
  shell(`${m100} web --out site`, prefix);
  expect(readFileSync(join(prefix, "site/index.html"), "utf8")).toMatch(/<canvas id="lcd".*<script>/s);
  expect(readdirSync(prefix, { recursive: true }).some((name) => /m100.dist.emulator.index\.d\.ts$/.test(name))).toBe(
    true,
  );
});

it("comes with bytecode that this Node takes, and runs where it has none to take", () => {
  const project = newFolder("bytecode");
  shell(`npm init --yes && npm install "${tarball}"`, project);
  const folder = join(project, "node_modules/m100/dist/emulator/cli");
  expect(compileBundle(folder).cachedDataRejected).toBe(false);
  expect(shell(`node --max-lazy "${join(folder, "main.js")}" ${PLAY}`, project)).toContain("1  bbbb");
  rmSync(join(folder, CACHE));
  expect(shell(`npx m100 ${PLAY}`, project)).toContain("1  bbbb");
});

it.skipIf(!HAS_PTY)("shows a new machine in a terminal, and saves it with the games", async () => {
  const prefix = newFolder("terminal");
  shell(`npm install --global --prefix "${prefix}" "${tarball}"`, prefix);
  const home = { M100_HOME: join(prefix, "home") };
  const terminal = spawnInTerminal([join(prefix, "bin", "m100")], home);
  terminal.stdout.setEncoding("utf8").on("data", (text) => {
    if (text.includes("Quit")) terminal.stdin.write("\x1dq");
  });
  expect(await once(terminal, "close")).toEqual([0, null]);
  expect(readdirSync(home.M100_HOME)).toContain("machine.json");
  expect(shell(`${globalCommand(prefix)} files ls`, prefix, home)).toMatch(/MSTMND\.BA.*4 of 19 files/s);
});

it("installs globally from a git URL by the README's line, and says why an install without scripts cannot run", () => {
  const prefix = newFolder("global-from-git");
  const [line] = /^npm install .*git\+URL$/m.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
  const install = line.replace("git+URL", `--prefix "${prefix}" "git+${pathToFileURL(repository)}"`);
  shell(`${install} --ignore-scripts`, prefix);
  expect(shell(`${globalCommand(prefix)} ${PLAY} 2>&1 || echo failed`, prefix)).toMatch(/never built.*failed/s);
  shell(install, prefix, { npm_config_ignore_scripts: "true" });
  expect(shell(`${globalCommand(prefix)} ${PLAY}`, prefix)).toContain("1  bbbb");
});

it("installs globally from a git URL without --install-links too", () => {
  const prefix = newFolder("global-unlinked");
  shell(`npm install --global --allow-git=all --prefix "${prefix}" "git+${pathToFileURL(repository)}"`, prefix);
  expect(shell(`${globalCommand(prefix)} ${PLAY}`, prefix)).toContain("1  bbbb");
});

it("installs from a git URL, and runs without its optional package", () => {
  const project = newFolder("from-git");
  shell(`npm init --yes && npm install --allow-git=all --omit=optional "git+${pathToFileURL(repository)}"`, project);
  expect(shell(`npx m100 ${PLAY}`, project)).toContain("1  bbbb");
});

it.skipIf(process.platform === "win32")("docs/machine-code.md does what it says", async () => {
  const project = newFolder("machine-code");
  await followPage("machine-code.md", project, (commands) => shell(`set -e\n${commands}`, project, { M100: tarball }));
});

it.skipIf(process.platform === "win32")("docs/testing.md does what it says", async () => {
  const project = newFolder("tutorial");
  await followPage("testing.md", project, (commands) => shell(`set -e\n${commands}`, project, { M100: tarball }));
  expect(readFileSync(join(project, "results.xml"), "utf8")).toContain('tests="1" failures="0"');
});
