import type { Machine } from "../../machine/machine.js";
import { changeAtMenu, listFiles, type RamFile } from "../index.js";

/** The user's files at any moment, with what still waits in the buffers of open ones. The machine is left as it is. */
export function filesOf(machine: Machine): RamFile[] {
  return changeAtMenu(machine.clone(), listFiles);
}
