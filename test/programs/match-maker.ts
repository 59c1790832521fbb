/** The human's part when MATCH's computer breaks a code. */
import { T_STATES_PER_SECOND } from "../support/time.js";
import { type Turn, turn } from "./codes.js";
import type { Game } from "./game.js";

export interface Move extends Turn {
  /** Emulated seconds from the press of the ENTER before this guess until the program wanted a key again. */
  seconds: number;
}

/** Presses the ENTER that starts a game, then marks each guess truly until there are no more. */
export function holdSecret(game: Game, secret: string): Move[] {
  const moves: Move[] = [];
  for (;;) {
    const start = game.machine.now;
    const guess = game.press("{ENTER}").prompt.match(/^Guess \d+ is (.+)\. Your marks:$/)?.[1];
    if (guess === undefined) return moves;
    const move = { ...turn(secret, guess), seconds: (game.machine.now - start) / T_STATES_PER_SECOND };
    moves.push(move);
    game.press(`${move.exact}${move.near}`);
  }
}
