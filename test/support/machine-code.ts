import { assembleText } from "../../emulator/asm/index.js";
import type { Machine } from "../../emulator/machine/machine.js";
import { press } from "./machine.js";

export const CODE_ADDRESS = 0xe000;

/** Puts code, in which ` \ ` starts a new line, into free memory, and types a CALL to it at BASIC's prompt. */
export function callCode(machine: Machine, source: string, rest = ""): void {
  const [{ bytes }] = assembleText(` org ${CODE_ADDRESS}\n ${source.replaceAll(" \\ ", "\n ")}`).segments;
  machine.memory.set(bytes, CODE_ADDRESS);
  press(machine, `CALL${CODE_ADDRESS}${rest}{ENTER}`);
}
