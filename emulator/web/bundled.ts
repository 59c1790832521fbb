/** What the build puts into the page. */
import type { BoardSnapshot } from "../board/board.js";
import type { RamFile } from "../files/index.js";
import { stockMachine } from "../files/ram/adding.js";
import { awaitMenu } from "../files/ram/transfer.js";
import type { Machine } from "../machine/machine.js";
import type { BuiltRom } from "../machine/rom-calls.js";
import { unwrapBytes } from "../runtime/saving/format.js";

export interface Bundle {
  rom: BuiltRom;
  games: RamFile[];
  /** A machine with that ROM and the games, at its menu. It spares a first visit the wait for a cold start. */
  stocked: BoardSnapshot;
}

/** As JSON, with bytes as in a save. */
declare const BUNDLE: string;

const { rom, games, stocked }: Bundle = JSON.parse(BUNDLE, unwrapBytes);

export { games as GAMES, rom as FREE_ROM };

/** Takes a machine that has just been made to its menu, with the games. */
export function startWithGames(machine: Machine): void {
  if (machine.options.rom === rom.image && !machine.options.optionRom) {
    machine.restore(stocked);
  } else {
    awaitMenu(machine);
    stockMachine(machine, [], games);
  }
}
