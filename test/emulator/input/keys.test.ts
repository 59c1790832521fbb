import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../../emulator/common/input-error.js";
import { chordForCode, formatChord, parseKeys } from "../../../emulator/input/keys.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { runProgram, typeChords } from "../../support/machine.js";

const ALL_CODES = Array.from({ length: 256 }, (_, code) => code);

it.each([
  ["aA", [["a"], ["SHIFT", "a"]]],
  [
    "\\|",
    [
      ["GRPH", "-"],
      ["GRPH", "SHIFT", "-"],
    ],
  ],
  [
    "{CTRL-C}{ctrl-c}",
    [
      ["CTRL", "c"],
      ["CTRL", "c"],
    ],
  ],
  ["{CTRL-SHIFT--}", [["CTRL", "SHIFT", "-"]]],
  ["{DEL}{BREAK}{F8}", [["SHIFT", "BKSP"], ["SHIFT", "PAUSE"], ["F8"]]],
  [
    "{{}}",
    [
      ["GRPH", "9"],
      ["GRPH", "0"],
    ],
  ],
  ["é\r\n", [["CODE", "d"], ["ENTER"]]],
])("reads %j", (text, chords) => {
  expect(parseKeys(text, MODEL_100)).toEqual(chords);
});

it.each([
  ["{F9}", "no key {F9}"],
  ["{}", "no key {}"],
  ["{CTRL-}", "no key {CTRL-}"],
  ["{ENTER", "no closing brace"],
  ["€", "U+20AC"],
])("refuses %j", (text, message) => {
  expect(() => parseKeys(text, MODEL_100)).toThrow(message);
});

it("reads any text or refuses it in words", () => {
  const piece = fc.oneof(
    fc.constantFrom("{", "}", "-", "CTRL", "SHIFT-", "constructor"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        expect(parseKeys(pieces.join(""), MODEL_100).every((chord) => chord.length > 0)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("writes each chord so that it reads back", () => {
  const chords = ALL_CODES.map((each) => chordForCode(each, MODEL_100));
  expect(parseKeys(chords.map((each) => formatChord(each, MODEL_100)).join(""), MODEL_100)).toEqual(chords);
});

it("types every code that a program can read", () => {
  const codes = ALL_CODES.filter((code) => code !== 3 && code !== 19); // BREAK and PAUSE.
  const machine = runProgram("1 FOR I=0 TO 253:POKE 50000+I,ASC(INPUT$(1)):NEXT");
  typeChords(
    machine,
    codes.map((each) => chordForCode(each, MODEL_100)),
    1e6,
  );
  expect([...machine.memory.subarray(50000, 50254)]).toEqual(codes);
});
