/** A sample of the cases that `npm run test:shortcuts` runs in full. */
import { it } from "vitest";
import { expectAgreement } from "../generator/compare.js";
import { Dice } from "../generator/dice.js";
import { jumpingProgram, variablesProgram } from "./cache-programs.js";
import { SWEEPS } from "./sweeps.js";

const SAMPLES = 2500;

it.each(SWEEPS.map((sweep) => [sweep.name, sweep]))("%s", (_, { size, check }) => {
  const dice = new Dice(size);
  for (let count = 0; count < SAMPLES; count++) check(dice.between(0, size - 1));
});

it("the line cache leads to the right line", () => expectAgreement(jumpingProgram, { count: 5 }));

it("the variable cache leads to the right variable", () => expectAgreement(variablesProgram, { count: 5 }));
