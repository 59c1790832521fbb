/** npm run bench:match: MATCH.BA breaks every code of 4 pegs of 6, and a sample of its biggest game. */
import { refreshRom } from "../../roms-free/cache.js";
import { allCodes, someCodes } from "../programs/codes.js";
import { Game } from "../programs/game.js";
import { holdSecret } from "../programs/match-maker.js";

const DIGITS = "1234567890";
const SAMPLE_SIZE = 100;
const SAMPLE_SEED = 1;
const TARGETS = { mostGuesses: 6, meanGuesses: 4.7, meanSeconds: 10 };

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

function measure(size: number, secrets: string[]): typeof TARGETS {
  const { length } = secrets[0];
  const games = secrets.map((secret) => {
    const moves = holdSecret(new Game("MATCH").answer(`${length}`, "d", `${size}`, "99").press("c"), secret);
    if (moves.at(-1)?.guess !== secret) throw new Error(`MATCH did not break ${secret}`);
    return moves;
  });
  const guesses = games.map((moves) => moves.length);
  const seconds = games.flat().map((move) => move.seconds);
  const figures = { mostGuesses: Math.max(...guesses), meanGuesses: mean(guesses), meanSeconds: mean(seconds) };
  console.log(`${length} pegs of ${size}, ${secrets.length} secrets`);
  console.log(`  guesses:        ${figures.meanGuesses.toFixed(3)} on average, ${figures.mostGuesses} at most`);
  console.log(
    `  seconds a move: ${figures.meanSeconds.toFixed(2)} on average, ${Math.max(...seconds).toFixed(2)} at most`,
  );
  return figures;
}

await refreshRom();
const classic = measure(6, allCodes(DIGITS.slice(0, 6), 4));
for (const name of Object.keys(TARGETS) as (keyof typeof TARGETS)[]) {
  if (classic[name] > TARGETS[name]) {
    console.log(`  MISSED: ${name} is to be at most ${TARGETS[name]}`);
    process.exitCode = 1;
  }
}
measure(DIGITS.length, someCodes(DIGITS, 6, SAMPLE_SIZE, SAMPLE_SEED));
