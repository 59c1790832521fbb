/** The machines, and which of them a ROM is for. */
import { readWord } from "../../basic/words.js";
import type { Model, ModelId } from "./model.js";
import { MODEL_100 } from "./models/model-100.js";
import { SISTERS } from "./models/sisters.js";

export const MODELS: readonly Model[] = [MODEL_100, ...SISTERS];

const JMP = 0xc3;

export interface ModelOptions {
  rom: Uint8Array;
  /** If not given, the ROM says which, and one that does not is the Model 100's. */
  model?: ModelId;
  /** As `Model.isOpaque`. */
  isOpaque?: boolean;
}

export function modelNamed(id: ModelId | undefined): Model | undefined {
  return MODELS.find((model) => model.id === id);
}

/** Whether all of the Model 100's documented system RAM is there, so that what is written for that machine will do. */
export function isLikeModel100({ addresses, isOpaque }: Model): boolean {
  return addresses === MODEL_100.addresses && !isOpaque;
}

/** The machine whose ROM starts as this one does. */
export function recognise(rom: Uint8Array): Model | undefined {
  return rom[0] === JMP ? MODELS.find(({ startAddress }) => startAddress === readWord(rom, 1)) : undefined;
}

export function modelOf({ rom, model: id, isOpaque }: ModelOptions): Model {
  const model = modelNamed(id) ?? recognise(rom) ?? MODEL_100;
  return isOpaque ? { ...model, isOpaque } : model;
}
