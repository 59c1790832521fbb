export const ADDRESSES = 0x10000;

/** Where each register lives in `Cpu8085.registers`. */
export const REGISTER = { A: 0, F: 1, B: 2, C: 3, D: 4, E: 5, H: 6, L: 7, SP: 8, PC: 9 } as const;

/** The interrupt inputs, as bits. The maskable ones are in the order in which RIM and SIM have them. */
export const INTERRUPT = { RST_5_5: 0x01, RST_6_5: 0x02, RST_7_5: 0x04, TRAP: 0x08 } as const;

export const ALL_MASKED = INTERRUPT.RST_5_5 | INTERRUPT.RST_6_5 | INTERRUPT.RST_7_5;

/** The bits of A for SIM, above the masks. */
export const SIM = { SET_MASKS: 0x08, CLEAR_RST_7_5: 0x10, SET_SOD: 0x40, SOD: 0x80 } as const;

export const BUS_OPCODE = { IN: 0xdb, OUT: 0xd3, RIM: 0x20, SIM: 0x30, EI: 0xfb, HLT: 0x76 } as const;

/** What the CPU holds beside its registers. */
export interface ControlState {
  /** T-states since the CPU was made. A double, as it passes 2^32 within half an hour. */
  time: number;
  /** The part of `time` that was spent in HLT. */
  haltedTime: number;
  halted: boolean;
  interruptsEnabled: boolean;
  /** When the last EI ended: nothing maskable is taken at that moment. */
  enabledAt: number;
  /** The enable that TRAP found, for the next RIM to show. */
  enabledBeforeTrap: boolean | null;
  /** `INTERRUPT` bits that SIM has masked. */
  masks: number;
  /** `INTERRUPT` bits: the levels of RST 5.5 and 6.5, the latches of RST 7.5 and TRAP. */
  requests: number;
  /** How often RST 7.5 has been taken. */
  rst75Count: number;
}

/**
 * A device that takes bytes at one port, and shows at another that it is busy for a while after each. A byte that it
 * gets while it is ready changes nothing else that the CPU can see, so generated code may hand them over late.
 */
export interface ByteSink {
  readonly dataPort: number;
  readonly statusPort: number;
  readonly busyBits: number;
  /** In T-states. */
  readonly busyTime: number;
  /** Whether it is so until the next use of another port. */
  isListening(): boolean;
  /** The T-states until it is ready, or 0. */
  busyFor(): number;
  /** As an OUT of each of the first `count` bytes, of which the last ended `ago` T-states before now. */
  take(bytes: Uint8Array, count: number, ago: number): void;
}

/** All that the CPU is wired to, memory aside. */
export interface Bus {
  readonly byteSink?: ByteSink;
  input(port: number): number;
  output(port: number, value: number): void;
  readSid(): boolean;
  writeSod(level: boolean): void;
}

/** What the CPU takes for granted about memory until the next `Cpu8085.map`. */
export interface MemoryMap {
  /** What lies from address 0 on; it may be empty. Its bytes must never change. */
  readonly rom: Uint8Array;
  /** Writes below this do nothing. */
  readonly firstWritable: number;
  /** Carries out each write, where RAM has a hole or shows twice. All code then runs slowly, on the reference core. */
  readonly write?: (address: number, value: number) => void;
}

/**
 * Reports each jump, call or return whose marks in `origins` and in `targets` have a bit in common, before the target
 * runs. It changes nothing, but a report may halt the CPU.
 * While a CPU has the watch, marks may be cleared; to set more, give it a new watch.
 */
export interface JumpWatch {
  readonly origins: Uint8Array;
  readonly targets: Uint8Array;
  report(from: number, to: number): void;
  /** The program has switched ROMs, and will go on at `to`. */
  reportNewRom?(to: number): void;
}

/** The CPU as its two engines, the reference core and the translator, see it. */
export interface Processor {
  readonly bus: Bus;
  readonly coreMemory: Uint8Array;
  readonly firstWritable: number;
  readonly registers: Uint16Array;
  readonly state: ControlState;
  readonly jumpWatch: JumpWatch;
  useBus(opcode: number, port: number, a: number): number;
  mustEndBatch(): boolean;
}
