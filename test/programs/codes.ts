/** Mastermind on the host, to check the games against and to play them. */
import fc from "fast-check";

export interface Marks {
  exact: number;
  near: number;
}

export interface Turn extends Marks {
  guess: string;
}

/** By counting symbols, where the games strike out pegs. */
export function score(secret: string, guess: string): Marks {
  const count = (code: string, symbol: string): number => code.split(symbol).length - 1;
  const exact = [...guess].filter((symbol, at) => symbol === secret[at]).length;
  let hits = 0;
  for (const symbol of new Set(guess)) hits += Math.min(count(guess, symbol), count(secret, symbol));
  return { exact, near: hits - exact };
}

export function turn(secret: string, guess: string): Turn {
  return { guess, ...score(secret, guess) };
}

export function fits(secret: string, { guess, exact, near }: Turn): boolean {
  const marks = score(secret, guess);
  return marks.exact === exact && marks.near === near;
}

export function allCodes(alphabet: string, length: number): string[] {
  if (length === 0) return [""];
  return allCodes(alphabet, length - 1).flatMap((start) => [...alphabet].map((symbol) => start + symbol));
}

export const hasNoRepeats = (code: string): boolean => new Set(code).size === code.length;

export function someCodes(alphabet: string, length: number, count: number, seed: number): string[] {
  const code = fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });
  return fc.sample(code, { seed, numRuns: count, unbiased: true });
}

/** Guesses codes that fit all marks so far, until one is right. Throws if the marks leave none. */
export function solve(codes: readonly string[], play: (guess: string) => Marks): Turn[] {
  const turns: Turn[] = [];
  for (let left = codes; left.length > 0; ) {
    const guess = left[Math.floor(left.length * 0.38)];
    const last = { guess, ...play(guess) };
    turns.push(last);
    if (last.exact === guess.length) return turns;
    left = left.filter((code) => fits(code, last));
  }
  throw new Error(`No code fits these marks: ${JSON.stringify(turns)}`);
}

/** The turns as they should have been marked, given that the last one found the secret. */
export function rescored(turns: readonly Turn[]): Turn[] {
  return turns.map(({ guess }) => turn(turns[turns.length - 1].guess, guess));
}

/** Reads the entry ` 1  rbog  XXO` with that number from a board of two columns. */
export function readEntry(rows: readonly string[], number: number): Turn {
  const entries = rows.flatMap((row) => [row.slice(0, 20), row.slice(20)]);
  const entry = entries.find((text) => text.startsWith(`${String(number).padStart(2)}  `));
  const match = entry?.trimEnd().match(/^.{4}(\S+)(?: {2}(X*)(O*))?$/);
  if (!match) throw new Error(`There is no entry ${number} in:\n${rows.join("\n")}`);
  return { guess: match[1], exact: match[2]?.length ?? 0, near: match[3]?.length ?? 0 };
}
