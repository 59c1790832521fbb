/** What a user feels of the compiled package in a terminal: the wait for the menu, and the load while it is idle. */
import { execSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HAS_PTY, spawnInTerminal } from "../support/pty.js";

const LAUNCHES = 7;
const SETTLE_SECONDS = 3;
const IDLE_SECONDS = 20;
const CLOCK_TICKS_PER_SECOND = 100;
/** Braille dots, in which a window of this size draws the LCD's pixels. */
const PICTURE = /[\u2801-\u28ff]/;

function processorSeconds(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(system)) / CLOCK_TICKS_PER_SECOND;
}

/** Launches m100, and calls `measure` once it has drawn the LCD, with the seconds that this took. */
async function launch(home: string, measure: (seconds: number, pid: number) => unknown): Promise<void> {
  const terminal = spawnInTerminal([process.execPath, "dist/emulator/cli/main.js"], { M100_HOME: home });
  const closed = once(terminal, "close");
  const drawn = new Promise<number>((resolve, reject) => {
    terminal.stdout.setEncoding("utf8").on("data", (text) => PICTURE.test(text) && resolve(performance.now()));
    closed.then(() => reject(new Error("m100 ended before it drew the LCD")));
  });
  const [pid] = await once(terminal.stderr, "data");
  const start = performance.now();
  await measure(((await drawn) - start) / 1000, Number(`${pid}`));
  terminal.stdin.end();
  await closed;
}

async function medianLaunch(homeOf: (turn: number) => string): Promise<string> {
  const times: number[] = [];
  for (let turn = 0; turn < LAUNCHES; turn++) await launch(homeOf(turn), (seconds) => times.push(seconds));
  return `${times.sort((a, b) => a - b)[LAUNCHES >> 1].toFixed(2)} s`;
}

async function reportIdle(pid: number): Promise<void> {
  await sleep(SETTLE_SECONDS * 1000);
  const before = processorSeconds(pid);
  await sleep(IDLE_SECONDS * 1000);
  console.log(`Idle at the menu: ${((100 * (processorSeconds(pid) - before)) / IDLE_SECONDS).toFixed(1)}% of a core`);
}

export async function benchTerminal(): Promise<void> {
  if (!HAS_PTY || !existsSync("/proc")) return console.log("The terminal's figures need Linux with Python.");
  execSync("npm run prepare", { stdio: "ignore" });
  const folder = mkdtempSync(join(tmpdir(), "m100-bench-"));
  const home = (turn: number): string => join(folder, `${turn}`);
  try {
    console.log(`Launch to the menu, new machine: ${await medianLaunch(home)}`);
    console.log(`Launch to the menu, saved machine: ${await medianLaunch(() => home(0))}`);
    await launch(home(0), (_, pid) => reportIdle(pid));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
