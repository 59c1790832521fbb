import { describe, expect, it } from "vitest";
import { typeAhead, waitFor } from "../support/machine.js";
import { secondsToTStates } from "../support/time.js";
import { allCodes, hasNoRepeats } from "./codes.js";
import { bullsWords, Game } from "./game.js";

const DRAWS = 700;
const CARRIAGE_RETURN = 13;

/** `before` and `after` are free line numbers around the lines that read the clock and draw the secret. */
const MSTMND = { name: "MSTMND", before: 325, after: 365 };
const CASES = [
  { ...MSTMND, keys: "bnn", legal: allCodes("bgorwy", 4).filter(hasNoRepeats) },
  { ...MSTMND, keys: "ayy", legal: allCodes("bgorwyps_", 5) },
  { name: "CODBRK", before: 115, after: 135, keys: "", legal: allCodes("123456", 4) },
  { name: "MATCH", before: 3015, after: 3035, keys: "3\nd\n10\n\n\n", legal: allCodes("1234567890", 3) },
  { name: "BULLS", before: 115, after: 135, keys: "", legal: bullsWords() },
];

/** The program prints each secret, and draws again if `count` is above 1, from the state of RND that RUN leaves. */
function drawSecrets({ name, before, after, keys }, count, { prepare, onDraw }) {
  const secrets = [];
  let text = "";
  const again = `ZZ=ZZ+1:IF ZZ<${count} THEN S$="":ZY=RND(-.40649651372358):GOTO ${before}`;
  const game = new Game(name, {
    patch: [`${before} REM`, `${after} LPRINT S$:${again}`],
    prepare(machine) {
      const print = (byte) => {
        if (byte !== CARRIAGE_RETURN) text += String.fromCharCode(byte);
        else {
          secrets.push(text);
          text = "";
          onDraw?.(machine, secrets.length);
        }
      };
      machine.board.peripherals.printer = { busy: false, print };
      prepare(machine);
    },
  });
  typeAhead(game.machine, keys);
  waitFor(game.machine, "the secrets", () => secrets.length === count, 600);
  return secrets;
}

function setSecond({ board }, second) {
  const { clock } = board.chips;
  clock.time = { ...clock.time, hour: 9, minute: Math.floor(second / 60), second: second % 60 };
}

/** By how many standard deviations the chi-square of the values lies above that of an even draw from `legal`. */
function unevenness(values, legal) {
  const tally = (items) => items.reduce((counts, item) => counts.set(item, (counts.get(item) ?? 0) + 1), new Map());
  const [seen, shares] = [tally(values), tally(legal)];
  let chiSquare = 0;
  for (const [value, share] of shares) {
    const expected = (values.length * share) / legal.length;
    chiSquare += ((seen.get(value) ?? 0) - expected) ** 2 / expected;
  }
  return (chiSquare - (shares.size - 1)) / Math.sqrt(2 * (shares.size - 1));
}

describe.each(CASES)("the secret of $name $keys", (game) => {
  const startedAfter = (seconds, isFrozen) =>
    drawSecrets(game, 1, {
      prepare(machine) {
        if (isFrozen) machine.freezeClock();
        machine.run(secondsToTStates(seconds));
      },
    })[0];

  it("is drawn evenly over the seconds at which a game may start", () => {
    const secrets = drawSecrets(game, DRAWS, { prepare: (machine) => machine.freezeClock(), onDraw: setSecond });
    const legal = new Set(game.legal);
    expect(secrets.filter((secret) => !legal.has(secret))).toEqual([]);
    const views = [(code) => code, ...[...secrets[0]].map((_, at) => (code) => code[at])];
    for (const view of views) expect(unevenness(secrets.map(view), game.legal.map(view))).toBeLessThan(4);
  });

  it("differs from run to run on a running clock", () => {
    expect(new Set([0, 1, 2].map((seconds) => startedAfter(seconds, false))).size).toBe(3);
  });

  it("repeats on a frozen clock", () => {
    expect(startedAfter(2.3, true)).toBe(startedAfter(0, true));
  });
});
