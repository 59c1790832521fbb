import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { CELL_HEIGHT, CELL_WIDTH } from "../../../emulator/machine/screen.js";
import {
  attachPrinter,
  codes,
  control,
  editing,
  fileText,
  give,
  giveLine,
  type Key,
  randomIntegers,
} from "./support.js";
import { printedRows, TextModel } from "./text-model.js";

type Random = ReturnType<typeof randomIntegers>;

const SEEDS = Number(process.env.TEXT_SEEDS ?? 4);
const STEPS = 250;
const NEIGHBOURS = { "B.DO": "above\r\n", "C.DO": "higher still" };
const MOVES: Key[] = [..."DDSSEEEXXXFFAATTBBQRWZ"].map(control);
const CHANGES: Key[] = [...codes("  abE-\r\t\b\b\b\x7f\x7f\x7f"), "F7", "F7", "F5", "F6", "PASTE", control("C")];
const PIECES = [" ", " ", " ", " ", "  ", "-", "(", "]", ",", "\t", "\x01", "\r", "\n", "\xe0"];

const pick = <Item>(random: Random, items: readonly Item[]): Item => items[random(items.length)];

/** Rich in what wrapping finds hard. Some texts are one long line. */
function awkwardText(random: Random): string {
  const lineLength = pick(random, [2, 8, 30, 1000]);
  let text = "";
  for (let words = random(300); words > 0; words--) {
    text += pick(random, ["a", "B", "e"]).repeat(random(12) === 0 ? 30 + random(15) : 1 + random(9));
    text += random(lineLength) === 0 ? "\r\n" : pick(random, PIECES);
  }
  return text;
}

/** The glyphs that these tests type leave the cell's bottom right dot clear. */
function isReversed(machine: Machine, row: number, column: number): boolean {
  return machine.lcd.isDark((column + 1) * CELL_WIDTH - 1, (row + 1) * CELL_HEIGHT - 1);
}

function expectSame(machine: Machine, model: TextModel, where: string): void {
  const cursor = { row: model.row - model.top, column: model.column };
  const window = model.window();
  const selection = (isSelected: (row: number, column: number) => boolean): string[] =>
    window.map(({ selected }, row) =>
      selected
        .map((_, column) => (isSelected(row, column) && (row !== cursor.row || column !== cursor.column) ? "#" : "."))
        .join(""),
    );
  expect(
    {
      text: fileText(machine, "A.DO"),
      rows: machine.screenRows().slice(0, model.height),
      cursor: machine.cursor,
      selection: selection((row, column) => isReversed(machine, row, column)),
    },
    where,
  ).toEqual({
    text: model.text,
    rows: window.map((row) => row.cells),
    cursor,
    selection: selection((row, column) => window[row].selected[column]),
  });
}

function takeStep(machine: Machine, model: TextModel, random: Random): string {
  const choice = random(40);
  if (choice === 0) {
    const sought = pick(random, ["A-", "b ", "ee,", "(", "zz"]);
    give(machine, "F1", ...codes(`${sought}\r`));
    if (model.find(sought)) return `Find ${sought}`;
    expect(machine.screenRows()[model.height - 1].trimEnd()).toBe("No match");
    give(machine, "F4");
    return "No match";
  }
  if (choice === 1) {
    const code = pick(random, [0x0a, 0x0d, 0x1b]);
    give(machine, control("P"), code);
    model.insert(String.fromCharCode(code));
    return `CTRL-P ${code}`;
  }
  const burst = Array.from({ length: choice < 6 ? 5 : 1 }, () => pick(random, random(2) ? MOVES : CHANGES));
  if (choice === 6) burst.push("LABEL");
  give(machine, ...burst);
  for (const key of burst) model.press(key);
  return burst.join();
}

describe.each(Array.from({ length: SEEDS }, (_, index) => index + 1))("TEXT with seed %i", (seed) => {
  it("keeps the file, the window, the cursor and the selection as the model does", () => {
    const random = randomIntegers(seed * 7919);
    const model = new TextModel(awkwardText(random));
    const machine = editing(model.text, NEIGHBOURS);
    const room = (): number => machine.readWord(SYSTEM_RAM.STACK_TOP) - machine.readWord(SYSTEM_RAM.FREE_MEMORY);
    const capacity = room() + model.text.length;
    for (let step = 0; step < STEPS && model.text.length < 5000; step++) {
      const keys = takeStep(machine, model, random);
      expectSame(machine, model, `step ${step}: ${keys}`);
    }
    give(machine, "F8");
    expect(fileText(machine, "A.DO")).toBe(model.text);
    for (const [name, text] of Object.entries(NEIGHBOURS)) expect(fileText(machine, name)).toBe(text);
    expect(room()).toBe(capacity - model.text.length - model.paste.length);
  });

  it("prints the rows that the model does, at any width", () => {
    const random = randomIntegers(seed * 104729);
    const text = awkwardText(random);
    const machine = editing(text);
    for (const width of [10, 11 + random(120), 132]) {
      const printed = attachPrinter(machine);
      give(machine, control("Y"));
      giveLine(machine, `${width}`);
      expect(printed().split("\r"), `width ${width}`).toEqual(["", ...printedRows(text, width), ""]);
    }
  });
});
