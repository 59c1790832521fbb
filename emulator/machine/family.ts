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

/** The machine whose ROM starts as this one does. */
export function recognise(rom: Uint8Array): Model | undefined {
  return rom[0] === JMP ? MODELS.find(({ startAddress }) => startAddress === readWord(rom, 1)) : undefined;
}

export function modelOf({ rom, model: id, isOpaque }: ModelOptions): Model {
  const model = MODELS.find((known) => known.id === id) ?? recognise(rom) ?? MODEL_100;
  return isOpaque ? { ...model, isOpaque } : model;
}
