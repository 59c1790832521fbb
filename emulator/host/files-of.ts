import { changeAtMenu, listFiles, type RamFile } from "./files/index.js";
import type { Machine } from "./machine.js";

/** The user's files at any moment, with what still waits in the buffers of open ones. The machine is left as it is. */
export function filesOf(machine: Machine): RamFile[] {
  return changeAtMenu(machine.clone(), listFiles);
}
