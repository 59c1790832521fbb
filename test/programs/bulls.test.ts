import { expect, it } from "vitest";
import { hasNoRepeats, rescored, solve, turn } from "./codes.js";
import { bullsWords, Game, listing } from "./game.js";

const WORDS = bullsWords();

it("holds at least 300 different words of four different letters, and knows how many", () => {
  expect(WORDS.filter((word) => !/^[a-z]{4}$/.test(word) || !hasNoRepeats(word))).toEqual([]);
  expect(new Set(WORDS).size).toBe(WORDS.length);
  expect(WORDS.length).toBeGreaterThanOrEqual(300);
  expect(listing("BULLS").join()).toContain(`NW=${WORDS.length} `);
});

it("is won from its screen alone, word after word", () => {
  const game = new Game("BULLS");
  for (let round = 0; round < 4; round++) {
    const turns = solve(WORDS, (guess) => {
      const { message } = game.answer(guess);
      if (message.startsWith("Won")) return { exact: 4, near: 0 };
      const [, exact, near] = message.match(/^\w{4}: (\d) bulls?, (\d) magpies?$/).map(Number);
      return { exact, near };
    });
    expect(turns).toEqual(rescored(turns));
    expect(game.message).toContain(`Won in ${turns.length} attempt`);
  }
});

it("keeps the latest guesses on its board, scored against the word that iquit shows", () => {
  const guesses = WORDS.filter((_, at) => at % 17 === 0).slice(0, 18);
  const game = new Game("BULLS").answer(...guesses, "iquit");
  const secret = game.message.match(/^The word was (\w+)\./)[1];
  const entries = guesses.slice(5).map((guess) => {
    const { exact, near } = turn(secret, guess);
    return `${guess} ${exact}B ${near}M`;
  });
  const board = [0, 1, 2, 3, 4].map((row) => ` ${entries.filter((_, at) => at % 5 === row).join("    ")}`);
  expect(game.rows.slice(1, 6)).toEqual(board);
});
