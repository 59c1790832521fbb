/** The T-states that the BASIC workloads take between their marks, `OUT 0,1` and `OUT 0,2`, beside the factory ROM's. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { putFiles } from "../../emulator/files/index.js";
import { keyboardOf } from "../../emulator/input/keyboard.js";
import { keysToStart } from "../../emulator/input/menu-keys.js";
import type { Pace } from "../../emulator/machine/machine.js";
import { readHostFile } from "../../emulator/node/host-files.js";
import { menuMachine, screen, waitFor, waitForText } from "../support/machine.js";
import { printRow } from "./figures.js";

const LIMIT_SECONDS = 600;
/** Programs use these empty loops as their clock, so they are to take as long as on the factory ROM. */
const DELAY_LOOPS = ["DELAY.BA", "DELAYI.BA"];

const workload = (name: string): string => fileURLToPath(new URL(`workloads/${name}`, import.meta.url));

export const FACTORY: Record<string, { tStates: number; prints: string }> = JSON.parse(
  readFileSync(workload("factory.json"), "utf8"),
);

export function runWorkload(name: string, pace: Pace): { tStates: number; prints: string | undefined } {
  const machine = menuMachine({ pace });
  const { file } = readHostFile(workload(name));
  putFiles(machine, [file]);
  const marks: number[] = [];
  machine.board.peripherals.expansion = { output: (port, _, now) => port === 0 && marks.push(now) };
  keyboardOf(machine).type(keysToStart(file, machine));
  waitFor(machine, `the end of ${name}`, () => marks.length === 2, LIMIT_SECONDS);
  waitForText(machine, "Ok");
  return { tStates: marks[1] - marks[0], prints: screen(machine).find((row) => row.startsWith("RESULT")) };
}

/** The geometric mean of the speeds, as multiples of the factory's, of all but the delay loops. */
export function meanSpeed(tStates: ReadonlyMap<string, number>): number {
  const logarithms = [...tStates]
    .filter(([name]) => !DELAY_LOOPS.includes(name))
    .map(([name, taken]) => Math.log(FACTORY[name].tStates / taken));
  return Math.exp(logarithms.reduce((sum, logarithm) => sum + logarithm) / logarithms.length);
}

export function benchBasic(): void {
  printRow("Workload", "Factory, T", "Fast, T", "Speed", "Period, T", "Share of time");
  const fastTStates = new Map<string, number>();
  for (const [name, factory] of Object.entries(FACTORY)) {
    const fast = runWorkload(name, "fast");
    const period = runWorkload(name, "period");
    fastTStates.set(name, fast.tStates);
    printRow(
      name,
      factory.tStates.toLocaleString("en"),
      fast.tStates.toLocaleString("en"),
      `${(factory.tStates / fast.tStates).toFixed(2)} x`,
      period.tStates.toLocaleString("en"),
      (period.tStates / factory.tStates).toFixed(2),
    );
    for (const { prints } of [fast, period].filter((run) => run.prints !== factory.prints)) {
      console.log(`  WRONG: it printed "${prints}", not "${factory.prints}"`);
      process.exitCode = 1;
    }
  }
  console.log(`Geometric mean at the fast pace, without the delay loops: ${meanSpeed(fastTStates).toFixed(2)} x`);
}
