import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runProgram, screen } from "../../support/machine.js";
import { expectAgreement, runOnModel } from "../generator/compare.js";
import { anyValue, spell, values } from "./decimal.js";

/** Holds the ROM to the model on samples of a format and its items, but for those that the rules leave open. */
function checkSamples(arbitrary) {
  const source = (item) => (typeof item === "string" ? `"${item}"` : spell(item));
  const lineOf = ([format, items], index) => `${index + 10} LPRINT USING"${format}";${items.map(source).join(";")}`;
  const programFor = (seed) => {
    const lines = fc.sample(arbitrary, { seed, numRuns: 120 }).map(lineOf);
    const specified = lines.filter((line) => runOnModel([line]));
    return ["1 ON ERROR GOTO 9999", ...specified, "9998 END", '9999 LPRINT"?"ERR:RESUME NEXT'];
  };
  expectAgreement(programFor, { count: 3 * Number(process.env.NUMBERS_EFFORT ?? 1) });
}

describe("PRINT USING", () => {
  const number = fc.oneof(values(-3, 3), values(0, 8), anyValue);

  it("lays out any number in any field", () => {
    const field = fc.stringMatching(/^\+?(\*\*\$|\*\*|\$\$|#|#|)[###,]{0,9}(\.#{0,4}|\.#{10,16}|)(\^{4}|||)[-+ ]$/);
    checkSamples(fc.tuple(field, fc.tuple(number)));
  });

  it("tells fields from text in any format", () => {
    const unit = fc.constantFrom(..."###..,+-*$^!\\ A", "**", "$$", "^^^^", "\\ \\");
    const item = fc.oneof({ arbitrary: number, weight: 4 }, fc.constantFrom("", "A", "LONGER"));
    checkSamples(fc.tuple(fc.string({ unit, maxLength: 9 }), fc.array(item, { minLength: 1, maxLength: 3 })));
  });

  it("keeps a format that the string collector moves", () => {
    const machine = runProgram('10 CLEAR 30:A$="X"+"Y":A$="":PRINT USING"<#"+"#>";FRE("")*0;LEN(STRING$(20,1));3');
    expect(screen(machine)).toEqual(["< 0><20>< 3>", "Ok"]);
  });

  it("prints a NUL in the format as text, and rounds the greatest number up", () => {
    const machine = runProgram('10 PRINT USING"#"+CHR$(0)+"|##.#^^^^";1;9.99E62');
    expect(screen(machine)).toEqual(["1| 1.0E+63", "Ok"]);
  });

  it("ignores the digits that are left in a zero", () => {
    const machine = runProgram('10 A!=INT(.9999999):PRINT USING"#.#^^^^ ";INT(.9999999);A!');
    expect(screen(machine)).toEqual(["0.0E+00 0.0E+00", "Ok"]);
  });

  it("leaves the stack as it found it", () => {
    const machine = runProgram('10 FOR I=1 TO 300:GOSUB 20:NEXT:PRINT"!":END', '20 PRINT@0,USING"###-#";I;:RETURN');
    expect(screen(machine)).toEqual(["300 !", "Ok"]);
  });
});
