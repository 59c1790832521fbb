import { PNG } from "pngjs";
import { decode } from "sixel";
import { describe, expect, it } from "vitest";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { Abilities } from "../../../emulator/terminal/abilities.js";
import { helpFor } from "../../../emulator/terminal/help.js";
import { InputDecoder } from "../../../emulator/terminal/input-decoder.js";
import { encodePicture } from "../../../emulator/terminal/pictures.js";
import { drawScene } from "../../../emulator/terminal/scene.js";
import { menuMachine } from "../../support/machine.js";

const WINDOW = { width: 80, height: 24 };
const cell = { width: 10, height: 20 };

/** A character at a time, as a slow line gives them. */
function eventsOf(text) {
  const decoder = new InputDecoder();
  return [...text].flatMap((character) => decoder.feed(character));
}

describe("a terminal's answers", () => {
  it.each([
    ["kitty", "\x1b_Gi=1;OK\x1b\\\x1b[6;20;10t\x1b[?62;c", { protocol: "kitty", cell }],
    ["iTerm2", "\x1b]1337;ReportCellSize=10.0;5.0;2.0\x07\x1b[?62;4c", { protocol: "iterm", cell }],
    ["sixel", "\x1b[4;480;800t\x1b[?63;1;4c", { protocol: "sixel", cell }],
    ["xterm", "\x1b[?2;0;800;480S\x1b[?63;1;2;4;6c", { protocol: "sixel", cell, largest: { width: 800, height: 480 } }],
    ["tmux", "\x1b[6;20;10t\x1b[?2;3;0S\x1b[?1;2;4c", undefined],
    ["a refusal", "\x1b_Gi=1;ENOTSUPPORTED\x1b\\\x1b[6;20;10t\x1b[?64;1c", undefined],
    ["no size", "\x1b[4;0;0t\x1b[?62;4c", undefined],
  ])("are understood, and type nothing: %s", (_, answers, graphics) => {
    const abilities = new Abilities();
    for (const event of eventsOf(answers)) {
      if (!("reply" in event)) expect.unreachable();
      abilities.note(event.reply, WINDOW);
    }
    expect([abilities.hasAnswered, abilities.graphics]).toEqual([true, graphics]);
  });
});

describe("kitty's keys", () => {
  it.each([
    ["97;;97u", [{ key: "a", finger: "97u", isRepeat: false }]],
    ["97:65;2:2;65u", [{ key: "A", finger: "97u", isRepeat: true }]],
    ["97;1:3u", [{ release: "97u" }]],
    ["1089::99;5u", [{ key: "c", ctrl: true }]],
    ["93;133u", [{ key: "]", ctrl: true }]],
    ["112;3u", [{ key: "p", alt: true }]],
    ["13;129u", [{ key: "ENTER" }]],
    ["57400;129;49u", [{ key: "1" }]],
    ["A", [{ key: "UP", finger: "1A" }]],
    ["1;2:3A", [{ release: "1A" }]],
    ["57441;2u", []],
    ["99;9u", []],
    ["99999999u", []],
    ["O", [{ blur: true }]],
  ])("CSI %s", (sequence, events) => {
    expect(eventsOf(`\x1b[?31u\x1b[${sequence}`).slice(1)).toMatchObject(events);
  });

  it("are taps where no release will come", () => {
    expect(eventsOf("\x1b[?1u\x1b[A").slice(1)).toEqual([{ key: "UP" }]);
  });
});

describe("the picture", () => {
  const machine = menuMachine();
  const draw = (protocol, scene = {}) =>
    drawScene({ machine, lamps: [], notices: [], ...scene }, { ...WINDOW, graphics: { protocol, cell } });
  const fromPng = (parts) => PNG.sync.read(Buffer.from(parts.join(""), "base64")).data;

  it.each([
    ["kitty", (text) => fromPng(text.match(/(?<=m=[01];)[\w+/=]+/g))],
    ["iterm", (text) => fromPng(text.match(/(?<=:)[\w+/=]+/))],
    ["sixel", (text) => decode(text.slice(text.indexOf("q") + 1, -2)).data8],
  ])("has every dot at 80x24: %s", (protocol, read) => {
    const { picture = expect.unreachable() } = draw(protocol);
    const rgba = read(encodePicture(picture));
    const dots = machine.lcd.pixels();
    const shown = dots.map((_, at) => Number(rgba[4 * 3 * (Math.floor(at / 240) * 720 + (at % 240))] < 0x80));
    expect(shown.join("")).toBe(dots.join(""));
  });

  it("gives way to a panel over it and to the user's choice, but not to a notice", () => {
    expect(draw("sixel", { panel: helpFor(MODEL_100) }).picture).toBeUndefined();
    expect(draw("sixel", { view: "text" }).rows().join()).toContain("BASIC");
    expect(draw("sixel", { notices: ["Saved."] }).picture?.scale).toBe(3);
  });
});
