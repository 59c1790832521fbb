/** The T-states that the BASIC workloads take between their marks, `OUT 0,1` and `OUT 0,2`, beside the factory ROM's. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { putFiles } from "../../emulator/files/index.js";
import { keyboardOf } from "../../emulator/input/keyboard.js";
import { readHostFile } from "../../emulator/node/host-files.js";
import { keysToStart } from "../../emulator/runtime/program-run.js";
import { newMachine, screen, waitFor, waitForText } from "../support/machine.js";
import { printRow } from "./figures.js";

const LIMIT_SECONDS = 600;
/** Programs use these empty loops as their clock, so they are to take as long as on the factory ROM. */
const DELAY_LOOPS = ["DELAY.BA", "DELAYI.BA"];

const workload = (name: string): string => fileURLToPath(new URL(`workloads/${name}`, import.meta.url));

export const FACTORY: Record<string, { tStates: number; prints: string }> = JSON.parse(
  readFileSync(workload("factory.json"), "utf8"),
);

export function runWorkload(name: string): { tStates: number; prints: string | undefined } {
  const machine = newMachine();
  const { file } = readHostFile(workload(name));
  putFiles(machine, [file]);
  const marks: number[] = [];
  machine.board.peripherals.expansion = { output: (port, _, now) => port === 0 && marks.push(now) };
  keyboardOf(machine).type(keysToStart(file));
  waitFor(machine, `the end of ${name}`, () => marks.length === 2, LIMIT_SECONDS);
  waitForText(machine, "Ok");
  return { tStates: marks[1] - marks[0], prints: screen(machine).find((row) => row.startsWith("RESULT")) };
}

export function benchBasic(): void {
  printRow("Workload", "Free ROM, T", "Factory, T", "Speed");
  const speeds: number[] = [];
  for (const [name, factory] of Object.entries(FACTORY)) {
    const { tStates, prints } = runWorkload(name);
    const speed = factory.tStates / tStates;
    if (!DELAY_LOOPS.includes(name)) speeds.push(speed);
    printRow(name, tStates.toLocaleString("en"), factory.tStates.toLocaleString("en"), `${speed.toFixed(2)} x`);
    if (prints !== factory.prints) {
      console.log(`  WRONG: it printed "${prints}", not "${factory.prints}"`);
      process.exitCode = 1;
    }
  }
  const mean = Math.exp(speeds.reduce((sum, speed) => sum + Math.log(speed), 0) / speeds.length);
  console.log(`Geometric mean, without the delay loops: ${mean.toFixed(2)} x`);
}
