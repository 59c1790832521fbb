import { execute } from "./execute.js";
import {
  ADDRESSES,
  ALL_MASKED,
  BUS_OPCODE,
  type Bus,
  type ControlState,
  INTERRUPT,
  type JumpWatch,
  type MemoryMap,
  REGISTER,
  SIM,
} from "./state.js";
import type { Policy } from "./translator/shared-code.js";
import { Translator } from "./translator/translator.js";

const INTERRUPT_T_STATES = 12;
/** Keeps a batch's count of T-states a small integer. */
const LONGEST_BATCH = 1 << 24;

/** By priority. */
const VECTORS: readonly (readonly [request: number, address: number])[] = [
  [INTERRUPT.TRAP, 0x24],
  [INTERRUPT.RST_7_5, 0x3c],
  [INTERRUPT.RST_6_5, 0x34],
  [INTERRUPT.RST_5_5, 0x2c],
];
const LATCHED = INTERRUPT.TRAP | INTERRUPT.RST_7_5;

const RIM_ENABLED = 0x08;
const RIM_SID = 0x80;

const NO_WATCH: JumpWatch = { origins: new Uint8Array(ADDRESSES), targets: new Uint8Array(ADDRESSES), report() {} };

function writingThrough(memory: Uint8Array, write: (address: number, value: number) => void): Uint8Array {
  return new Proxy(memory, {
    set(_memory, address: string, value: number): boolean {
      write(Number(address), value);
      return true;
    },
  });
}

export interface CpuSnapshot extends ControlState {
  registers: number[];
}

/** Intel 8085, undocumented opcodes and flags included, exact to the instruction. Not modelled: INTR, HOLD, READY. */
export class Cpu8085 {
  /** Change the ROM in it only through `map`. */
  readonly memory: Uint8Array;
  /** `memory` as the reference core uses it: the same array, unless the map carries out writes. */
  coreMemory: Uint8Array;
  firstWritable = 0;
  private rom: Uint8Array | undefined;
  /** Absent if all code runs on the reference core. */
  readonly translator: Translator | undefined;
  /** Indexed by `REGISTER`. Inside a call to the bus they are stale. */
  readonly registers = new Uint16Array(REGISTER.PC + 1);
  readonly state: ControlState = {
    time: 0,
    haltedTime: 0,
    halted: false,
    interruptsEnabled: false,
    enabledAt: -1,
    enabledBeforeTrap: null,
    masks: ALL_MASKED,
    requests: 0,
    rst75Count: 0,
  };
  jumpWatch = NO_WATCH;
  /** Set from within the bus to make `runUntil` return after this instruction. */
  stopRequested = false;

  /** All memory is RAM at first. With a `policy`, hot code is translated where the host allows it. */
  constructor(
    readonly bus: Bus,
    policy?: Policy,
  ) {
    this.translator = policy && Translator.create(this, policy);
    this.memory = this.translator?.memory ?? new Uint8Array(ADDRESSES);
    this.coreMemory = this.memory;
  }

  /** Memory is flat, so a change of ROM is a copy: about a microsecond. */
  map({ rom, firstWritable, write }: MemoryMap): void {
    if (rom !== this.rom) this.memory.set(rom);
    this.rom = rom;
    this.firstWritable = firstWritable;
    this.coreMemory = write ? writingThrough(this.memory, write) : this.memory;
    this.translator?.selectBank(rom, firstWritable);
    this.stopRequested = true;
  }

  reset(): void {
    const { state } = this;
    this.registers[REGISTER.PC] = 0;
    state.halted = false;
    state.interruptsEnabled = false;
    state.enabledBeforeTrap = null;
    state.masks = ALL_MASKED;
    state.requests &= ~LATCHED;
    this.bus.writeSod(false);
  }

  /** Raises or drops an `INTERRUPT` input. For RST 7.5 and TRAP, raising stands for the edge that sets the latch. */
  setInterrupt(input: number, raised: boolean): void {
    if (raised) this.state.requests |= input;
    else this.state.requests &= ~input;
  }

  /** Runs to the first instruction boundary at or after `time`, unless the bus asks it to stop. */
  runUntil(time: number): void {
    const { state, translator, rom } = this;
    this.stopRequested = false;
    while (state.time < time && !this.stopRequested) {
      const requests = this.acceptableRequests();
      if (requests & INTERRUPT.TRAP || (requests !== 0 && state.time !== state.enabledAt)) {
        this.takeInterrupt(requests);
      } else if (state.halted) {
        state.haltedTime += time - state.time;
        state.time = time;
      } else {
        const budget = requests !== 0 ? 1 : Math.min(time - state.time, LONGEST_BATCH) | 0;
        if (translator && budget > 1 && this.coreMemory === this.memory) translator.run(budget);
        else execute(this, budget);
      }
    }
    if (this.rom !== rom) this.jumpWatch.reportNewRom?.(this.registers[REGISTER.PC]);
  }

  /** Runs one instruction, always on the reference core, or takes one interrupt. */
  step(): void {
    this.runUntil(this.state.time + 1);
  }

  acceptableRequests(): number {
    const { requests, masks, interruptsEnabled } = this.state;
    return requests & (interruptsEnabled ? ~masks : INTERRUPT.TRAP);
  }

  /** IN, OUT, RIM, SIM, EI, DI or HLT, for every core. `state.time` is the instruction's end. Returns the new A. */
  useBus(opcode: number, port: number, a: number): number {
    if (opcode === BUS_OPCODE.IN) return this.bus.input(port) & 0xff;
    if (opcode === BUS_OPCODE.RIM) return this.readInterruptMask();
    if (opcode === BUS_OPCODE.OUT) this.bus.output(port, a);
    else if (opcode === BUS_OPCODE.SIM) this.setInterruptMask(a);
    else if (opcode === BUS_OPCODE.HLT) this.state.halted = true;
    else {
      this.state.interruptsEnabled = opcode === BUS_OPCODE.EI;
      if (opcode === BUS_OPCODE.EI) this.state.enabledAt = this.state.time;
    }
    return a;
  }

  /** Only `useBus` can make this true within a batch. */
  mustEndBatch(): boolean {
    return this.stopRequested || this.state.halted || this.acceptableRequests() !== 0;
  }

  /** RIM. */
  readInterruptMask(): number {
    const { state } = this;
    const enabled = state.enabledBeforeTrap ?? state.interruptsEnabled;
    state.enabledBeforeTrap = null;
    const sid = this.bus.readSid() ? RIM_SID : 0;
    return sid | ((state.requests & ALL_MASKED) << 4) | (enabled ? RIM_ENABLED : 0) | state.masks;
  }

  /** SIM. */
  setInterruptMask(value: number): void {
    if (value & SIM.SET_MASKS) this.state.masks = value & ALL_MASKED;
    if (value & SIM.CLEAR_RST_7_5) this.setInterrupt(INTERRUPT.RST_7_5, false);
    if (value & SIM.SET_SOD) this.bus.writeSod((value & SIM.SOD) !== 0);
  }

  snapshot(): CpuSnapshot {
    return { ...this.state, registers: [...this.registers] };
  }

  restore({ registers, ...state }: CpuSnapshot): void {
    this.registers.set(registers);
    Object.assign(this.state, state);
  }

  private takeInterrupt(requests: number): void {
    const { state, registers } = this;
    let priority = 0;
    while ((requests & VECTORS[priority][0]) === 0) priority++;
    const request = VECTORS[priority][0];
    if (request === INTERRUPT.TRAP) state.enabledBeforeTrap = state.interruptsEnabled;
    if (request === INTERRUPT.RST_7_5) state.rst75Count++;
    state.requests &= ~(request & LATCHED);
    state.interruptsEnabled = false;
    state.halted = false;
    state.time += INTERRUPT_T_STATES;
    this.pushByte(registers[REGISTER.PC] >> 8);
    this.pushByte(registers[REGISTER.PC]);
    registers[REGISTER.PC] = VECTORS[priority][1];
  }

  private pushByte(value: number): void {
    this.registers[REGISTER.SP]--;
    const address = this.registers[REGISTER.SP];
    if (address >= this.firstWritable) this.coreMemory[address] = value;
  }
}
