import { expect, it } from "vitest";
import { drawScene } from "../../emulator/terminal/scene.js";
import { allCodes, rescored, solve, someCodes, turn } from "./codes.js";
import { Game } from "./game.js";

const COLOURS = "GBRYKP";
const SECRET_ROW = 0;
const CONTROL_ROW = 6;

const letters = (row) => [7, 11, 15, 19].map((column) => row[column]).join("");

function dots({ machine }, left, top, size) {
  const at = Array.from({ length: size }, (_, step) => step);
  return at.map((y) => at.map((x) => (machine.lcd.isDark(left + x, top + y) ? "#" : ".")).join("")).join(" ");
}

const pegDots = (game, row, peg) => dots(game, 33 + 24 * peg, 8 * row, 7);

/** The turns in view, with their marks read from the text. The squares must say the same. */
function history(game) {
  return game.rows.slice(1, CONTROL_ROW).flatMap((row, at) => {
    const match = row.match(/^ *(\d+) .* (\d) exact (\d) near$/);
    if (!match) return [];
    const [number, exact, near] = match.slice(1).map(Number);
    expect([0, 1, 2, 3].map((square) => dots(game, 127 + 6 * square, 8 * at + 9, 5))).toEqual([
      ...Array(exact).fill("##### ##### ##### ##### #####"),
      ...Array(near).fill("##### #...# #...# #...# #####"),
      ...Array(4 - exact - near).fill("..... ..... ..... ..... ....."),
    ]);
    return [{ number, guess: letters(row), exact, near }];
  });
}

function playToWin(game) {
  return solve(allCodes(COLOURS, 4), (guess) => {
    const { exact, near } = history(game.answer(guess.toLowerCase())).at(-1);
    return { exact, near };
  });
}

it("is won from its screen alone, game after game, and then uncovers the secret", () => {
  const game = new Game("CODBRK");
  for (let round = 0; round < 3; round++) {
    expect(letters(game.rows[SECRET_ROW])).toBe("????");
    const turns = playToWin(game);
    expect(turns).toEqual(rescored(turns));
    expect(letters(game.rows[SECRET_ROW])).toBe(turns.at(-1).guess);
    expect(game.message).toContain(`in ${turns.length} turn`);
    game.press("n");
  }
});

it("gives each colour, and the hidden pegs, a pattern of its own", () => {
  const game = new Game("CODBRK");
  const patterns = [...COLOURS].map(() => pegDots(game.press("{UP}"), CONTROL_ROW, 0));
  expect(new Set([...patterns, pegDots(game, SECRET_ROW, 0)]).size).toBe(7);
});

it("scrolls through every turn, with the right pegs and marks, and stops at both ends", () => {
  const game = new Game("CODBRK", { patch: ['135 S$="1131"'] });
  const patterns = Object.fromEntries([..."BRYKPG"].map((name) => [name, pegDots(game.press(" "), CONTROL_ROW, 0)]));
  const guesses = someCodes(COLOURS, 4, 12, 3);
  const turns = guesses.map((guess, at) => ({ number: at + 1, ...turn("GGRG", guess) }));
  game.answer(...guesses);

  const firsts = [..."--------++++++++"].map((key) => {
    const shown = history(game.press(key));
    expect(shown).toEqual(turns.slice(shown[0].number - 1).slice(0, 5));
    const pegs = shown.flatMap((_, row) => [0, 1, 2, 3].map((peg) => pegDots(game, row + 1, peg)));
    expect(pegs).toEqual(shown.flatMap(({ guess }) => [...guess].map((name) => patterns[name])));
    return shown[0].number;
  });
  expect(firsts).toEqual([7, 6, 5, 4, 3, 2, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8]);
});

it("forgets its oldest turns when it has no room for more", () => {
  const game = new Game("CODBRK", { patch: ["75 M=7", '135 S$="1131"'] });
  const guesses = someCodes(COLOURS, 4, 10, 4);
  game.answer(...guesses).press("-----");
  expect(history(game)).toEqual([4, 5, 6, 7, 8].map((number) => ({ number, ...turn("GGRG", guesses[number - 1]) })));
});

it("counts turns past the largest integer", () => {
  const game = new Game("CODBRK", { patch: ['145 S$="1131":T=32767'] });
  expect(game.answer("ggrg").message).toBe("You broke the code in 32768 turns!");
});

it("can be read in a terminal's text view: a letter to each peg, and filled and hollow squares", () => {
  const { machine } = new Game("CODBRK", { patch: ['135 S$="1131"'] }).answer("ggbr");
  const rows = drawScene({ machine, lamps: [], notices: [] }, { width: 80, height: 24 }).rows();
  expect(rows.join("\n")).toMatch(/ 1 ..G ..G ..B ..R ■■□ {2}2 exact 1 near/);
});
