/** The ROM's shortcuts over their whole ranges, and thousands of random programs. SEED gives fresh programs. */
import { it } from "vitest";
import { expectAgreement } from "../basic/generator/compare.js";
import { randomProgram } from "../basic/generator/programs.js";
import { jumpingProgram, variablesProgram } from "../basic/shortcuts/cache-programs.js";
import { SWEEPS } from "../basic/shortcuts/sweeps.js";

const firstSeed = Number(process.env.SEED ?? 1000);

it.each(SWEEPS.map((sweep) => [sweep.name, sweep]))("%s", (_, { size, check }) => {
  for (let index = 0; index < size; index++) check(index);
});

it("the line cache leads to the right line", () => expectAgreement(jumpingProgram, { firstSeed, count: 50 }));

it("the variable cache leads to the right variable", () => expectAgreement(variablesProgram, { firstSeed, count: 50 }));

it.each(["fast", "period"])("the ROM agrees with the model on random programs at the %s pace", (pace) => {
  expectAgreement(randomProgram, { firstSeed, count: 2000, pace });
});
