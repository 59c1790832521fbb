import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { MODEL_100 } from "../../emulator/machine/models/model-100.js";
import { ScreenText, trimRow } from "../../emulator/machine/screen.js";
import { freeRom } from "../../emulator/node/rom.js";
import { CHIP_PROGRAMS, judged, RESULT_COUNT, romFor } from "../emulator/board/chip-programs.js";
import { MAME, runInMame } from "../support/mame.js";

const DUMP_SCREEN = `dump(${SYSTEM_RAM.SCREEN_TEXT}, 320)`;

function rowsOf(bytes) {
  const memory = new Uint8Array(0x10000);
  memory.set(bytes, SYSTEM_RAM.SCREEN_TEXT);
  return new ScreenText(MODEL_100, memory).read().map(trimRow);
}

describe.skipIf(!MAME)("in MAME", () => {
  it("the free ROM starts up and does decimal arithmetic", () => {
    const steps = ["wait(5)", DUMP_SCREEN, 'type("\\nPRINT 6*7;2/3\\n")', DUMP_SCREEN];
    const [menu, basic] = runInMame(freeRom().image, steps).map(rowsOf);
    expect(menu[7]).toMatch(/^Select: .* 29638 Bytes free$/);
    expect(basic).toContain(" 42  .66666666666667");
  });

  for (const program of CHIP_PROGRAMS) {
    it.skipIf(program.mameDiffers)(program.name, () => {
      const presses = (program.keys ?? []).map((key) => `hold("${key}", 1)`);
      const steps = [...presses, "wait(2.5)", `dump(${RESULT_COUNT}, 64)`];
      const [[count, ...results]] = runInMame(romFor(program.source), steps, program.ramK);
      expect(judged(results.slice(0, count), program)).toEqual(program.finds);
    });
  }
});
