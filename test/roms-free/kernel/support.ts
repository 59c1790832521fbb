import type { Machine } from "../../../emulator/machine/machine.js";
import { freeRom } from "../../../emulator/node/rom.js";
import { symbol } from "../../support/routine.js";
import { secondsToTStates } from "../../support/time.js";

export const TICK = secondsToTStates(1 / 256);

export const runSeconds = (machine: Machine, seconds: number) => machine.run(secondsToTStates(seconds));

/** The six columns of dots of a character, from the font where programs read it. */
export function glyphColumns(code: number): number[] {
  const { image } = freeRom();
  const font = symbol("font");
  if (code >= 128) return [...image.subarray(font + 5 * 96 + 6 * (code - 128)).subarray(0, 6)];
  return [...image.subarray(font + 5 * (code - 32)).subarray(0, 5), 0];
}

/** What the LCD shows, as 8 rows of 240 columns. */
export function shownColumns(machine: Machine): number[][] {
  return Array.from({ length: 8 }, (_, row) => Array.from({ length: 240 }, (_, x) => machine.lcd.shownByte(x, row)));
}

/** What it should show for the text of the screen, with nothing reversed. */
export function columnsOfText(machine: Machine): number[][] {
  return machine.screenRows().map((row) => [...row].flatMap((character) => glyphColumns(character.charCodeAt(0))));
}
