import { expect, it } from "vitest";
import { CHIP_PROGRAMS, judged } from "./chip-programs.js";
import { boardFor, resultsOf } from "./test-board.js";

for (const program of CHIP_PROGRAMS) {
  it(program.name, () => {
    const board = boardFor(program.source, { ramK: program.ramK, strictLcd: true });
    for (const key of program.keys ?? []) board.chips.keyboard.setKey(key, true);
    expect(judged(resultsOf(board), program)).toEqual(program.finds);
  });
}
