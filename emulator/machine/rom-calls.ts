/** Notices when a program goes to an address in the factory ROM that the free ROM does not serve. */
import { ROM_SIZE } from "../board/board.js";
import { hex, sameBytes } from "../common/bytes.js";
import type { Message } from "../common/input-error.js";
import type { JumpMap } from "../common/jump-map.js";
import { INSTRUCTIONS } from "../cpu/instructions.js";
import { ADDRESSES } from "../cpu/state.js";
import type { Machine } from "./machine.js";

/** What the free ROM's build hands to the emulator. */
export interface BuiltRom {
  readonly image: Uint8Array;
  readonly jumps: JumpMap;
}

/** A jump whose target has not yet run. */
export interface UnservedJump {
  readonly address: number;
  /** Such as `CALL in line 7`. */
  readonly caller: string;
}

export interface JumpNotices {
  isUnserved(address: number): boolean;
  /** Gives no more notice of one address. */
  overlook(address: number): void;
  stop(): void;
}

/** Kinds of jump, as the bits of a `JumpWatch`'s marks. */
const BY_PROGRAM = 1;
const BY_ROM = 2;

/** A program that has jumped into the wrong code goes on to jump anywhere. */
const MOST_WARNINGS = 5;

function marksFor({
  forPrograms,
  landings,
  indirectJumps,
  handOvers,
}: JumpMap): Record<"origins" | "targets", Uint8Array> {
  const origins = new Uint8Array(ADDRESSES).fill(BY_PROGRAM, ROM_SIZE);
  for (const address of indirectJumps) origins[address] = BY_ROM;
  for (const address of handOvers) origins[address] = BY_PROGRAM;
  const targets = new Uint8Array(ADDRESSES).fill(BY_PROGRAM | BY_ROM, 0, ROM_SIZE);
  for (const address of landings) targets[address] = BY_PROGRAM;
  for (const address of forPrograms) targets[address] = 0;
  return { origins, targets };
}

/** A RET after an EI, with at most some POPs between, goes back to any instruction that an interrupt broke into. */
function endsInterrupt(memory: Uint8Array, from: number): boolean {
  const mnemonicAt = (address: number): string => INSTRUCTIONS[memory[address]].mnemonic;
  let before = from - 1;
  while (before > ROM_SIZE && mnemonicAt(before) === "pop") before--;
  return mnemonicAt(from) === "ret" && mnemonicAt(before) === "ei";
}

/**
 * Gives notice of each call, jump or return to such an address, by code in RAM, by an option ROM, or by the ROM on a
 * program's behalf. It only looks on: the run is the same without it. On any other ROM it gives none.
 */
export function watchUnservedJumps(
  machine: Machine,
  { image, jumps }: BuiltRom,
  notice: (jump: UnservedJump) => void,
): JumpNotices | undefined {
  const { board, memory } = machine;
  if (!sameBytes(board.systemRom, image)) return undefined;
  const { origins, targets } = marksFor(jumps);
  const isUnserved = (address: number): boolean => (targets[address] & BY_PROGRAM) !== 0;

  const callerAt = (from: number): string => {
    if (from >= ROM_SIZE) return `code at ${hex(from)}`;
    if (from !== jumps.basicCall) return "a program";
    return machine.line === undefined ? "CALL" : `CALL in line ${machine.line}`;
  };
  board.cpu.jumpWatch = {
    origins,
    targets,
    report(from, address) {
      if (!board.chips.optionRomSelected) {
        if (!endsInterrupt(memory, from)) notice({ address, caller: callerAt(from) });
      } else if (origins[from] === BY_ROM) {
        origins[from] = 0; // Or a loop of the option ROM's at the same address would be slow.
      }
    },
    reportNewRom(address) {
      if (!board.chips.optionRomSelected && isUnserved(address)) notice({ address, caller: "the option ROM" });
    },
  };
  return {
    isUnserved,
    overlook: (address) => targets.fill(0, address, address + 1),
    stop: () => targets.fill(0),
  };
}

export function describeAddress(address: number): string {
  return `${hex(address)} (${address}), an address in the factory ROM that the free ROM does not serve`;
}

/** Warns of each such address once, and lets the program go on. */
export function watchRomCalls(machine: Machine, rom: BuiltRom, warn: (message: Message) => void): void {
  let warnings = 0;
  const notices = watchUnservedJumps(machine, rom, ({ address, caller }) => {
    notices?.overlook(address);
    if (++warnings === MOST_WARNINGS) notices?.stop();
    warn({ text: `warning: ${caller} went to ${describeAddress(address)}. The program may crash.`, advice: "own-rom" });
  });
}
