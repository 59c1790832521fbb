/**
 * Runs 8085 code as WebAssembly, with the same results to the T-state as the reference core in execute.ts.
 *
 * Code starts in the interpreter of interpreter.ts, which now and then is single-stepped to fill a profile. From that,
 * blocks.ts finds the hot blocks, regions.ts groups them and translate.ts writes a module, which machines with the same
 * ROM share. The interpreter hands over when it jumps to a translated block, and takes over again wherever translated
 * code stops: at code that is new or has changed, and just before the end of each batch.
 */

import { execute } from "../execute.js";
import { ADDRESSES, BUS_OPCODE, type JumpWatch, type Processor, REGISTER } from "../state.js";
import { ByteQueue } from "./byte-queue.js";
import { compile, type Run } from "./engine.js";
import { generateInterpreter } from "./interpreter.js";
import { lendControl, takeBackControl } from "./interrupt-control.js";
import { ENTRY_TABLES, HIGHEST_PC, PAUSE, SLOT, STACK_MARGIN, T_STATES_PER_STACK_BYTE } from "./layout.js";
import { Sampler } from "./sampler.js";
import { type Policy, type SharedCode, sharedCodeFor, type Translation } from "./shared-code.js";
import { Workspace } from "./workspace.js";

const { A, F, B, C, D, E, H, L, SP, PC } = REGISTER;

/** How long the reference core runs before it is asked again whether generated code can. */
const REFERENCE_SLICE = 1000;

/** What a machine has for one of its memory maps. */
interface Bank {
  readonly romSize: number;
  readonly firstWritable: number;
  interpret: Run | undefined;
  shared: SharedCode | undefined;
  translation: Translation | undefined;
  runTranslation: Run | undefined;
}

function newBank(romSize: number, firstWritable: number): Bank {
  return {
    romSize,
    firstWritable,
    interpret: undefined,
    shared: undefined,
    translation: undefined,
    runTranslation: undefined,
  };
}

/** Of all machines together. */
let warmUpTime = 0;
/** By the first writable address. */
const interpreters = new Map<number, WebAssembly.Module | undefined>();

export class Translator {
  /** The CPU's 64K, which generated code can reach only inside a WebAssembly memory. */
  readonly memory: Uint8Array;
  /** The T-states that have been run as translated code. */
  translatedTime = 0;
  private readonly slots: Int32Array;
  /** By ROM: one for each first writable address that it has been mapped with. */
  private readonly banks = new Map<Uint8Array, Bank[]>();
  private bank = newBank(0, 0);
  /** Which of `ENTRY_TABLES` is this bank's. The other is that of the bank before. */
  private table = 0;
  /** What the marks in the workspace were copied from. */
  private watch: JumpWatch | undefined;
  private readonly sampler: Sampler;
  private readonly queue: ByteQueue;
  /** The time at which generated code would have no T-states left. */
  private end = 0;

  static create(cpu: Processor, policy: Policy): Translator | undefined {
    const workspace = Workspace.take();
    return workspace && new Translator(cpu, policy, workspace);
  }

  private constructor(
    private readonly cpu: Processor,
    private readonly policy: Policy,
    readonly workspace: Workspace,
  ) {
    workspace.owner = this;
    this.memory = workspace.memory;
    this.slots = workspace.slots;
    this.sampler = new Sampler(policy);
    this.queue = new ByteQueue(this.slots, cpu.bus);
  }

  /** `rom` has just been put at address 0. */
  selectBank(rom: Uint8Array, firstWritable: number): void {
    const banks = this.banks.get(rom) ?? [];
    let bank = banks.find((other) => other.firstWritable === firstWritable);
    if (!bank) {
      bank = newBank(rom.length, firstWritable);
      this.banks.set(rom, [...banks, bank]);
    }
    if (bank !== this.bank) this.table ^= 1;
    this.bank = bank;
  }

  /** As `execute`, but it may return early for reasons of its own. */
  run(budget: number): void {
    const { cpu, slots } = this;
    const { registers, state } = cpu;
    const stackRoom = this.stackRoom(registers[SP]);
    const interpret = stackRoom > 0 && (this.bank.interpret ?? this.warmUp(budget));
    if (!interpret || registers[PC] > HIGHEST_PC) {
      execute(cpu, Math.min(budget, REFERENCE_SLICE));
      return;
    }

    const shared = this.prepareBank();
    let left = Math.min(budget, stackRoom);
    this.end = state.time + left;
    this.fillSlots();
    while (left > 0 && slots[SLOT.PAUSE] === PAUSE.NONE) {
      left = this.sampler.isSampling ? this.sample(shared, interpret, left) : this.runBoth(interpret, left);
    }
    this.catchUp(left);
    this.emptySlots();
    if (slots[SLOT.PAUSE] === PAUSE.WATCHED_JUMP) this.reportJump(slots[SLOT.ORIGIN], registers[PC]);
  }

  /** Runs translated code, if the PC is at some, and then the interpreter until it finds more. */
  private runBoth(interpret: Run, tStates: number): number {
    const { slots } = this;
    const { translation, runTranslation } = this.bank;
    const entry = translation?.entries[slots[SLOT.PC]] ?? 0;
    const untranslated = runTranslation && entry !== 0 ? runTranslation(entry, tStates) : tStates;
    this.translatedTime += tStates - untranslated;
    if (slots[SLOT.PAUSE] !== PAUSE.NONE) return untranslated;

    const left = interpret(slots[SLOT.PC], untranslated);
    this.sampler.noteInterpreted(untranslated - left);
    return left;
  }

  /** Runs one instruction, and notes it in the profile. */
  private sample(shared: SharedCode, interpret: Run, tStates: number): number {
    const { slots } = this;
    const address = slots[SLOT.PC];
    const next = shared.profile.noteInstruction(this.memory, address);
    slots[SLOT.LEAST_LEFT] = tStates;
    const left = interpret(address, tStates);
    slots[SLOT.LEAST_LEFT] = 1;
    this.sampler.noteStep(shared, address, tStates - left, slots[SLOT.PC] === next ? undefined : slots[SLOT.PC]);
    return left;
  }

  /** The T-states for which generated code may run with this stack pointer. */
  private stackRoom(sp: number): number {
    return (Math.min(sp - this.cpu.firstWritable, ADDRESSES - sp) - STACK_MARGIN) * T_STATES_PER_STACK_BYTE;
  }

  private fillSlots(): void {
    const { slots } = this;
    const { registers } = this.cpu;
    slots[SLOT.A] = registers[A];
    slots[SLOT.F] = registers[F];
    slots[SLOT.BC] = (registers[B] << 8) | registers[C];
    slots[SLOT.DE] = (registers[D] << 8) | registers[E];
    slots[SLOT.HL] = (registers[H] << 8) | registers[L];
    slots[SLOT.SP] = registers[SP];
    slots[SLOT.PC] = registers[PC];
    slots[SLOT.PAUSE] = PAUSE.NONE;
    slots[SLOT.LEAST_LEFT] = 1;
    slots[SLOT.ENTRIES] = ENTRY_TABLES[this.table];
    lendControl(slots, this.cpu.state);
  }

  private emptySlots(): void {
    const { slots } = this;
    const { registers } = this.cpu;
    registers[A] = slots[SLOT.A];
    registers[F] = slots[SLOT.F];
    registers[B] = slots[SLOT.BC] >> 8;
    registers[C] = slots[SLOT.BC] & 0xff;
    registers[D] = slots[SLOT.DE] >> 8;
    registers[E] = slots[SLOT.DE] & 0xff;
    registers[H] = slots[SLOT.HL] >> 8;
    registers[L] = slots[SLOT.HL] & 0xff;
    registers[SP] = slots[SLOT.SP];
    registers[PC] = slots[SLOT.PC];
  }

  /** Brings the CPU's time and the bus up to generated code that has `left` T-states to go. */
  private catchUp(left: number): void {
    const { state } = this.cpu;
    state.time = this.end - left;
    takeBackControl(this.slots, state, this.end);
    this.queue.close(left);
  }

  useBus(instruction: number, a: number, left: number): number {
    const { cpu } = this;
    const opcode = instruction & 0xff;
    const port = instruction >> 8;
    this.catchUp(left);
    const newA = cpu.useBus(opcode, port, a);
    if (opcode === BUS_OPCODE.IN) this.queue.noteRead(port, newA, left);
    if (cpu.mustEndBatch()) this.slots[SLOT.PAUSE] = PAUSE.END_OF_BATCH;
    lendControl(this.slots, cpu.state);
    return newA;
  }

  /** The watch's marks may have been cleared since they were copied. */
  private reportJump(from: number, to: number): void {
    const { jumpWatch } = this.cpu;
    if ((jumpWatch.origins[from] & jumpWatch.targets[to]) !== 0) jumpWatch.report(from, to);
    this.workspace.copyMarksOfJump(jumpWatch, from, to);
  }

  /** Sets up the interpreter, unless so little has run that it would not pay. */
  private warmUp(budget: number): Run | undefined {
    warmUpTime += Math.min(budget, REFERENCE_SLICE);
    if (warmUpTime < this.policy.warmUp) return undefined;
    const { bank } = this;
    const { firstWritable } = bank;
    if (!interpreters.has(firstWritable)) interpreters.set(firstWritable, compile(generateInterpreter(firstWritable)));
    bank.interpret = this.workspace.instanceOf(interpreters.get(firstWritable));
    return bank.interpret;
  }

  /** Brings the tables in memory up to date with the jump watch, the ROM and its newest translation. */
  private prepareBank(): SharedCode {
    const { bank, cpu } = this;
    if (cpu.jumpWatch !== this.watch) this.copyWatch();
    bank.shared ??= this.findSharedCode();
    const { translation } = bank.shared;
    if (translation !== bank.translation) {
      bank.translation = translation;
      bank.runTranslation = this.workspace.instanceOf(translation?.module);
    }
    this.workspace.setEntries(this.table, bank.runTranslation && translation?.entries);
    return bank.shared;
  }

  private copyWatch(): void {
    this.watch = this.cpu.jumpWatch;
    this.workspace.copyMarks(this.watch);
    for (const bank of [...this.banks.values()].flat()) bank.shared = undefined;
  }

  private findSharedCode(): SharedCode {
    const { firstWritable, jumpWatch } = this.cpu;
    const { romSize } = this.bank;
    const rom = this.memory.subarray(0, romSize);
    return sharedCodeFor({ rom, firstWritable, watchedOrigins: jumpWatch.origins.subarray(0, romSize) }, this.policy);
  }
}
