import type { Cpu8085 } from "../cpu/cpu8085.js";
import { ADDRESSES } from "../cpu/state.js";

/** What an address reads at which nothing answers. */
export const EMPTY = 0xff;
const NO_ROM = new Uint8Array(0);
const NO_RAM = new Uint8Array(0);

/**
 * The banks of RAM, and what shows where. A ROM or a bank shows below `split`, and a bank from there on. Banks are counted
 * from 0, and one that is small is fitted from the top.
 *
 * The CPU's memory is flat, so a switch copies the old bank out of it and the new one in.
 */
export class Memory {
  /** The bytes of a bank that shows are those in the CPU's memory, and these are stale. */
  private readonly stored: readonly Uint8Array[];
  private low: Uint8Array = NO_ROM;
  private high: Uint8Array = NO_RAM;

  constructor(
    private readonly cpu: Cpu8085,
    /** Where the ROM ends. */
    readonly split: number,
    bankSizes: readonly number[],
  ) {
    this.stored = bankSizes.map((size) => new Uint8Array(size));
    cpu.memory.fill(EMPTY);
  }

  /** The lowest address of the bank at the top of memory. */
  get ramStart(): number {
    return ADDRESSES - this.high.length;
  }

  /** The bank at the top of memory; -1 if none is there. */
  get shownBank(): number {
    return this.stored.indexOf(this.high);
  }

  /** The bytes of each bank, to read or write until the next switch. */
  get banks(): Uint8Array[] {
    return this.stored.map((bank) => {
      if (bank === this.high) return this.cpu.memory.subarray(this.ramStart);
      return bank === this.low ? this.cpu.memory.subarray(0, this.split) : bank;
    });
  }

  /** Replaces the bytes of every bank. None shows until the next switch. */
  load(banks: readonly Uint8Array[]): void {
    const sizes = (all: readonly Uint8Array[]): string => all.map(({ length }) => length).join();
    if (sizes(banks) !== sizes(this.stored)) throw new RangeError("the snapshot has another RAM size");
    this.exchange(NO_ROM, NO_RAM);
    for (const [index, bank] of banks.entries()) this.stored[index].set(bank);
  }

  /** Shows `rom`, which has `split` bytes and never changes, with a bank above it. The bank need not be fitted. */
  showRom(rom: Uint8Array, highBank: number): void {
    this.exchange(NO_ROM, this.stored[highBank] ?? NO_RAM);
    this.cpu.map({ rom, firstWritable: this.ramStart });
  }

  /** Shows RAM in both parts. The low bank must be fitted, and have `split` bytes. */
  showRam(lowBank: number, highBank: number): void {
    this.exchange(this.stored[lowBank], this.stored[highBank] ?? NO_RAM);
    const isPlain = this.ramStart === this.split && this.low !== this.high;
    const write = (address: number, value: number): void => this.write(address, value);
    this.cpu.map({ rom: NO_ROM, firstWritable: 0, ...(isPlain ? {} : { write }) });
  }

  private write(address: number, value: number): void {
    const { memory } = this.cpu;
    if (address < this.split || address >= this.ramStart) memory[address] = value;
    if (this.low === this.high) memory[(address + this.split) % ADDRESSES] = value;
  }

  private exchange(low: Uint8Array, high: Uint8Array): void {
    if (low === this.low && high === this.high) return;
    const { memory } = this.cpu;
    this.low.set(memory.subarray(0, this.low.length));
    this.high.set(memory.subarray(this.ramStart));
    this.low = low;
    this.high = high;
    memory.set(low);
    memory.fill(EMPTY, this.split, this.ramStart);
    memory.set(high, this.ramStart);
  }
}
