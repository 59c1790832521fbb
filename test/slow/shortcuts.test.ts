/** The ROM's shortcuts over their whole ranges, and thousands of random programs. SEED gives fresh programs. */
import { it } from "vitest";
import { expectAgreement } from "../basic/generator/compare.js";
import { randomProgram } from "../basic/generator/programs.js";
import { jumpingProgram, variablesProgram } from "../basic/shortcuts/cache-programs.js";
import { SWEEPS } from "../basic/shortcuts/sweeps.js";

const SEED = Number(process.env.SEED ?? 1000);

it.each(SWEEPS.map((sweep) => [sweep.name, sweep]))("%s", (_, { size, check }) => {
  for (let index = 0; index < size; index++) check(index);
});

it("the line cache leads to the right line", () => expectAgreement(jumpingProgram, SEED, 50));

it("the variable cache leads to the right variable", () => expectAgreement(variablesProgram, SEED, 50));

it("the ROM agrees with the model on random programs", () => expectAgreement(randomProgram, SEED, 3000));
