/** Which hardware a save is of. */
import { fullRamK } from "../../board/board.js";
import { InputError } from "../../common/input-error.js";
import { isLikeModel100, modelNamed, modelOf } from "../../machine/family.js";
import type { MachineOptions } from "../../machine/machine.js";
import { MODEL_100 } from "../../machine/models/model-100.js";
import { type Save, sha256 } from "./format.js";

const HASH_DIGITS_IN_NAME = 12;

/** Every release of the free ROM shares one save. A user's own ROM, and other RAM or another board for it, have their own. */
export function saveName(options: MachineOptions): string {
  const model = modelOf(options);
  const { rom, ramK = fullRamK(model.board), banks = 1 } = options;
  const parts = [
    options.isOwnRom && sha256(rom).slice(0, HASH_DIGITS_IN_NAME),
    model.id !== modelOf({ rom }).id && model.id,
    ramK !== fullRamK(model.board) && `${ramK}k`,
    banks > 1 && `${banks}banks`,
  ];
  return ["machine", ...parts.filter(Boolean)].join("-");
}

export function hardwareOf(options: MachineOptions): Pick<Save, "rom" | "optionRom" | "ramK" | "model" | "banks"> {
  const model = modelOf(options);
  const { rom, optionRom, ramK = fullRamK(model.board), banks = 1 } = options;
  const sister = isLikeModel100(model) ? {} : { model: model.id, banks };
  return { rom: sha256(rom), optionRom: optionRom ? sha256(optionRom) : null, ramK, ...sister };
}

function describeModel({ model = MODEL_100.id, banks = 1 }: Pick<Save, "model" | "banks">): string {
  return `the ${modelNamed(model)?.name ?? "unknown model"}${banks > 1 ? ` with ${banks} banks` : ""}`;
}

/** Files can be put back under another ROM, but not into other hardware. */
export function checkFits(save: Save, options: MachineOptions, source: string): void {
  const own = hardwareOf(options);
  if (save.model !== own.model || save.banks !== own.banks) {
    throw new InputError(`${source} is for ${describeModel(save)}, not ${describeModel(own)}`);
  }
  if (save.ramK !== own.ramK)
    throw new InputError(`${source} is of a machine with ${save.ramK}K of RAM, not ${own.ramK}K`);
}
