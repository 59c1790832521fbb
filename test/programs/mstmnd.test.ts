import { describe, expect, it } from "vitest";
import { keyboardOf } from "../../emulator/input/keyboard.js";
import { secondsToTStates } from "../support/time.js";
import { allCodes, hasNoRepeats, readEntry, rescored, solve, someCodes, turn } from "./codes.js";
import { Game } from "./game.js";

const END_PROMPT = "Quit, Play Again, or Reset (Q/P/R)?";

function rules(settings) {
  const [level, duplicates, blanks] = settings;
  const colours = (level === "a" ? "bgorwyps" : "bgorwy") + (blanks === "y" ? "_" : "");
  return { colours, pegs: level === "a" ? 5 : 4, limit: level === "a" ? 12 : 10, duplicates: duplicates === "y" };
}

const guess = (game, code) => game.press(code.replaceAll("_", " "));

it.each(["bnn", "bny", "byn", "byy", "ann", "any", "ayn", "ayy"])(
  "is won from its screen alone with %s",
  (settings) => {
    const { colours, pegs, duplicates } = rules(settings);
    const game = new Game("MSTMND").press(settings);
    expect(game.prompt).toContain(`(${colours})`);
    let number = 0;
    const codes = allCodes(colours, pegs).filter((code) => duplicates || hasNoRepeats(code));
    const turns = solve(codes, (code) => readEntry(guess(game, code).rows, ++number));
    expect(turns).toEqual(rescored(turns));
    expect(game.message).toContain("YOU WIN");
    expect(game.prompt).toBe(END_PROMPT);
  },
);

it.each(["bnn", "byy", "ayy"])(
  "keeps every guess in two columns and shows the code after a loss with %s",
  (settings) => {
    const { colours, pegs, limit } = rules(settings);
    const game = new Game("MSTMND").press(settings);
    const guesses = someCodes(colours, pegs, limit, 2);
    for (const code of guesses) guess(game, code);

    const secret = game.message.replace("The code was ", "");
    const entries = guesses.map((code, at) => {
      const { exact, near } = turn(secret, code);
      return `${String(at + 1).padStart(2)}  ${code}  ${"X".repeat(exact)}${"O".repeat(near)}`;
    });
    const board = entries.slice(0, limit / 2).map((left, at) => (left.padEnd(20) + entries[at + limit / 2]).trimEnd());
    expect(secret).toHaveLength(pegs);
    expect(game.rows.slice(0, limit / 2)).toEqual(board);
    expect(game.prompt).toBe(END_PROMPT);
  },
);

it("names the key that it refuses", () => {
  expect(new Game("MSTMND").press("bnnz").message).toBe("INVALID: z is not in this game");
});

describe("a key that is held", () => {
  const guessesAfter = (use) => {
    const { machine } = new Game("MSTMND").press("bnn");
    use(keyboardOf(machine), (seconds) => machine.run(secondsToTStates(seconds)));
    machine.run(secondsToTStates(3));
    return Number(machine.screenRows()[7].match(/Guess (\d+)/)[1]) - 1;
  };

  it.each([1.6, 2, 2.1, 2.23, 3.37, 5])(
    "for %s s uses up no guess, whether the ROM or a terminal repeats it",
    (seconds) => {
      const byFinger = (keyboard, wait) => [keyboard.down(1, ["r"]), wait(seconds), keyboard.up(1)];
      const byTerminal = (keyboard, wait) => {
        for (let time = 0; time < seconds; time += time === 0 ? 0.5 : 1 / 30) {
          keyboard.tap(["r"]);
          wait(time === 0 ? 0.5 : 1 / 30);
        }
      };
      expect([guessesAfter(byFinger), guessesAfter(byTerminal)]).toEqual([0, 0]);
    },
  );

  it("is not what a script or a paste of one colour is taken for", () => {
    const twelve = "r".repeat(12);
    expect(guessesAfter((keyboard, wait) => [keyboard.type([...twelve].map((key) => [key])), wait(3)])).toBe(3);
    expect(guessesAfter((keyboard) => keyboard.paste(twelve))).toBe(3);
  });
});
