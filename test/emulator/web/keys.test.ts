import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { secondsToTStates } from "../../../emulator/board/scheduler.js";
import { chordForCode } from "../../../emulator/input/keys.js";
import { Fingers } from "../../../emulator/web/machine/fingers.js";
import { pressOf } from "../../../emulator/web/machine/key-events.js";
import { NARROW, placeKeys, WIDE } from "../../../emulator/web/machine/key-layout.js";
import { basicMachine, screen } from "../../support/machine.js";

function atPrompt() {
  const machine = basicMachine();
  const wait = (seconds: number) => machine.run(secondsToTStates(seconds));
  return { machine, wait, fingers: new Fingers(machine, (change) => change()) };
}

describe("fingers on the keys", () => {
  it("type every character once, however the presses are timed and overlap", () => {
    const { machine, wait, fingers } = atPrompt();
    const start = machine.snapshot();
    const gap = fc.integer({ min: 0, max: 60_000 });
    const stroke = fc.tuple(fc.constantFrom(...'aabAB1!"{é'), gap, gap, fc.boolean());
    const property = fc.property(fc.array(stroke, { minLength: 30, maxLength: 38 }), (strokes) => {
      machine.restore(start);
      for (const [index, [character, down, up, overlaps]] of strokes.entries()) {
        fingers.press(index, chordForCode(character === "é" ? 187 : character.charCodeAt(0)));
        machine.run(down);
        fingers.lift(index - 1);
        if (!overlaps) fingers.lift(index);
        machine.run(up);
      }
      fingers.liftAll();
      wait(2.5);
      expect(screen(machine)[1]).toBe(strokes.map(([character]) => character.replace("é", "\xbb")).join(""));
    });
    fc.assert(property, { seed: 100, numRuns: 60, endOnFailure: true });
  });

  it("leave repeating to the ROM, and to the host only while keys cannot be held", () => {
    const { machine, wait, fingers } = atPrompt();
    fingers.press("key", ["a"]);
    fingers.press("key", ["a"], true);
    wait(0.5);
    expect(screen(machine)[1]).toBe("a");
    wait(1);
    expect(screen(machine)[1]).toMatch(/^a{6,10}$/); // After a second, 14 a second.
    fingers.mayHold = false;
    fingers.press("other", ["b"]);
    fingers.press("other", ["b"], true);
    wait(3);
    expect(screen(machine)[1]).toMatch(/^a{6,10}bb$/);
    expect(machine.memory[SYSTEM_RAM.KEY_COUNT]).toBe(0);
  });

  it("show a bare SHIFT to a program, but keep it out of a character that needs none", () => {
    const { machine, wait, fingers } = atPrompt();
    const modifierColumn = 0xff;
    fingers.pressModifier("shift", "SHIFT");
    expect(machine.board.chips.keyboard.read(modifierColumn)).toBe(0xfe);
    fingers.press("key", ["1"]); // A French keyboard's digits are shifted.
    wait(0.2);
    expect(screen(machine)[1]).toBe("1");
  });
});

describe("a browser's key", () => {
  const press = (key: string, more = {}, altMakesCharacters = false) =>
    pressOf(
      { key, code: "", shiftKey: false, ctrlKey: false, altKey: false, metaKey: false, ...more },
      altMakesCharacters,
    );

  it("goes by its character, whatever it took to make it", () => {
    expect(press("/", { shiftKey: true })).toEqual({ key: "/", alt: false });
    expect(press("@", { ctrlKey: true, altKey: true })).toEqual({ key: "@" });
    expect(press("[", { altKey: true }, true)).toEqual({ key: "[" });
    expect(press("q", { altKey: true })).toEqual({ key: "q", alt: true });
  });

  it("is Ctrl-C with Caps Lock on, and on a Russian layout", () => {
    expect(press("C", { ctrlKey: true })).toEqual({ key: "c", ctrl: true });
    expect(press("с", { ctrlKey: true, code: "KeyC" })).toEqual({ key: "c", ctrl: true });
  });

  it.each([
    ["v", { ctrlKey: true }],
    ["+", { ctrlKey: true }],
    ["r", { metaKey: true }],
    ["Tab", { shiftKey: true }],
    ["Insert", { shiftKey: true }],
    ["ArrowLeft", { altKey: true }],
    ["F12", {}],
    ["Dead", {}],
  ])("is left to the browser if it is %s with %o", (key, more) => {
    expect(press(key, more)).toBeUndefined();
  });
});

it.each([[WIDE], [NARROW]])("draws all 71 keys of the matrix, none over another", (layout) => {
  const places = placeKeys(layout);
  expect(new Set(places.map(({ key }) => key)).size).toBe(71);
  const shared = (a: number, aSize: number, b: number, bSize: number) =>
    Math.min(a + aSize, b + bSize) - Math.max(a, b) > 1e-9;
  const overlapping = places.filter((a) =>
    places.some((b) => a !== b && shared(a.left, a.width, b.left, b.width) && shared(a.top, a.height, b.top, b.height)),
  );
  expect(overlapping).toEqual([]);
});
