/** Keeps the built ROM, in the form in which the emulator loads it, in step with its source. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROJECT_ROOT = fileURLToPath(new URL("../", import.meta.url));
const SOURCE_FOLDERS = ["basic", "roms-free", "emulator/asm", "emulator/cpu"];
const CACHE_FOLDER = join(PROJECT_ROOT, ".cache");
const ROM_FILE = join(CACHE_FOLDER, "free-rom.json");

/** Changes when a source file is touched, added or removed. */
function sourceStamp(): string {
  const hash = createHash("sha1");
  for (const folder of SOURCE_FOLDERS.map((name) => join(PROJECT_ROOT, name))) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      const { size, mtimeMs } = statSync(join(folder, name));
      hash.update(`${name} ${size} ${mtimeMs}\n`);
    }
  }
  return hash.digest("hex");
}

/** Builds the ROM if its source has changed since the last time, and returns the path of the result. */
export async function refreshRom(): Promise<string> {
  const stamp = sourceStamp();
  if (existsSync(ROM_FILE) && readFileSync(ROM_FILE, "utf8").startsWith(`{"stamp":"${stamp}"`)) return ROM_FILE;

  const { buildRom } = await import("./build.js");
  const { includeSource } = await import("./entry-points/include.js");
  const { ENTRY_POINTS } = await import("./entry-points/table.js");
  const rom = buildRom();
  const { image, symbols, jumps } = rom;
  const built = {
    stamp,
    image: Buffer.from(image).toString("base64"),
    entryPoints: ENTRY_POINTS.map(({ address }) => address),
    jumps,
    symbols: Object.fromEntries(symbols),
    include: includeSource(),
  };
  // Several processes may build at once, and none may read half a file.
  const draft = `${ROM_FILE}.${process.pid}`;
  mkdirSync(CACHE_FOLDER, { recursive: true });
  writeFileSync(draft, JSON.stringify(built));
  renameSync(draft, ROM_FILE);
  return ROM_FILE;
}
