import { Option } from "commander";
import { RAM_SIZES_K, type RamSizeK, ROM_SIZE } from "../../board/board.js";
import type { ModelOptions } from "../../machine/family.js";
import { type MachineOptions, PACES, type Pace } from "../../machine/machine.js";
import { MODEL_IDS, type ModelId } from "../../machine/model.js";
import { readFileUpTo } from "../../node/disk.js";
import { freeRom } from "../../node/rom.js";
import { asOptionRom, checkFreeRomFits, checkRam, identifyRom, LARGEST_ROM_FILE } from "../../runtime/own-rom.js";

export interface MachineFlags {
  rom?: string;
  model?: ModelId;
  optionRom?: string;
  ram?: string;
  banks?: string;
  pace?: Pace;
}

/** The options of every command that starts a machine. */
export const MACHINE_OPTIONS: readonly Option[] = [
  new Option("--rom <file>", "a dump of your own machine's ROM, in place of the free one: a Model 100's or a sister's"),
  new Option("--model <name>", "the machine for that ROM, if it is not recognised").choices(MODEL_IDS),
  new Option("--option-rom <file>", "a 32K ROM for the option socket"),
  new Option("--ram <K>", "the RAM fitted, all that fits unless given").choices(RAM_SIZES_K.map(String)),
  new Option("--banks <n>", "the banks of RAM in a PC-8201A or a Tandy 200").choices(["1", "2", "3"]),
  new Option(
    "--pace <pace>",
    "period: the free BASIC is as slow as the factory's, as at first in the terminal",
  ).choices(PACES),
];

function systemRom({ rom, model }: MachineFlags): ModelOptions {
  if (rom !== undefined) return identifyRom(rom, readFileUpTo(rom, LARGEST_ROM_FILE), model);
  checkFreeRomFits(model);
  return { rom: freeRom().image };
}

export function machineOptions(flags: MachineFlags): MachineOptions {
  const { rom, optionRom, ram, banks, pace } = flags;
  return checkRam({
    ...systemRom(flags),
    isOwnRom: rom !== undefined,
    pace,
    optionRom: optionRom === undefined ? undefined : asOptionRom(optionRom, readFileUpTo(optionRom, ROM_SIZE)),
    ramK: ram === undefined ? undefined : (Number(ram) as RamSizeK),
    banks: banks === undefined ? undefined : Number(banks),
  });
}
