import { expect, it } from "vitest";
import { expandDecimals } from "../../roms-free/decimals.js";

it.each([
  ["decimal 1", "4110000000000000"],
  ["decimal -123.456", "C312345600000000"],
  ["decimal .05", "3F50000000000000"],
  ["decimal 6.6666666666667E-1", "4066666666666667"],
  ["coefficient -2.470E-8", "04B92470"],
  ["packed 0566", "0566"],
])("makes `%s` the bytes %s", (line, hex) => {
  expect(expandDecimals(`x:\n  ${line} ; why\n`)).toBe(`x:\n  db ${[...Buffer.from(hex, "hex")]} ; why\n`);
});

it("makes leading(x) a word, but not in a comment", () => {
  expect(expandDecimals("X equ leading(2.4) ; leading(x)")).toBe(`X equ ${0x4124} ; leading(x)`);
});

it.each(["decimal 0", "decimal PI", "decimal 1E63", "decimal 1.23456789012345", "coefficient 1.23", "packed 1A"])(
  "refuses `%s`",
  (line) => expect(() => expandDecimals(`  ${line}`)).toThrow("is not"),
);
