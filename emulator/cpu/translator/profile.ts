import { INSTRUCTIONS } from "../instructions.js";
import { ADDRESSES } from "../state.js";

/** An instruction that has been seen less often than this is not worth translating. */
const HOT = 4;

/** Samples of what machines with one ROM have run. All that is translated comes from here. */
export class Profile {
  /** The ROM, and above it each instruction in RAM as it was last seen. */
  readonly code = new Uint8Array(ADDRESSES);
  /** How often an instruction was seen to start at each address. */
  readonly runs = new Uint32Array(ADDRESSES);
  readonly hotAddresses: number[] = [];
  /** How often a jump, call or return was taken, by its address and then by its target. */
  readonly jumps = new Map<number, Map<number, number>>();
  /** Marks the instructions that were hot at the last `settle`, and have kept their opcode. */
  private readonly settled = new Uint8Array(ADDRESSES);

  constructor(rom: Uint8Array) {
    this.code.set(rom);
  }

  isHot(address: number): boolean {
    return this.runs[address] >= HOT;
  }

  isSettled(address: number): boolean {
    return this.settled[address] !== 0;
  }

  /** Notes the instruction that is about to run, and returns the address after it. */
  noteInstruction(memory: Uint8Array, address: number): number {
    const opcode = memory[address];
    const next = address + 1 + INSTRUCTIONS[opcode].immediateBytes;
    if (++this.runs[address] === HOT) this.hotAddresses.push(address);
    if (this.code[address] !== opcode) this.settled[address] = 0;
    for (let byte = address; byte < next; byte++) this.code[byte] = memory[byte];
    return next;
  }

  noteJump(from: number, to: number): void {
    let targets = this.jumps.get(from);
    if (!targets) {
      targets = new Map();
      this.jumps.set(from, targets);
    }
    targets.set(to, (targets.get(to) ?? 0) + 1);
  }

  /** To be called once the hot code is translated. It halves all counts, so that what runs from now on weighs more. */
  settle(): void {
    for (const address of this.hotAddresses) {
      this.settled[address] = 1;
      this.runs[address] = Math.max(this.runs[address] >>> 1, HOT);
    }
    for (const targets of this.jumps.values()) {
      for (const [to, count] of targets) targets.set(to, Math.ceil(count / 2));
    }
  }
}
