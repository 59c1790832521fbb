/** The user's own ROM images, which are kept in the browser and go nowhere else. */
import { ROM_SIZE } from "../../board/board.js";
import { InputError } from "../../common/input-error.js";
import { awaitMenu } from "../../files/ram/transfer.js";
import { Machine, type MachineOptions } from "../../machine/machine.js";
import { FREE_ROM } from "../bundled.js";
import { readUpTo } from "../transfer.js";
import { getValue, putValue, storageCause } from "./database.js";

const NAME = "roms";

export type Socket = "rom" | "optionRom";
export type OwnRoms = Partial<Record<Socket, { name: string; image: Uint8Array }>>;

export function machineOptions({ rom, optionRom }: OwnRoms): MachineOptions {
  return { rom: rom?.image ?? FREE_ROM.image, isOwnRom: rom !== undefined, optionRom: optionRom?.image };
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

/** The ROMs with a file in one socket. Throws an `InputError` unless a machine starts with them. */
export async function withRom(roms: OwnRoms, socket: Socket, file: File): Promise<OwnRoms> {
  if (file.size !== ROM_SIZE) {
    throw new InputError(`${file.name}: a ROM image has exactly ${ROM_SIZE} bytes (32K), but this has ${file.size}`);
  }
  const changed = { ...roms, [socket]: { name: file.name, image: await readUpTo(file, ROM_SIZE) } };
  awaitMenu(new Machine(machineOptions(changed)));
  return changed;
}
