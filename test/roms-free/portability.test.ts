/** The image must run on emulators whose 8085 gets the undocumented instructions and flags wrong. */
import { expect, it } from "vitest";
import { buildRom } from "../../roms-free/build.js";

const instructions = buildRom().program.sections.flatMap(({ items }) =>
  items.flatMap(({ instruction, place }, index) => {
    const before = items[index - 1]?.instruction?.mnemonic;
    return instruction ? [{ mnemonic: instruction.mnemonic, before, at: `${place.file}:${place.line}` }] : [];
  }),
);

function uses(...mnemonics) {
  return instructions.filter(({ mnemonic }) => mnemonics.includes(mnemonic));
}

it("does without DSUB, ARHL, RDEL and RSTV", () => {
  expect(uses("dsub", "arhl", "rdel", "rstv")).toEqual([]);
});

it.each([
  [
    ["jk", "jnk"],
    ["inx", "dcx", "nop"],
  ],
  [["daa"], ["add", "adc", "adi", "aci", "inr"]],
])("uses %s only after %s", (mnemonics, allowed) => {
  expect(uses(...mnemonics).length).toBeGreaterThan(0);
  expect(uses(...mnemonics).filter(({ before }) => !allowed.includes(before))).toEqual([]);
});
