import { type Command, Option } from "commander";
import { RAM_SIZES_K, type RamSizeK } from "../board/board.js";
import { type MachineOptions, PACES, type Pace } from "../machine/machine.js";
import { freeRom, readRomFile } from "../node/rom.js";

export interface MachineFlags {
  rom?: string;
  optionRom?: string;
  ram?: string;
  pace?: Pace;
}

/** The options of every command that starts a machine. */
export function addMachineOptions(command: Command): Command {
  return command
    .option("--rom <file>", "a 32K system ROM, such as a dump of your own machine's, in place of the free one")
    .option("--option-rom <file>", "a 32K ROM for the option socket")
    .addOption(new Option("--ram <K>", "the RAM fitted, 32 unless given").choices(RAM_SIZES_K.map(String)))
    .addOption(
      new Option(
        "--pace <pace>",
        "period: the free BASIC is as slow as the factory's, as at first in the terminal",
      ).choices(PACES),
    );
}

export function machineOptions({ rom, optionRom, ram, pace }: MachineFlags): MachineOptions {
  return {
    rom: rom === undefined ? freeRom().image : readRomFile(rom),
    isOwnRom: rom !== undefined,
    pace,
    optionRom: optionRom === undefined ? undefined : readRomFile(optionRom),
    ramK: ram === undefined ? undefined : (Number(ram) as RamSizeK),
  };
}
