/** The RAM that the user has chosen to fit. */

import { RAM_SIZES_K } from "../../board/board.js";
import { modelOf } from "../../machine/family.js";
import type { MachineOptions } from "../../machine/machine.js";
import { keepSetting, readSetting } from "./settings.js";

/** A size that this model cannot have is passed over. */
export function withChosenRam(options: MachineOptions): MachineOptions {
  const { ramSizesK } = modelOf(options).board;
  const smaller = RAM_SIZES_K.filter((size) => ramSizesK.includes(size)).slice(0, -1);
  return { ...options, ramK: smaller.find((size) => `${size}` === readSetting("ram")) };
}

export function chooseRam(sizeK: string): void {
  keepSetting("ram", sizeK);
  location.reload();
}
