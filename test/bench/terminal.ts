/** What a user feels of the compiled package in a terminal: launch, the load while idle, keys and memory. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HAS_PTY, spawnInTerminal } from "../support/pty.js";
import { buildPackage, inScratchFolder, M100, median } from "./figures.js";

const LAUNCHES = 41;
const SETTLE_SECONDS = 3;
const IDLE_SECONDS = 20;
const CLOCK_TICKS_PER_SECOND = 100;
const KEYS = 31;
const HOURS = 24;

/** Braille dots, in which a window of this size draws the LCD's pixels. */
const PICTURE = /[\u2801-\u28ff]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is the terminal's bell
const BELL = /\x07/;
const FULL_SPEED_KEYS = "\x1df";

/** Shows no cursor, so that nothing is drawn but the key. */
const ECHO_PROGRAM = '10 CLS\n20 A$=INKEY$:IF A$="" THEN 20 ELSE PRINT @0,A$;:GOTO 20';
/** Works, prints and scrolls, and beeps as each hour of the clock begins. */
const DAY_PROGRAM = [
  "10 H$=LEFT$(TIME$,2)",
  "20 FOR I=1 TO 100:A$=STR$(SQR(I)):NEXT:PRINT TIME$;A$:IF LEFT$(TIME$,2)=H$ THEN 20",
  "30 BEEP:GOTO 10",
].join("\n");

interface Running {
  readonly pid: number;
  readonly launchSeconds: number;
  send(keys: string): void;
  /** Resolves to the next piece of output that matches. */
  output(pattern: RegExp): Promise<string>;
}

/** Launches m100, and calls `measure` once it has drawn the LCD. */
async function launch(home: string, args: string[], measure: (running: Running) => unknown): Promise<void> {
  const terminal = spawnInTerminal([...M100, ...args], { M100_HOME: home });
  const closed = once(terminal, "close");
  const output = (pattern: RegExp): Promise<string> =>
    new Promise((resolve, reject) => {
      const listen = (text: string): void => {
        if (!pattern.test(text)) return;
        terminal.stdout.off("data", listen);
        resolve(text);
      };
      terminal.stdout.setEncoding("utf8").on("data", listen);
      closed.then(() => reject(new Error(`m100 ended before it printed ${pattern}`)));
    });
  const drawn = output(PICTURE);
  const [pid] = await once(terminal.stderr, "data");
  const start = performance.now();
  await drawn;
  const launchSeconds = (performance.now() - start) / 1000;
  await measure({ pid: Number(`${pid}`), launchSeconds, send: (keys) => terminal.stdin.write(keys), output });
  terminal.stdin.end();
  await closed;
}

function processorSeconds(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(system)) / CLOCK_TICKS_PER_SECOND;
}

/** The resident memory: now, or at its peak. */
function megabytes(pid: number, field: "VmRSS" | "VmHWM" = "VmRSS"): string {
  const kilobytes = readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)?.[1];
  return `${((Number(kilobytes) * 1024) / 1e6).toFixed(0)} MB`;
}

async function medianLaunch(homeOf: (turn: number) => string): Promise<string> {
  const times: number[] = [];
  for (let turn = 0; turn < LAUNCHES; turn++) await launch(homeOf(turn), [], (m100) => times.push(m100.launchSeconds));
  return `${median(times).toFixed(2)} s`;
}

async function reportIdle({ pid }: Running): Promise<void> {
  await sleep(SETTLE_SECONDS * 1000);
  const before = processorSeconds(pid);
  await sleep(IDLE_SECONDS * 1000);
  const percent = (100 * (processorSeconds(pid) - before)) / IDLE_SECONDS;
  console.log(`Idle at the menu: ${percent.toFixed(1)}% of a core, ${megabytes(pid)}`);
}

/** The time includes the ROM's own: to find the key in the matrix, to run the program and to draw. */
async function reportKeys({ send, output }: Running): Promise<void> {
  await sleep(SETTLE_SECONDS * 1000);
  const times: number[] = [];
  const sizes: number[] = [];
  for (let key = 0; key < KEYS; key++) {
    await sleep(250 + 17 * key);
    const start = performance.now();
    send(key % 2 === 0 ? "M" : "o");
    sizes.push(Buffer.byteLength(await output(PICTURE)));
    times.push(performance.now() - start);
  }
  const [usual, worst] = [median(times), Math.max(...times)].map((time) => `${time.toFixed(0)} ms`);
  console.log(`From a key to its picture: ${usual}, at worst ${worst}; ${median(sizes)} bytes sent`);
}

async function reportDay({ pid, send, output }: Running): Promise<void> {
  send(FULL_SPEED_KEYS);
  const sizes: string[] = [];
  for (let hour = 0; hour <= HOURS; hour++) {
    await output(BELL);
    if (hour % 6 === 0) sizes.push(`${megabytes(pid)} at hour ${hour}`);
  }
  console.log(`Over a busy emulated day: ${sizes.join(", ")}; ${megabytes(pid, "VmHWM")} at most`);
}

/** The part of a launch that is not m100's. */
function medianNodeStart(): string {
  const times = Array.from({ length: LAUNCHES }, () => {
    const start = performance.now();
    execFileSync(process.execPath, ["--eval", ""]);
    return (performance.now() - start) / 1000;
  });
  return `${median(times).toFixed(2)} s`;
}

export async function benchTerminal(): Promise<void> {
  if (!HAS_PTY || !existsSync("/proc")) return console.log("The terminal's figures need Linux with Python.");
  buildPackage();
  await inScratchFolder(async (folder) => {
    const home = (turn: number): string => join(folder, `${turn}`);
    const run = (program: string): string[] => {
      writeFileSync(join(folder, "BENCH.BA"), program);
      return ["run", join(folder, "BENCH.BA")];
    };
    console.log(`Launch to the menu, new machine: ${await medianLaunch(home)}`);
    console.log(`Launch to the menu, saved machine: ${await medianLaunch(() => home(0))}`);
    console.log(`Node alone, from start to end: ${medianNodeStart()}`);
    await launch(home(0), [], reportIdle);
    await launch(home(0), run(ECHO_PROGRAM), reportKeys);
    await launch(home(0), run(DAY_PROGRAM), reportDay);
  });
}
