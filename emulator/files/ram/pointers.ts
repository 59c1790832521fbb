/** The words of system RAM, by name. */
import { readWord, writeWord } from "../../../basic/words.js";
import type { Addresses, Ram } from "../../machine/model.js";

/** The names that every machine has an address for. */
export type PointerName = {
  [Name in keyof Addresses]-?: undefined extends Addresses[Name] ? never : Name;
}[keyof Addresses];

export function pointer({ memory, model }: Ram, name: PointerName): number {
  return readWord(memory, model.addresses[name]);
}

/** Does nothing on a machine that is not known to have the word. */
export function setPointer({ memory, model }: Ram, name: keyof Addresses, value: number): void {
  const address = model.addresses[name];
  if (address !== undefined) writeWord(memory, address, value);
}

export function copyOf({ memory, model }: Ram): Ram {
  return { memory: memory.slice(), model };
}
