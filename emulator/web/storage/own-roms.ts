import { InputError } from "../../common/input-error.js";
import { awaitMenu } from "../../files/ram/transfer.js";
import type { ModelOptions } from "../../machine/family.js";
import { Machine, type MachineOptions } from "../../machine/machine.js";
import type { ModelId } from "../../machine/model.js";
import { asOptionRom, identifyRom, LARGEST_ROM_FILE } from "../../runtime/own-rom.js";
import { FREE_ROM } from "../bundled.js";
import { readUpTo } from "../transfer.js";
import { getValue, putValue, storageCause } from "./database.js";

const NAME = "roms";

export type Socket = "rom" | "optionRom";

interface OwnRom {
  name: string;
  image: Uint8Array;
}

export interface OwnRoms {
  rom?: OwnRom & Omit<ModelOptions, "rom"> & { banks?: number };
  optionRom?: OwnRom;
}

export function machineOptions({ rom, optionRom }: OwnRoms): MachineOptions {
  const { image = FREE_ROM.image, model, isOpaque, banks } = rom ?? {};
  return { rom: image, model, isOpaque, banks, isOwnRom: rom !== undefined, optionRom: optionRom?.image };
}

/** Where storage does not work there are none, and opening the saved machine will say why. */
export async function loadOwnRoms(): Promise<OwnRoms> {
  return (await getValue<OwnRoms>(NAME).catch(() => undefined)) ?? {};
}

export async function keepOwnRoms(roms: OwnRoms): Promise<void> {
  await putValue(NAME, roms).catch((error) => {
    throw new InputError(`cannot keep the ROM: ${storageCause(error)}`);
  });
}

async function readRom(socket: Socket, file: File, model: ModelId | undefined): Promise<OwnRoms[Socket]> {
  const { name, size } = file;
  const bytes = size > LARGEST_ROM_FILE ? undefined : await readUpTo(file, LARGEST_ROM_FILE);
  if (socket === "optionRom") return { name, image: asOptionRom(name, bytes) };
  const { rom: image, ...machine } = identifyRom(name, bytes, model);
  return { name, image, ...machine };
}

/** The ROMs with a file in one socket. Throws an `InputError` unless a machine starts with them. */
export async function withRom(roms: OwnRoms, socket: Socket, file: File, model?: ModelId): Promise<OwnRoms> {
  const changed = { ...roms, [socket]: await readRom(socket, file, model) };
  awaitMenu(new Machine(machineOptions(changed)));
  return changed;
}
