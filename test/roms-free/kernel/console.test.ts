import fc from "fast-check";
import { expect, it } from "vitest";
import { basicMachine, enter, press, runProgram, screen } from "../../support/machine.js";
import { callRoutine, peek, symbol } from "../../support/routine.js";
import { ConsoleModel } from "./console-model.js";
import { columnsOfText, glyphColumns, runSeconds, shownColumns, TICK } from "./support.js";

const codes = (text: string) => [...text].map((character) => character.charCodeAt(0));
const anyCode = fc.integer({ min: 0, max: 255 });
const piece = fc.oneof(
  { weight: 4, arbitrary: fc.array(fc.integer({ min: 32, max: 255 }), { maxLength: 45, size: "max" }) },
  { weight: 3, arbitrary: fc.constantFrom(..."\b\t\n\v\r\x7f").map(codes) },
  { weight: 6, arbitrary: fc.constantFrom(..."ABCDHJKlLMTUVWpq\x1b").map((letter) => codes(`\x1b${letter}`)) },
  { weight: 3, arbitrary: fc.tuple(fc.nat(9), fc.nat(42)).map(([row, column]) => [27, 89, row + 31, column + 31]) },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom(27, 12), anyCode) },
);

it("shows any stream of codes as the rules say, dot for dot, and keeps every register", () => {
  const property = fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
    const machine = basicMachine();
    callRoutine(machine, "reset_console");
    const model = new ConsoleModel();
    const registers = { bc: 0x1234, de: 0x5678, hl: 0x9abc, f: 0x41 };
    for (const a of [12, ...pieces.flat()]) {
      const { bc, de, hl, f, a: after } = callRoutine(machine, "putc", { a, ...registers });
      if (after !== a || String([bc, de, hl, f]) !== String(Object.values(registers))) return false;
      model.put(a);
    }
    model.put(0);
    model.put(0);
    for (const a of [0, 0]) callRoutine(machine, "putc", { a }); // These finish any sequence.
    expect(machine.screenRows().map(codes)).toEqual(model.rows.map((row) => row.map((cell) => cell.code)));
    expect(machine.cursor).toEqual({ row: model.row, column: model.column });
    const dots = model.rows.map((row) =>
      row.flatMap(({ code, reversed }) => glyphColumns(code).map((column) => (reversed ? column ^ 0xff : column))),
    );
    expect(shownColumns(machine).map(String)).toEqual(dots.map(String));
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});

it("writes only within the screen, whatever is POKEd as the cursor's place", () => {
  const machine = basicMachine();
  const around = () => [peek(machine, "PREVIOUS_SCREEN", 320), peek(machine, "COM_RING", 64)];
  const before = around();
  for (const place of [0, 9, 41, 128, 255]) {
    callRoutine(machine, "putc", { a: 65, memory: { CURSOR_ROW: [place, place] } });
  }
  expect(around()).toEqual(before);
});

/** The ticks at which the dot at the top right of a cell changes. */
function blinks(machine, row: number, column: number, ticks: number): number[] {
  const changes: number[] = [];
  const isDark = () => machine.lcd.isDark(6 * column + 5, 8 * row);
  for (let tick = 0, was = isDark(); tick < ticks; tick++) {
    machine.run(TICK);
    if (isDark() !== was) changes.push(tick);
    was = isDark();
  }
  return changes;
}

it("blinks the cursor 125 ticks on and 125 off while it waits for a key", () => {
  const changes = blinks(basicMachine(), 1, 0, 1000);
  expect(Math.round((changes[6] - changes[0]) / 6)).toBe(125);
});

it.each([
  ["in a loop on INKEY$", '20 IF INKEY$="" THEN 20', false],
  ["after ESC P", '20 PRINT CHR$(27)"P";:FOR I=1 TO 1E9:A=1:NEXT', true],
  ["after ESC P and ESC Q", '20 PRINT CHR$(27)"P";:FOR I=1 TO 99:NEXT:PRINT CHR$(27)"Q";:FOR I=1 TO 1E9:NEXT', false],
])("shows the cursor of a running program or not: %s", (_, line, shown) => {
  const machine = basicMachine();
  enter(machine, line);
  press(machine, "CLS:RUN{ENTER}");
  runSeconds(machine, 1);
  expect(blinks(machine, 0, 0, 300).length > 0).toBe(shown);
  if (!shown) expect(shownColumns(machine)).toEqual(columnsOfText(machine));
});

it("leaves drawn dots as they were under the cursor, in a cell that spans two drivers", () => {
  const machine = runProgram("10 LINE(48,0)-(53,5):PRINT@8,;:A$=INPUT$(1):PRINT@80,;");
  expect(blinks(machine, 0, 8, 200)).not.toEqual([]);
  enter(machine, "");
  expect(shownColumns(machine)[0].slice(48, 54)).toEqual([1, 2, 4, 8, 16, 32]);
});

it("shows a code POKEd into the screen's text once its row moves", () => {
  const machine = runProgram(`10 POKE ${symbol("SCREEN_TEXT") + 5 * 40 + 39},239:PRINT@280,""`);
  expect(screen(machine)[3][39]).toBe("\xef");
  expect(shownColumns(machine)[3].slice(234)).toEqual(glyphColumns(239));
});
