/** Constants in program text, at the edges of the quick way to read an integer. */
import { expect, it } from "vitest";
import { runProgram, screen } from "../../support/machine.js";

const DIGITS = [..."0123456789"];

it.each(["3276", "6552", "6553", "6554", "8640", "9999", "10000", "32767", "65529", "100000"])(
  "reads %s followed by any digit",
  (start) => {
    const constants = DIGITS.map((digit) => start + digit);
    const lines = constants.map((constant, index) => `${10 + index} A=${constant}:PRINT A;${constant};`);
    const printed = screen(runProgram(...lines)).flatMap((row) => row.trim().split(/ +/));
    expect(printed).toEqual([...constants.flatMap((constant) => [constant, constant]), "Ok"]);
  },
);
