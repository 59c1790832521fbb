/** Finds out which machine a user's ROM is for, and whether what they ask for fits that machine. */

import { ROM_SIZE } from "../board/board.js";
import { InputError } from "../common/input-error.js";
import { pointer } from "../files/ram/pointers.js";
import { hasSoundLayout } from "../files/ram/transfer.js";
import { MODELS, type ModelOptions, modelNamed, modelOf, recognise } from "../machine/family.js";
import { Machine, type MachineOptions } from "../machine/machine.js";
import { type Model, type ModelId, WARM_MARK_VALUE } from "../machine/model.js";
import { MODEL_100 } from "../machine/models/model-100.js";

const PC_8300_SIZE = 0x20000;
/** No larger file has to be read to say what it is. */
export const LARGEST_ROM_FILE = PC_8300_SIZE;
/** What a common file of the M10's ROM has after the image. */
const TRAILER = 16;

const NAMES = MODELS.map(({ name }) => name).join(", ");

function takes({ board: { imageSize } }: Model, size: number | undefined): boolean {
  return size === imageSize || size === imageSize + TRAILER;
}

function wrongSize(name: string, size: number | undefined, model: Model | undefined): InputError {
  if (size === PC_8300_SIZE) return new InputError(`${name} has the size of a PC-8300's ROM, which is not supported`);
  const rule = model
    ? `a ROM image of the ${model.name} has exactly ${model.board.imageSize} bytes`
    : "a ROM image has exactly 32768 bytes (32K), or 73728 for a Tandy 200";
  return new InputError(`${name}: ${rule}, but this has ${size ?? "more"}`);
}

/** Firmware that shows the Model 100's `Select:`, and has no file system of any of the machines. */
function isHomeMade(trial: Machine): boolean {
  const hasFiles = pointer(trial, "WARM_MARK") === WARM_MARK_VALUE;
  return !hasFiles && trial.screenRows().some((row) => row.startsWith("Select:"));
}

/**
 * An image that does not start as its machine's usual one does is tried out. If it keeps RAM in another way, it runs only
 * on a board that the user has named, unless it is home-made.
 * @param bytes Undefined for a file that is larger than `LARGEST_ROM_FILE`.
 */
export function identifyRom(name: string, bytes: Uint8Array | undefined, id?: ModelId): ModelOptions {
  const recognised = bytes && recognise(bytes);
  const named = modelNamed(id);
  const model = named ?? recognised ?? MODELS.find(({ board }) => board.imageSize === bytes?.length);
  if (!bytes || !model || !takes(model, bytes.length)) throw wrongSize(name, bytes?.length, model);
  const options = { rom: Uint8Array.from(bytes.subarray(0, model.board.imageSize)), model: model.id };
  if (model === recognised) return options;

  const trial = new Machine(options);
  if (trial.runToMenu() && hasSoundLayout(trial)) return options;
  if (!named && !isHomeMade(trial)) {
    const text = `${name} is not a known ROM of any of these machines: ${NAMES}`;
    throw new InputError(text, { advice: "name-model" });
  }
  if (!new Machine(options).runStartUp()) throw new InputError(`${name} does not start on the ${model.name}'s board`);
  return { ...options, isOpaque: true };
}

/** Throws unless the file fills the socket. */
export function asOptionRom(name: string, bytes: Uint8Array | undefined): Uint8Array {
  if (bytes?.length === ROM_SIZE) return Uint8Array.from(bytes);
  throw new InputError(
    `${name}: a ROM image has exactly ${ROM_SIZE} bytes (32K), but this has ${bytes?.length ?? "more"}`,
  );
}

/** Throws if the machine cannot have that much RAM. */
export function checkRam(options: MachineOptions): MachineOptions {
  const { name, board } = modelOf(options);
  const { ramK, banks = 1 } = options;
  if (ramK !== undefined && !board.ramSizesK.includes(ramK)) {
    throw new InputError(
      `the ${name} takes ${board.ramSizesK.map((size) => `${size}K`).join(" or ")} of RAM, not ${ramK}K`,
    );
  }
  if (!Number.isInteger(banks) || banks < 1 || banks > board.mostBanks) {
    const most = board.mostBanks === 1 ? "one bank" : `1 to ${board.mostBanks} banks`;
    throw new InputError(`the ${name} takes ${most} of RAM, not ${banks}`);
  }
  return options;
}

export function checkFreeRomFits(id: ModelId | undefined): void {
  const model = modelNamed(id) ?? MODEL_100;
  if (model === MODEL_100) return;
  throw new InputError(`the free ROM is the Model 100's alone, so the ${model.name} needs its own`, {
    advice: "own-rom",
  });
}
