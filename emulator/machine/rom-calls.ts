import { SYSTEM_RAM } from "../../basic/addresses.js";
import { ROM_SIZE } from "../board/board.js";
import { hex, sameBytes } from "../common/bytes.js";
import type { Message } from "../common/input-error.js";
import { INSTRUCTIONS } from "../cpu/instructions.js";
import type { Machine } from "./machine.js";

/** What the free ROM's build hands to the emulator. */
export interface BuiltRom {
  readonly image: Uint8Array;
  /** The factory ROM's addresses that it serves. */
  readonly entryPoints: readonly number[];
  readonly symbols: Readonly<Record<string, number>>;
}

/** The instruction with which BASIC's CALL passes control. */
export const BASIC_CALL = "stmt_call.enter";
/** A program that has jumped into the wrong code goes on to jump anywhere. */
const MOST_WARNINGS = 5;
const LXI_H = 0x21;
const LXI_LENGTH = 3;

/** Whether code in RAM names the address that it goes to. A return, by RET or by PCHL, goes where the ROM said. */
function namesTarget(memory: Uint8Array, from: number): boolean {
  const { mnemonic, immediateBytes } = INSTRUCTIONS[memory[from]];
  return mnemonic === "pchl" ? memory[from - LXI_LENGTH] === LXI_H : immediateBytes > 0;
}

/**
 * Warns of each call or jump, from RAM or from BASIC's CALL, to a ROM address that the free ROM does not serve.
 * It only looks on: the run is the same without it. On any other ROM it does nothing.
 */
export function watchRomCalls(machine: Machine, rom: BuiltRom, warn: (message: Message) => void): void {
  const { board, memory } = machine;
  if (!sameBytes(board.systemRom, rom.image)) return;
  const basicCall = rom.symbols[BASIC_CALL];

  const origins = new Uint8Array(memory.length).fill(1, ROM_SIZE);
  origins.fill(0, SYSTEM_RAM.BOOT_VECTOR, SYSTEM_RAM.OPTION_ROM_FOUND); // The ROM's own code in RAM.
  origins[basicCall] = 1;
  const targets = new Uint8Array(memory.length).fill(1, 0, ROM_SIZE);
  for (const address of rom.entryPoints) targets[address] = 0;

  let warnings = 0;
  const report = (from: number, to: number): void => {
    if (board.chips.optionRomSelected || (from !== basicCall && !namesTarget(memory, from))) return;
    targets[to] = 0;
    if (++warnings === MOST_WARNINGS) origins.fill(0);
    const line = machine.line;
    const caller = from === basicCall ? `CALL${line === undefined ? "" : ` in line ${line}`}` : `code at ${hex(from)}`;
    warn({
      text: `warning: ${caller} went to ${hex(to)} (${to}), an address in the factory ROM that the free ROM does not serve. The program may crash.`,
      advice: "own-rom",
    });
  };
  board.cpu.jumpWatch = { origins, targets, report };
}
