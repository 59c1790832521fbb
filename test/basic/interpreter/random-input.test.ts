/** Whatever is typed, the machine answers BREAK and its program is intact. */

import fc from "fast-check";
import { expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { KEYWORDS } from "../../../basic/tokens.js";
import { chordForCode, chordsForText } from "../../../emulator/input/keys.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { basicMachine, enter, press, runProgram, settle, typeChords } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";

const EFFORT = Number(process.env.FUZZ_EFFORT ?? 1);

const PROGRAM = [
  '10 DIM A(3),B$(3):A$="ab"+"c":FOR I=1 TO 2:GOSUB 30:NEXT',
  "20 DATA 1,two,3:END",
  "30 READ A$:RETURN",
  "40 RESUME NEXT",
];

/** These reach past BASIC, or are meant to change the program or to leave it. */
const EXCLUDED = "POKE OUT CALL POWER NEW LOAD CLOAD MERGE EDIT MENU".split(" ");
const WORDS = KEYWORDS.filter((keyword) => !EXCLUDED.includes(keyword));
const STATEMENTS = WORDS.slice(0, WORDS.indexOf("TAB("));
const PIECES = [
  ...'A I A$ B$(1) A(2) X% S! ( ( ) ) , , ; : # @ $ . = "ab" "" "##.#" "COM:88N1E" "CAS:X" "LPT:" " ON'.split(" "),
  ..."0 1 2 10 30 40 255 256 32767 65535 1E62 1E-64 .5 -1".split(" "),
];

const piece = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...PIECES) }, fc.constantFrom(...WORDS));
const line = fc
  .tuple(fc.constantFrom(...STATEMENTS, "A=", "A$=", "PRINT", "PRINT"), fc.array(piece, { maxLength: 7 }))
  .map(([statement, rest]) => [statement, ...rest].join(" "));

function programBytes(machine) {
  return [
    ...machine.memory.subarray(machine.readWord(SYSTEM_RAM.PROGRAM_START), machine.readWord(SYSTEM_RAM.TEXT_FILES)),
  ];
}

function breakIn(machine) {
  machine.run(secondsToTStates(0.3));
  press(machine, "{BREAK}");
  settle(machine);
}

function expectWhole(machine, program) {
  breakIn(machine);
  expect(enter(machine, 'CLEAR 256:?CHR$(27)"U"CHR$(27)"W"CHR$(12);6*7')).toEqual([" 42", "Ok"]);
  expect(programBytes(machine).slice(0, program.length)).toEqual(program);
}

it(
  "survives random lines",
  () => {
    const start = runProgram(...PROGRAM);
    const program = programBytes(start);
    const property = fc.property(fc.array(line, { minLength: 12, maxLength: 12 }), (lines) => {
      const machine = start.clone();
      for (const text of lines) {
        typeChords(machine, chordsForText(`${text}\n`, MODEL_100), secondsToTStates(1));
        breakIn(machine);
      }
      expectWhole(machine, program);
    });
    fc.assert(property, { seed: 100, numRuns: 25 * EFFORT });
  },
  60_000 * EFFORT,
);

it(
  "survives random keys",
  () => {
    const start = basicMachine();
    enter(start, ...PROGRAM.map((text) => `600${text}`));
    const program = programBytes(start);
    // A digit that starts a line would edit the program, so each ENTER is followed by a colon.
    const key = fc.oneof(
      { weight: 4, arbitrary: fc.integer({ min: 32, max: 126 }).map((code) => [chordForCode(code, MODEL_100)]) },
      fc.integer({ min: 128, max: 255 }).map((code) => [chordForCode(code, MODEL_100)]),
      fc.constantFrom(1, 7, 9, 10, 12, 17, 19, 27, 28, 30).map((code) => [chordForCode(code, MODEL_100)]),
      fc.constantFrom("\n:", "\x03:", "\x15:", "xy\b").map((each) => chordsForText(each, MODEL_100)),
      fc.constantFrom("LABEL", "PRINT", "PASTE", "F6").map((name) => [[name]]),
    );
    const property = fc.property(fc.array(key, { minLength: 300, maxLength: 300 }), (keys) => {
      const machine = start.clone();
      typeChords(machine, [...chordsForText(":", MODEL_100), ...keys.flat()], secondsToTStates(2));
      expectWhole(machine, program);
    });
    fc.assert(property, { seed: 100, numRuns: 6 * EFFORT });
  },
  60_000 * EFFORT,
);
