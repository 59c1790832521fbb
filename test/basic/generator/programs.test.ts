import { expect, it } from "vitest";
import { expectAgreement } from "./compare.js";
import { PROGRAM_KINDS, randomProgram } from "./programs.js";

it.each(PROGRAM_KINDS)("the ROM agrees with the model on random programs of the kind %s", (kind) => {
  expectAgreement((seed) => randomProgram(seed, kind), { count: 30 });
});

it("the period's pace changes nothing that a program prints", () => {
  expectAgreement(randomProgram, { count: 30, pace: "period" });
});

it("makes the same program from the same seed, and another from another", () => {
  expect(randomProgram(7)).toEqual(randomProgram(7));
  expect(randomProgram(7)).not.toEqual(randomProgram(7 + PROGRAM_KINDS.length));
});
