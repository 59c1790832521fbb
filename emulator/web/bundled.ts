/** What the build puts into the page. */
import type { BoardSnapshot } from "../board/board.js";
import { XOFF } from "../devices/serial-line.js";
import type { RamFile } from "../files/index.js";
import { stockMachine } from "../files/ram/adding.js";
import { awaitMenu } from "../files/ram/transfer.js";
import type { Machine } from "../machine/machine.js";
import type { BuiltRom } from "../machine/rom-calls.js";
import { unwrapBytes } from "../runtime/saving/format.js";

export interface Bundle {
  rom: BuiltRom;
  games: RamFile[];
  /** Where that ROM notes a PAUSE or BREAK that it has yet to finish with. */
  interruption: number;
  /** A machine with that ROM and the games, at its menu. It spares a first visit the wait for a cold start. */
  stocked: BoardSnapshot;
}

/** As JSON, with bytes as in a save. */
declare const BUNDLE: string;

const { rom, games, interruption, stocked }: Bundle = JSON.parse(BUNDLE, unwrapBytes);

export { games as GAMES, rom as FREE_ROM };

/** Whether the PAUSE key holds the machine. That is known only of the free ROM. */
export function isPausedByKey({ options, memory, board }: Machine): boolean {
  return options.rom === rom.image && board.isOn && memory[interruption] === XOFF;
}

/** Takes a machine that has just been made to its menu, with the games. */
export function startWithGames(machine: Machine): void {
  const { options } = machine;
  if (options.rom === rom.image && !options.optionRom && !options.ramK) {
    machine.restore(stocked);
  } else {
    awaitMenu(machine);
    stockMachine(machine, [], games);
  }
}
