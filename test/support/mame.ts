/** Runs a ROM image in MAME, headless. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const DRIVER_SCRIPT = fileURLToPath(new URL("mame.lua", import.meta.url));
const HEADLESS = "-noreadconfig -video none -sound none -nothrottle -skip_gameinfo".split(" ");

/** Undefined if it is not installed. Debian puts it in /usr/games. */
export const MAME = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"]
  .flatMap((folder) => [join(folder, "mame"), join(folder, "mame.exe")])
  .find(existsSync);

/** `steps` are calls of the functions in mame.lua. Returns the numbers of each line that `dump` or `speed` printed. */
export function runInMame(rom: Uint8Array, steps: readonly string[], ramK = 32): number[][] {
  if (!MAME) throw new Error("MAME is not installed");
  const folder = mkdtempSync(join(tmpdir(), "m100-mame-"));
  try {
    mkdirSync(join(folder, "trsm100"));
    writeFileSync(join(folder, "trsm100", "m100rom.m12"), rom);
    writeFileSync(join(folder, "steps.lua"), steps.join("\n"));
    const args = ["trsm100", ...HEADLESS, "-rompath", ".", "-ramsize", `${ramK}K`, "-autoboot_script", DRIVER_SCRIPT];
    const env = { ...process.env, M100_STEPS: "steps.lua" };
    const ran = spawnSync(MAME, args, { cwd: folder, env, encoding: "utf8", timeout: 180_000, killSignal: "SIGKILL" });
    if (ran.status !== 0) throw new Error(`MAME failed:\n${ran.stdout}${ran.stderr}`);
    return [...ran.stdout.matchAll(/^(?:bytes|speed) (.*)/gm)].map(([, numbers]) => numbers.split(" ").map(Number));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
