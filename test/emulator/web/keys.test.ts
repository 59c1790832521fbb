import { describe, expect, it } from "vitest";
import { MODELS } from "../../../emulator/machine/family.js";
import { pressOf } from "../../../emulator/web/machine/key-events.js";
import { drawingOf, placeKeys } from "../../../emulator/web/machine/key-layout.js";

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

const DRAWN = MODELS.flatMap(({ name, board }) => ["wide", "narrow"].map((form) => [name, form, board.matrix]));

it.each(DRAWN)("draws all of the %s's keys, %s, none over another", (_, form, matrix) => {
  const places = placeKeys(drawingOf(matrix)[form]);
  expect(new Set(places.map(({ key }) => key))).toEqual(new Set(matrix.flat().filter(Boolean)));
  const shared = (a: number, aSize: number, b: number, bSize: number) =>
    Math.min(a + aSize, b + bSize) - Math.max(a, b) > 1e-9;
  const overlapping = places.filter((a) =>
    places.some((b) => a !== b && shared(a.left, a.width, b.left, b.width) && shared(a.top, a.height, b.top, b.height)),
  );
  expect(overlapping).toEqual([]);
});
