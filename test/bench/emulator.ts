/** The emulator's full speed beside MAME's, on the same endless programs and the same ROM image. */
import { execFileSync } from "node:child_process";
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { freeRom } from "../../emulator/node/rom.js";
import { MAME, runInMame } from "../support/mame.js";
import { buildPackage, median, printRow } from "./figures.js";

const PROGRAMS: Readonly<Record<string, readonly string[]>> = {
  Arithmetic: ["10 FOR I=1 TO 1E9:A=I/3*I+I:NEXT"],
  Strings: ['10 FOR I%=1 TO 9:A$(I%)=MID$(STR$(N)+"ABC",2,I%):N=N+INSTR(A$(I%),"B")+1:NEXT:GOTO 10'],
  Scrolling: ['10 N=N+1:PRINT "LINE";N;"OF A LISTING":GOTO 10'],
  // Adds up all memory, round and round, and stores each sum.
  "Code in RAM": ["10 FOR I=0 TO 9:READ B:POKE 50000+I,B:NEXT:CALL 50000", "20 DATA 126,128,71,50,0,196,35,195,80,195"],
};

const EMULATED_SECONDS = 400;
/** The first is reported by itself, and the second half as the speed once warm. */
const RUNS = 8;
/** The emulators take turns, so that a change in the host's load falls on all of them. */
const ROUNDS = 5;
const DIRECT_MODE = 0xff;

function ownSpeeds(lines: readonly string[], nodeFlags: readonly string[]): { first: number; warm: number } {
  const keys = ["", ...lines, "RUN", ""].join("{ENTER}");
  const args = [...nodeFlags, "test/bench/full-speed.js", keys, `${EMULATED_SECONDS}`, `${RUNS}`];
  const speeds: number[] = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  return { first: speeds[0], warm: median(speeds.slice(RUNS / 2)) };
}

function mameSpeed(lines: readonly string[]): number {
  const typing = `type(${JSON.stringify(["", ...lines, "RUN", ""].join("\n"))})`;
  const steps = ["wait(5)", typing, `speed(${EMULATED_SECONDS})`, `dump(${SYSTEM_RAM.CURRENT_LINE + 1}, 1)`];
  const [[speed], [lineHighByte]] = runInMame(freeRom().image, steps);
  if (lineHighByte === DIRECT_MODE) throw new Error("the program has stopped in MAME");
  return speed;
}

export function benchEmulator(): void {
  buildPackage();
  console.log("Millions of T-states for each second of the host's processor, and the multiple of MAME's");
  printRow("Program", "MAME", "No WebAssembly", `First ${EMULATED_SECONDS} s`, "Warm");
  for (const [name, lines] of Object.entries(PROGRAMS)) {
    const rounds = Array.from({ length: ROUNDS }, () => {
      const plain = ownSpeeds(lines, ["--import", "data:text/javascript,delete globalThis.WebAssembly"]).warm;
      return { plain, ...ownSpeeds(lines, []), mame: MAME ? mameSpeed(lines) : Number.NaN };
    });
    const speed = (key: keyof (typeof rounds)[number]): string => median(rounds.map((round) => round[key])).toFixed(0);
    const cells = (["plain", "first", "warm"] as const).map((key) => {
      const multiple = median(rounds.map((round) => round[key] / round.mame));
      return MAME ? `${speed(key)} (${multiple.toFixed(1)} x)` : speed(key);
    });
    printRow(name, MAME ? speed("mame") : "not installed", ...cells);
  }
}
