import { describe, expect, it } from "vitest";
import { press, waitForText } from "../support/machine.js";
import { allCodes, fits, readEntry, rescored, solve, someCodes, turn } from "./codes.js";
import { Game } from "./game.js";
import { holdSecret } from "./match-maker.js";

const COLOURS = "bgorwy";

/** With the last setting typed, but not its ENTER. */
const setUp = (length, alphabet, limit, roles) =>
  new Game("MATCH").answer(`${length}`, "o", alphabet, `${limit}`).press(roles);

function breakCode(game, alphabet, length) {
  let number = 0;
  return solve(allCodes(alphabet, length), (guess) => readEntry(game.answer(guess).rows, ++number));
}

describe("with the human as breaker", () => {
  it.each([
    [2, "01"],
    [3, 'aA*,"?'],
    [4, COLOURS],
    [5, "1234567"],
    [6, "XO-+"],
  ])("scores %i pegs of %s", (length, alphabet) => {
    const game = setUp(length, alphabet, 12, "h{ENTER}");
    const turns = breakCode(game, alphabet, length);
    expect(turns).toEqual(rescored(turns));
    expect(game.message).toContain(`You broke the code in ${turns.length} guess`);
  });

  it("keeps all of 99 guesses within reach of the arrow keys", () => {
    const game = new Game("MATCH", { patch: ['3035 S$="jihgfe"', "1035 T=89:FOR J=1 TO T:G$(J)=SPACE$(6):NEXT"] });
    const guesses = someCodes("abcdefghij", 6, 10, 5);
    game.answer("6", "l", "10", "99", "h", ...guesses);
    expect(game.message).toBe("The code was jihgfe");
    expect(readEntry(game.rows, 99)).toEqual(turn("jihgfe", guesses[9]));
    expect(readEntry(game.press("{UP}").rows, 90)).toEqual(turn("jihgfe", guesses[0]));
    expect(game.press("{LEFT}".repeat(18)).rows[1]).toMatch(/^ 1 +6$/);
    expect(game.press("{DOWN}{RIGHT}").rows[1]).toMatch(/^11 +16$/);
  });
});

describe("with the computer as breaker", () => {
  function expectSoundPlay(game, secret) {
    const moves = holdSecret(game, secret);
    expect(moves.at(-1).guess).toBe(secret);
    expect(moves.filter(({ guess }, at) => !moves.slice(0, at).every((earlier) => fits(guess, earlier)))).toEqual([]);
    expect(game.message).toContain(`I broke the code in ${moves.length} guess`);
    return moves;
  }

  it("meets its targets on a sample of 4 pegs of 6", () => {
    const game = setUp(4, COLOURS, 6, "c");
    const start = game.machine.snapshot();
    const games = someCodes(COLOURS, 4, 30, 1).map((secret) => {
      game.machine.restore(start);
      return expectSoundPlay(game, secret);
    });
    const moves = games.flat();
    expect(moves.length / games.length).toBeLessThanOrEqual(4.7);
    expect(moves.reduce((sum, move) => sum + move.seconds, 0) / moves.length).toBeLessThan(10);
  });

  it.each([
    ["11", "01"],
    ["99", "0123456789"],
    ["a a", "a b"],
    ["ppsbg", "bgorwyps"],
    ["010110", "01"],
    ["jcajfh", "abcdefghij"],
  ])("breaks %s out of %s", (secret, alphabet) => {
    expectSoundPlay(setUp(secret.length, alphabet, 12, "c"), secret);
  });

  it("has room for the notes of its longest game", () => {
    const secret = "481206";
    const game = setUp(6, "0123456789", 99, "c{ENTER}");
    for (let number = 1; number < 12; number++) {
      const { exact, near } = turn(secret, game.prompt.match(/is (\d+)/)[1]);
      game.answer(`${exact}${near}`);
    }
    expect(game.prompt).toContain(`Guess 12 is ${secret}`);
    expect(game.answer("00").message).toContain("contradict");
  });

  it("sees a contradiction as soon as no code fits, and not before", () => {
    for (const lies of someCodes("012", 12, 6, 6)) {
      const game = setUp(4, COLOURS, 6, "c{ENTER}");
      let codes = allCodes(COLOURS, 4);
      for (const marks of lies.match(/../g)) {
        const guess = game.prompt.match(/is (\w+)/)[1];
        codes = codes.filter((code) => fits(code, { guess, exact: Number(marks[0]), near: Number(marks[1]) }));
        expect(game.answer(marks).message.includes("contradict")).toBe(codes.length === 0);
        if (codes.length === 0) break;
      }
      expect(codes).toEqual([]);
    }
  });

  it("shows that it is thinking, and stops for BREAK", () => {
    const { machine } = setUp(6, "0123456789", 12, "c{ENTER}").answer("20").press("01");
    press(machine, "{ENTER}");
    for (const spoke of "|/-\\") waitForText(machine, `Thinking ${spoke}`);
    press(machine, "{BREAK}");
    waitForText(machine, "Break in", 1);
  });
});

it("alternates the roles in a match, and scores the maker a point a guess", () => {
  const game = setUp(3, "abcd", 8, "m{ENTER}2{ENTER}");
  let [human, computer] = [0, 0];
  for (const [round, secret] of ["dab", "ccd"].entries()) {
    expect(game.rows[0]).toMatch(new RegExp(`^You break .*Game ${2 * round + 1} of 4`));
    computer += breakCode(game, "abcd", 3).length;
    human += holdSecret(game, secret).length;
    expect(game.rows[0]).toMatch(new RegExp(`^I break .*Game ${2 * round + 2} of 4 .* You ${human} Me ${computer}$`));
    game.press("{ENTER}");
  }
  const winner = human > computer ? "You" : "I";
  const lead = Math.abs(human - computer);
  expect(game.message).toBe(lead ? `${winner} win the match by ${lead}` : "The match is drawn");
});
