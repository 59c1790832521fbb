// Installs the dependencies if they are missing. It is JavaScript, as nothing that runs TypeScript may be there yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** An npm that runs this hands down its own settings, so the first three undo those. */
const FLAGS = "--global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund";

const root = new URL("../", import.meta.url);
const { dependencies, devDependencies } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const isInstalled = (name) => existsSync(new URL(`node_modules/${name}/package.json`, root));

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing dependencies...");
  // The shell finds npm.cmd on Windows. Standard output is kept clear for the command that follows.
  const { status } = spawnSync(`npm ci ${FLAGS}`, {
    cwd: root,
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}
