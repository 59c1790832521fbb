/** Plays MSTMND through any browser. */
import { expect, vi } from "vitest";

export interface Player {
  type(keys: string): Promise<unknown>;
  screen(): Promise<string>;
}

export const PATIENCE = { timeout: 60_000, interval: 100 };
const COLOURS = [..."bgorwy"];

export function awaitScreen(player: Player, text: string | RegExp): Promise<void> {
  return vi.waitFor(async () => expect(await player.screen()).toMatch(text), PATIENCE);
}

function codesOf(pegs: number): string[] {
  if (pegs === 0) return [""];
  return codesOf(pegs - 1).flatMap((code) => COLOURS.filter((peg) => !code.includes(peg)).map((peg) => code + peg));
}

function marks(secret: string, guess: string): string {
  const exact = [...guess].filter((peg, i) => peg === secret[i]).length;
  return "X".repeat(exact) + "O".repeat([...guess].filter((peg) => secret.includes(peg)).length - exact);
}

/** From the game's first question to a win. Returns the codes that agree with all its answers. */
export async function winMastermind(player: Player): Promise<string[]> {
  await awaitScreen(player, "(A/B)");
  await player.type("bnn");
  let codes = codesOf(4);
  for (let turn = 1; !(await player.screen()).includes("YOU WIN"); turn++) {
    const [guess] = codes;
    await player.type(guess);
    await awaitScreen(player, new RegExp(`Guess ${turn + 1} of|YOU WIN`));
    const answer = new RegExp(`${turn}  ${guess}  ([XO]+)`).exec(await player.screen())?.[1];
    codes = codes.filter((code) => marks(code, guess) === answer);
  }
  return codes;
}
