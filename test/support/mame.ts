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

/** One of MAME's machines, and the files that it wants in its folder. */
export interface MameMachine {
  readonly driver: string;
  readonly files: Readonly<Record<string, Uint8Array>>;
  readonly ramK: number;
}

/** As `runMameMachine`, on a Model 100. */
export function runInMame(rom: Uint8Array, steps: readonly string[], ramK = 32): number[][] {
  return runMameMachine({ driver: "trsm100", files: { "m100rom.m12": rom }, ramK }, steps);
}

/** `steps` are calls of the functions in mame.lua. Returns the numbers of each line that they printed. */
export function runMameMachine({ driver, files, ramK }: MameMachine, steps: readonly string[]): number[][] {
  if (!MAME) throw new Error("MAME is not installed");
  const folder = mkdtempSync(join(tmpdir(), "m100-mame-"));
  try {
    mkdirSync(join(folder, driver));
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, driver, name), bytes);
    writeFileSync(join(folder, "steps.lua"), steps.join("\n"));
    const args = [driver, ...HEADLESS, "-rompath", ".", "-ramsize", `${ramK}K`, "-autoboot_script", DRIVER_SCRIPT];
    const env = { ...process.env, M100_STEPS: "steps.lua" };
    const ran = spawnSync(MAME, args, {
      cwd: folder,
      env,
      encoding: "utf8",
      maxBuffer: 1 << 24,
      timeout: 180_000,
      killSignal: "SIGKILL",
    });
    if (ran.status !== 0) throw new Error(`MAME failed:\n${ran.stdout}${ran.stderr}`);
    return [...ran.stdout.matchAll(/^(?:bytes|speed) (.*)/gm)].map(([, numbers]) => numbers.split(" ").map(Number));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
