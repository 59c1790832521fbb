// The test firmware on each sister machine, here and in MAME, under the same keys: the pictures must agree.
import { describe, expect, it } from "vitest";
import { Board } from "../../emulator/board/board.js";
import { modelNamed } from "../../emulator/machine/family.js";
import { MAME, runMameMachine } from "../support/mame.js";
import { firmwareFor } from "../support/sisters/firmware.js";
import { secondsToTStates } from "../support/time.js";

const MACHINES = [
  { sister: "t102", driver: "tandy102", file: "m102rom.m12", ramK: 32 },
  { sister: "kc85", driver: "kc85", file: "kc85rom.bin", ramK: 32 },
  { sister: "m10", driver: "m10", file: "m10rom.m12", ramK: 32 },
  { sister: "pc8201", driver: "pc8201a", file: "pc8201rom.rom", ramK: 96, banks: 3, first: ["SHIFT F5", "SHIFT F5"] },
  { sister: "t200", driver: "tandy200", file: "t200rom.bin", ramK: 72, banks: 3, first: ["F1", "F1"] },
];

/** Enough lines to scroll the Tandy 200's picture round the end of its LCD's RAM. */
const KEYS = ["ENTER", ...[..."qa1m/p,9zl"].flatMap((key) => [key, "ENTER"]), "SHIFT k"];
/** MAME wants the LCD controller's font, which graphics mode does not use. */
const NO_FONT = { "hd61830.bin": new Uint8Array(1472) };

describe.skipIf(!MAME)("in MAME", () => {
  it.each(MACHINES)("the $sister shows the same pictures", ({ sister, driver, file, ramK, banks, first = [] }) => {
    const design = modelNamed(sister).board;
    const rom = firmwareFor(sister);
    const board = new Board({ design, rom, banks });
    const wait = (seconds) => board.runUntil(board.now + secondsToTStates(seconds));
    const steps = ["wait(3)", "picture()"];
    wait(3);
    const pictures = [board.chips.lcd.pixels()];
    for (const chord of [...first, ...KEYS].map((keys) => keys.split(" "))) {
      steps.push(`tap(${chord.map((key) => design.matrix.flat().indexOf(key))})`, "picture()");
      for (const key of chord) board.chips.keyboard.setKey(key, true);
      wait(0.3);
      board.chips.keyboard.releaseAll();
      wait(2);
      pictures.push(board.chips.lcd.pixels());
    }
    const drawn = (pixels) => pixels.join("").match(/.{240}/g);
    const theirs = runMameMachine({ driver, files: { [file]: rom, ...NO_FONT }, ramK }, steps);
    expect(new Set(pictures.map(String)).size).toBeGreaterThanOrEqual(KEYS.length);
    expect(pictures.map(drawn)).toEqual(theirs.map(drawn));
  });
});
