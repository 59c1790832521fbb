/** Runs programs on the ROM and on the model. */
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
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

const rowsOf = (printed: string): string[] => printed.split("\r").map(formatText);

export function runOnRom(program: readonly string[]): Transcript {
  let printed = "";
  machine.restore(fresh);
  machine.board.peripherals.printer = { busy: false, print: (byte) => (printed += String.fromCharCode(byte)) };
  insertTextFile(machine.memory, "X.DO", Buffer.from(program.map((line) => `${line}\r\n`).join(""), "latin1"));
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

function differs(program: readonly string[]): boolean {
  const wanted = runOnModel(program);
  return wanted !== undefined && !isDeepStrictEqual(runOnRom(program), wanted);
}

/** Drops the lines that the difference does not need. The end stays, lest the program run into its handler. */
function shortened(program: readonly string[]): readonly string[] {
  return program.reduceRight((kept, line) => {
    const without = kept.filter((other) => other !== line || other.endsWith(" END"));
    return differs(without) ? without : kept;
  }, program);
}

/** Fails on the first program that the ROM runs otherwise than the model, or if the model leaves many open. */
export function expectAgreement(programFor: (seed: number) => string[], firstSeed: number, count: number): void {
  let leftOpen = 0;
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const program = programFor(seed);
    const wanted = runOnModel(program);
    if (!wanted) leftOpen++;
    else if (!isDeepStrictEqual(runOnRom(program), wanted)) {
      const short = shortened(program);
      expect.fail(`Seed ${seed}:\n${short.join("\n")}\nROM:   ${runOnRom(short)}\nmodel: ${runOnModel(short)}`);
    }
  }
  expect(leftOpen / count, "the share of programs that the model leaves open").toBeLessThan(0.1);
}
