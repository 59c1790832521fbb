import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fullName, putFiles } from "../../emulator/files/index.js";
import { chordForCode, isUrgent, parseKeys } from "../../emulator/input/keys.js";
import { MODEL_100 } from "../../emulator/machine/models/model-100.js";
import { bundledGames } from "../../emulator/node/host-files.js";
import { enter, menuMachine, press, runScript, screen } from "../support/machine.js";
import { T_STATES_PER_TICK } from "../support/time.js";
import { GAMES, Game, listing } from "./game.js";

/** GAMES_EFFORT multiplies them, for a longer search. */
const RANDOM_KEYS = 1500 * Number(process.env.GAMES_EFFORT ?? 1);

/** Keys that get on with each game, so that a random player sees more than its complaints. */
const USEFUL_KEYS = {
  MSTMND: [..."abnyprgow ", "{BKSP}"],
  CODBRK: [..."gbrykpn-+ ", "{LEFT}", "{RIGHT}", "{UP}", "{DOWN}", "{ENTER}", "{ENTER}"],
  MATCH: [
    ..."012cmop",
    "{BKSP}",
    "{UP}",
    "{DOWN}",
    ...["", "", "2", "c", "m", "00", "01", "10", "20", "bg", "bgor"].map(entered),
  ],
  BULLS: [..."aeRT ", "{BKSP}", ...["", "real", "TOWN", "iquit", "helpme"].map(entered)],
};
/** Keys after which each game has something to work out. */
const BUSY_KEYS = {
  MSTMND: "bnnrrrr",
  CODBRK: "{ENTER}",
  MATCH: "6{ENTER}{ENTER}10{ENTER}{ENTER}c{ENTER}00{ENTER}01{ENTER}",
  BULLS: "real{ENTER}",
};
const ANY_KEY = [
  ...Array.from({ length: 256 }, (_, code) => [chordForCode(code, MODEL_100)]).filter(([chord]) => !isUrgent(chord)),
  ...["F1", "F2", "F4", "F6", "PASTE", "LABEL", "PRINT", "SHIFT-PRINT"].map((key) => parseKeys(`{${key}}`, MODEL_100)),
];

function entered(text) {
  return `${text}{ENTER}`;
}

describe.each(GAMES)("%s", (name) => {
  it("is plain ASCII in rising lines, which the factory ROM loads as they are", () => {
    const lines = listing(name);
    expect(lines.filter((line) => !/^\d+ [ -~]+$/.test(line) || line.length > 254)).toEqual([]);
    const numbers = lines.map((line) => Number.parseInt(line, 10));
    expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
  });

  it("does not reach past BASIC", () => {
    expect(listing(name).filter((line) => /CALL|PEEK|POKE|VARPTR|OUT|INP\(/.test(line))).toEqual([]);
  });

  it("follows its script", () => {
    const path = fileURLToPath(new URL(`${name.toLowerCase()}.m100`, import.meta.url));
    runScript(readFileSync(path, "utf8"), path);
  });

  it("takes random keys without an error", { timeout: RANDOM_KEYS * 120 }, () => {
    const keys = fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...USEFUL_KEYS[name].map((each) => parseKeys(each, MODEL_100))) },
      { weight: 1, arbitrary: fc.constantFrom(...ANY_KEY) },
    );
    const chords = fc.sample(keys, { seed: 7, numRuns: RANDOM_KEYS, unbiased: true }).flat();
    let game = new Game(name);
    for (const chord of chords.slice(0, RANDOM_KEYS)) {
      game.pressChord(chord);
      expect(game.rows.join("\n")).not.toContain("Error");
      if (game.hasLeft) game = new Game(name);
    }
  });

  it("is left by F8 at any moment, and F8 then leaves TEXT as ever", () => {
    for (const ticks of [0, 1, 7, 30, 90, 400]) {
      const game = new Game(name);
      press(game.machine, BUSY_KEYS[name]);
      game.machine.run(ticks * T_STATES_PER_TICK);
      expect(game.press("{F8}").hasLeft, `${ticks}`).toBe(true);
      expect(game.press("TEXT{ENTER}A{ENTER}{F8}").hasLeft).toBe(true);
    }
  });

  it("keeps its screen when LABEL is pressed", () => {
    const game = new Game(name);
    const { rows } = game;
    expect(game.press("{LABEL}").rows).toEqual(rows);
  });
});

it("keeps MSTMND.BA within the 2.6K of the original", () => {
  expect(bundledGames().find((file) => file.name === "MSTMND").bytes.length).toBeLessThanOrEqual(2600);
});

it("has all four games on the menu, and 12K free in BASIC", () => {
  const machine = menuMachine();
  const files = bundledGames();
  putFiles(machine, files);
  expect(files.map(fullName).sort()).toEqual(GAMES.map((name) => `${name}.BA`).sort());
  for (const file of files) expect(screen(machine).join()).toContain(fullName(file));
  expect(Number(enter(machine, "BASIC", "CLS:PRINT FRE(0)")[0])).toBeGreaterThanOrEqual(12 * 1024);
});
