import { describe, expect, it } from "vitest";
import { chordsForKey } from "../../../emulator/input/key-map.js";
import { formatChord, isUrgent, parseKeys } from "../../../emulator/input/keys.js";
import { MODELS, modelNamed } from "../../../emulator/machine/family.js";
import { casesIn } from "./cases.js";

const RECORDED = casesIn("keys.jsonl");

describe.each(MODELS.filter(({ id }) => RECORDED.some(({ machine }) => machine === id)))(
  "the $name's keys",
  (model) => {
    /** The character that the ROM took from each chord. */
    const observed = new Map<string, number>();
    for (const { layer, columns } of RECORDED.filter(({ machine }) => machine === model.id)) {
      for (const [place, cell] of columns.join(" ").split(" ").entries()) {
        const code = Number.parseInt(cell, 16);
        const isCommand = cell.endsWith("*") ? code < 0xa0 : model.id === "m10" && code >= 0x80 && code <= 0x8b;
        const chord = [...(layer === "plain" ? [] : layer.split("-")), model.board.matrix.flat()[place]];
        if (cell !== "--" && !isCommand) observed.set(chord.join(), code);
      }
    }

    it("give the characters that the host types with them", () => {
      // The ROM acts on CTRL-Q and CTRL-S at once, and no layer of CTRL with SHIFT was recorded.
      const unobserved = ["CTRL,q", "CTRL,s", "CTRL,SHIFT,2"];
      const typed = [...model.keys.chords].filter(([, chord]) => !unobserved.includes(chord.join()));
      expect(typed.map(([, chord]) => [observed.get(chord.join()), chord])).toEqual(typed);
    });

    it("leave out no character that the machine can type", () => {
      expect([...observed.values()].filter((code) => !model.keys.chords.has(code))).toEqual([]);
    });

    it("are written in a script as they are read", () => {
      const chords = [...model.keys.chords.values(), ...model.keys.named.values()];
      expect(parseKeys(chords.map((chord) => formatChord(chord, model)).join(""), model)).toEqual(chords);
    });
  },
);

it.each([
  ["pc8201", "{BREAK}{SHIFT-PAUSE}{PASTE}{F6}{F10}", "STOP STOP SHIFT,INS SHIFT,F1 SHIFT,F5"],
  ["m10", "{ESC}{BREAK}", "CTRL,0 SHIFT,PAUSE"],
])("the %s has other keys for %s", (id, names, chords) => {
  expect(parseKeys(names, modelNamed(id)).join(" ")).toBe(chords);
});

it.each([
  ["pc8201", "~", "no key of the NEC PC-8201A gives ~"],
  ["pc8201", "{LABEL}", "no key {LABEL} on the NEC PC-8201A"],
  ["m10", "{CODE-a}", "no key CODE on the Olivetti M10"],
  ["m100", "{STOP}", "no key {STOP} on the Model 100"],
])("the %s says that it lacks %s", (id, keys, message) => {
  expect(() => parseKeys(keys, modelNamed(id))).toThrow(message);
});

it("takes the host's keys for the PC-8201A's own, and lets STOP go ahead of keys that wait", () => {
  const chords = ["INSERT", "F10", "DELETE"].flatMap((key) => chordsForKey({ key }, modelNamed("pc8201")));
  expect(chords.join(" ")).toBe("INS SHIFT,F5 SHIFT,BKSP");
  expect(isUrgent(["STOP"])).toBe(true);
});
