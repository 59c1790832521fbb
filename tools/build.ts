// Builds what the package ships, in dist/: the library, the command, the free ROM, the games and the browser page.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fullName } from "../emulator/host/files/index.js";
import { bundledGames, TOKENIZED_GAMES } from "../emulator/node/host-files.js";
import { refreshRom } from "../roms-free/cache.js";
import { buildPage } from "./build-page.js";
import { bundleCommand } from "./bundle-command.js";

const compilerManifest = createRequire(import.meta.url).resolve("typescript/package.json");
const compiler = join(dirname(compilerManifest), JSON.parse(readFileSync(compilerManifest, "utf8")).bin.tsc);

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [compiler, "--project", "tools/tsconfig.build.json"], { stdio: "inherit" });
await bundleCommand("dist/emulator/cli");
chmodSync("dist/emulator/cli/main.js", 0o755);
copyFileSync(await refreshRom(), "dist/free-rom.json");
mkdirSync(TOKENIZED_GAMES);
for (const game of bundledGames()) writeFileSync(join(TOKENIZED_GAMES, fullName(game)), game.bytes);
await buildPage("dist/web");
