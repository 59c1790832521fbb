import { expect, it } from "vitest";
import { assemble } from "../../emulator/asm/index.js";
import { checkLayers } from "../../roms-free/layers.js";

function build(kernel: string, basic: string) {
  const files = {
    "rom.asm": 'varspace 900,999\n include "roms-free/kernel/k.asm"\n include "basic/b.asm"',
    "roms-free/kernel/k.asm": kernel,
    "basic/b.asm": basic,
  };
  return () => assemble({ file: "rom.asm", read: (path) => files[path], floating: true, check: checkLayers });
}

it.each([
  ["a call", "below: call above\n ret", "above: ret"],
  ["a jump that the linker would drop", "below: jmp above", "above: ret"],
  ["a table", "below: dw above + 1", "above: ret"],
  ["a variable", "below: lda above\n ret", "above var 1"],
])("refuses %s into a higher layer", (_, kernel, basic) => {
  expect(build(kernel, basic)).toThrow(/k\.asm:1:\d+: above is in a higher layer, basic\/b\.asm/);
});

it("allows calls downwards, and errors from anywhere", () => {
  expect(build("below: jmp error_io", "error_io: jmp below")).not.toThrow();
});
