import type { Machine } from "../../machine/machine.js";
import { describeNames } from "./directory.js";
import { Drive } from "./drive.js";
import { SerialDrive } from "./serial-drive.js";
import type { DiskStore } from "./store.js";

/** Returns the drive that was on the serial port, if one was. */
export function detachDrive({ devices }: Machine): SerialDrive | undefined {
  const drive = devices.find(SerialDrive);
  if (drive) devices.detach(drive);
  return drive;
}

/**
 * Puts a drive on the machine's serial port, in place of any that is there. `tell` hears which files have other
 * names on the disk, and later why a request was refused.
 */
export function attachDrive(machine: Machine, store: DiskStore, tell?: (message: string) => void): SerialDrive {
  const { devices, board } = machine;
  if (tell) for (const line of describeNames(store)) tell(line);
  detachDrive(machine);
  return devices.attach(new SerialDrive(board, new Drive(store, { refused: tell })));
}
