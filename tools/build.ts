// Builds what the package ships, in dist/: the library, the command, the free ROM, a new machine and the browser page.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stockNewMachine } from "../emulator/cli/files/own-machine.js";
import { freeRom } from "../emulator/node/rom.js";
import { SavedMachine } from "../emulator/node/saved-machine.js";
import { STARTER_FILE } from "../emulator/node/starter.js";
import { encodeSave } from "../emulator/runtime/saving/format.js";
import { refreshRom } from "../roms-free/cache.js";
import { buildPage } from "./build-page.js";
import { bundleCommand, bundleLibrary } from "./bundle.js";

const compilerManifest = createRequire(import.meta.url).resolve("typescript/package.json");
const compiler = join(dirname(compilerManifest), JSON.parse(readFileSync(compilerManifest, "utf8")).bin.tsc);

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [compiler, "--project", "tools/tsconfig.build.json"], { stdio: "inherit" });
await bundleLibrary("dist/emulator");
await bundleCommand("dist/emulator/cli");
chmodSync("dist/emulator/cli/main.js", 0o755);
copyFileSync(await refreshRom(), "dist/free-rom.json");
await buildPage("dist/web");

const path = fileURLToPath(STARTER_FILE);
const starter = await SavedMachine.open({ machine: { rom: freeRom().image }, path, access: "reader", report() {} });
stockNewMachine(starter.machine);
writeFileSync(path, encodeSave(starter.toSave()));
