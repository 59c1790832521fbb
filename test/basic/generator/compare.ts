/** Runs programs on the ROM and on the model. */
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { insertTextFile } from "../../../emulator/files/index.js";
import { formatText } from "../../../emulator/script/notation.js";
import { basicMachine, enter } from "../../support/machine.js";
import { errorName, Unspecified } from "../model/errors.js";
import { type Outcome, runModel } from "../model/run.js";

/** One machine serves all programs, so that the ROM's code is translated once. */
const machine = basicMachine();
const fresh = machine.snapshot();

/** What a program printed, a row for each line, and then the message of the error that stopped it. */
type Transcript = string[];

type Pace = "fast" | "period";

const rowsOf = (printed: string): string[] => printed.split("\r").map(formatText);

export function runOnRom(program: readonly string[], pace: Pace = "fast"): Transcript {
  let printed = "";
  machine.restore(fresh);
  machine.memory[SYSTEM_RAM.PACE] = Number(pace === "period");
  machine.board.peripherals.printer = { busy: false, print: (byte) => (printed += String.fromCharCode(byte)) };
  insertTextFile(machine, "X.DO", Buffer.from(program.map((line) => `${line}\r\n`).join(""), "latin1"));
  const message = enter(machine, 'RUN"X').find((row) => row.startsWith("?"));
  return [...rowsOf(printed), message ?? ""];
}

function transcriptOf({ printed, error }: Outcome): Transcript {
  return [...rowsOf(printed), error ? `?${errorName(error.code)} Error in ${error.line}` : ""];
}

/** Nothing if the model cannot tell what the program does. */
export function runOnModel(program: readonly string[]): Transcript | undefined {
  try {
    return transcriptOf(runModel(program));
  } catch (error) {
    if (error instanceof Unspecified) return undefined;
    throw error;
  }
}

/** Drops the lines that the difference does not need. The end stays, lest the program run into its handler. */
function shortened(program: readonly string[], differs: (lines: readonly string[]) => boolean): readonly string[] {
  return program.reduceRight((kept, line) => {
    const without = kept.filter((other) => other !== line || other.endsWith(" END"));
    return without.length > 0 && differs(without) ? without : kept;
  }, program);
}

export interface Trial {
  readonly firstSeed?: number;
  readonly count: number;
  readonly pace?: Pace;
}

/** Fails on the first program that the ROM runs otherwise than the model, or if the model leaves many open. */
export function expectAgreement(programFor: (seed: number) => string[], { firstSeed = 0, count, pace }: Trial): void {
  /** Nothing if the model leaves the program open. */
  const agrees = (program: readonly string[]): boolean | undefined => {
    const wanted = runOnModel(program);
    return wanted && isDeepStrictEqual(runOnRom(program, pace), wanted);
  };
  let leftOpen = 0;
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const verdict = agrees(programFor(seed));
    if (verdict === undefined) leftOpen++;
    if (verdict !== false) continue;
    const short = shortened(programFor(seed), (lines) => agrees(lines) === false);
    expect(runOnRom(short, pace), `Seed ${seed}:\n${short.join("\n")}\n`).toEqual(runOnModel(short));
  }
  expect(leftOpen / count, "the share of programs that the model leaves open").toBeLessThan(0.1);
}
