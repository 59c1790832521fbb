import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chordsForKey } from "../../../emulator/input/key-map.js";
import { readPaste } from "../../../emulator/input/paste.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { InputDecoder, isInput } from "../../../emulator/terminal/input-decoder.js";

function decode(...reads) {
  const decoder = new InputDecoder();
  return [...reads.flatMap((read) => decoder.feed(read)), ...decoder.flush()].filter(isInput);
}

const keysFor = (input) =>
  decode(input)
    .flatMap((event) => chordsForKey(event, MODEL_100).map((chord) => chord.join("-")))
    .join(" ");

describe("a terminal's keys", () => {
  it.each([
    ["aA1!", "a SHIFT-a 1 SHIFT-1"],
    ["\r\r\n\n", "ENTER ENTER ENTER"],
    ["\x7f\b\x1b[3~\t ", "BKSP BKSP SHIFT-BKSP TAB SPACE"],
    ["\x03\x13\x00\x1f", "CTRL-c CTRL-s CTRL-SHIFT-2 CTRL-SHIFT--"],
    ["\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D", "UP DOWN SHIFT-RIGHT CTRL-LEFT"],
    ["\x1b[7$a\x1b[11^\x1b[23$\x1b[12@\x1b[?1;2$yb", "SHIFT-CTRL-LEFT a CTRL-F1 SHIFT-PRINT SHIFT-CTRL-F2 b"],
    ["\x1b[a\x1bOd", "SHIFT-UP CTRL-LEFT"],
    ["\x1bOP\x1b[12~\x1b[[C\x1b[1;2S\x1b[15~\x1b[19~", "F1 F2 F3 SHIFT-F4 F5 F8"],
    ["\x1b[20~\x1b[21~\x1b[23~\x1b[23;2~", "PASTE LABEL PRINT SHIFT-PRINT"],
    ["\x1b[H\x1b[4~\x1b[5~", "CTRL-LEFT CTRL-RIGHT SHIFT-UP"],
    ["\x1bOp\x1bOk\x1bOM", "0 SHIFT-= ENTER"],
    ["\x1bq\x1bQ\x1b.", "GRPH-q GRPH-SHIFT-q GRPH-."],
    ["\x1b\x1b\x1b[A\x1b\r\x1b", "ESC ESC UP ESC ENTER ESC"],
    ["é£\\🏠", "CODE-d GRPH-8 GRPH-- GRPH-h"],
    ["a\x1b[I\x1b[?1;2cb", "a b"],
  ])("%j is %s", (input, keys) => {
    expect(keysFor(input)).toBe(keys);
  });

  it("wait after a lone ESC for the rest of a sequence", () => {
    const decoder = new InputDecoder();
    expect(decoder.feed("\x1b")).toEqual([]);
    expect(decoder.patience).toBe(50);
    expect(decoder.feed("[A")).toEqual([{ key: "UP" }]);
  });

  it("are the same however the reads cut them", () => {
    const piece = fc.constantFrom(
      "\x1b",
      "[",
      "O",
      "1",
      ";",
      "~",
      "A",
      "a",
      "\r",
      "\n",
      "é",
      "\x1b[200~",
      "\x1b[201~",
      "\x1b[15~",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
        expect(decode(...pieces.join(""))).toEqual(decode(pieces.join("")));
      }),
      { seed: 100, numRuns: 1000 },
    );
  });
});

describe("a paste", () => {
  it("is one event, whatever is in it", () => {
    expect(decode("a\x1b[200~x\x1d", "q\x1b[A\x1b[20", "1~b")).toEqual([
      { key: "a" },
      { paste: "x\x1dq\x1b[A" },
      { key: "b" },
    ]);
  });

  it("ends by itself if its end never comes", () => {
    expect(decode("\x1b[200~abc")).toEqual([{ paste: "abc" }]);
  });

  it("types text, and names what it leaves out", () => {
    const { chords, notes } = readPaste("“a”\r\n\x03\u00a0€\n", false, MODEL_100);
    expect(chords.map((chord) => chord.join("-"))).toEqual(["SHIFT-'", "a", "SHIFT-'", "ENTER", "SPACE", "ENTER"]);
    expect(notes).toEqual([expect.stringMatching(/^Left out 2 characters .*U\+0003.* in line 2/)]);
  });
});
