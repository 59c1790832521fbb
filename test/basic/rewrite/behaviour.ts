/** Generated programs, rewritten in each way and run on the ROM. */
import { expect } from "vitest";
import { listLine } from "../../../basic/lister.js";
import { decodeProgram } from "../../../basic/program.js";
import { pack } from "../../../basic/rewrite/pack.js";
import { renumber, toLabels } from "../../../basic/rewrite/renumber.js";
import { encodeLines } from "../../../emulator/files/formats/read-source.js";
import { sourceOf } from "../check/support.js";
import { runOnModel, runOnRom } from "../generator/compare.js";
import { Dice } from "../generator/dice.js";
import { randomProgram } from "../generator/programs.js";

/** As LIST shows it, so that loading it also proves that the listing means the same. */
export function packedListing(...rows: string[]): string[] {
  return decodeProgram(encodeLines(pack(sourceOf(...rows)).lines)).lines.map(listLine);
}

/** Line numbers are not printed, but compared in ways that rewriting has to keep. */
function withoutPrintedLines(seed: number): string[] {
  const dice = new Dice(seed);
  const comparison = () => {
    const [sign, line] = [dice.any("=", "<", ">", "<=", ">=", "<>"), 5 * dice.between(0, 40)];
    return dice.any(`;ERL${sign}${line}`, `;${line}${sign}ERL`);
  };
  return randomProgram(seed).map((line) => line.replaceAll(";ERL", () => dice.several(0, 2, comparison).join("")));
}

const behaviourOf = (program: string[]) => runOnRom(program).map((row) => row.replace(/ Error in \d+$/, ""));

/** Programs that the model can follow, and that therefore end. */
export function programsToRewrite(firstSeed: number, count: number): [seed: number, program: string[]][] {
  const seeds = Array.from({ length: count }, (_, index) => firstSeed + index);
  return seeds
    .map((seed): [number, string[]] => [seed, withoutPrintedLines(seed)])
    .filter(([, program]) => runOnModel(program));
}

export function expectSameBehaviour(seed: number, program: string[]): void {
  const source = sourceOf(...program);
  const before = behaviourOf(program);
  expect(pack(source).declined).toEqual([]);
  expect(behaviourOf(packedListing(...program)), `packed ${seed}`).toEqual(before);
  // Labels are refused where a jump leads to no line.
  const labelled = toLabels(source);
  const { rows } = seed % 3 === 0 || labelled.diagnostics.length > 0 ? renumber(source, 3, 1) : labelled;
  const listing = sourceOf(...rows.map(({ text }) => text)).lines.map(({ number, text }) => `${number} ${text}`);
  expect(behaviourOf(listing), `renumbered ${seed}`).toEqual(before);
}
