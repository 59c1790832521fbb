import { expect, it } from "vitest";
import { exportText, importFile } from "../../../emulator/files/index.js";
import { Dice } from "../../basic/generator/dice.js";
import { DOCUMENTS, LISTINGS, periodProgram, withMistake } from "./archive-texts.js";

const TEXTS = 20;
/** Some texts can be read in two ways, such as prose straight after a remark, or a list of three keywords. */
const MOST_MISREAD = 1;

const read = (rows, name) => importFile(name, Buffer.from(rows.join("\r\n"))).file;
/** A break may cost a blank. */
const withoutBlanks = (text) => text.replaceAll(" ", "").toUpperCase();
const misread = (isRight) =>
  Array.from({ length: TEXTS }, (_, seed) => seed).filter((seed) => !isRight(new Dice(seed)));

it.each(Object.keys(LISTINGS))("finds the program in a listing: %s", (kind) => {
  const seeds = misread((dice) => {
    const lines = dice.oneIn(5) ? withMistake(dice, periodProgram(dice)) : periodProgram(dice);
    try {
      return (
        withoutBlanks(exportText(read(LISTINGS[kind](dice, lines), "A.100"))) === withoutBlanks(`${lines.join("\n")}\n`)
      );
    } catch {
      return false;
    }
  });
  expect(seeds.length, `seeds ${seeds}`).toBeLessThanOrEqual(MOST_MISREAD);
});

it.each(Object.keys(DOCUMENTS))("keeps as text: %s", (kind) => {
  const seeds = misread((dice) => read(DOCUMENTS[kind](dice), "A.100").type === "DO");
  expect(seeds.length, `seeds ${seeds}`).toBeLessThanOrEqual(MOST_MISREAD);
});

it.each(["73 de W1AW", "73 DE W1AW", "1987 was the year"])("skips %j straight after the last line", (row) => {
  expect(exportText(read(["10 CLS", "20 END", row], "A.BA"))).toBe("10 CLS\n20 END\n");
});
