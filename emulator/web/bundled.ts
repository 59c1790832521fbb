/** What the build puts into the page. */
import type { BoardSnapshot } from "../board/board.js";
import { stockMachine } from "../host/files/adding.js";
import type { RamFile } from "../host/files/index.js";
import { awaitMenu } from "../host/files/transfer.js";
import type { Machine } from "../host/machine.js";
import type { BuiltRom } from "../host/rom-calls.js";
import { unwrapBytes } from "../host/saving/format.js";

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
