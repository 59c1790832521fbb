/** Once imported, puts every CPU on the reference core. Those that run the free ROM feed one trace, or run a patch. */
import { Cpu8085 } from "../../emulator/cpu/cpu8085.js";
import { ADDRESSES, type JumpWatch, REGISTER } from "../../emulator/cpu/state.js";
import { Translator } from "../../emulator/cpu/translator/translator.js";
import { freeRom } from "../../emulator/node/rom.js";
import { Trace } from "./trace.js";

const { PC } = REGISTER;
const HLT = 0x76;
/** What a call of the CPU counts for at least, so that a test that steps or sleeps for ever is soon given up too. */
const LEAST_WORK = 1000;
const EVERYWHERE = new Uint8Array(ADDRESSES).fill(1);

const { image } = freeRom();
export const trace = new Trace(image);

export interface Patch {
  readonly address: number;
  readonly bytes: readonly number[];
}

/** Counts the T-states that the free ROM has worked. Past `limit`, a patch is taken to have hung it. */
export const work = { tStates: 0, limit: Infinity };

let patch: Patch | undefined;

/** Only the CPU sees the patch, so no test can catch it by comparing images. Nothing is traced meanwhile. */
export function setPatch(next: Patch | undefined): void {
  patch = next;
}

const onFreeRom = new WeakSet<Cpu8085>();
/** Where the straight run that is under way began. */
let start = 0;
/** The watch that the running machine set for its own ends. */
let ownWatch: JumpWatch;

const everyJump: JumpWatch = {
  origins: EVERYWHERE,
  targets: EVERYWHERE,
  report(from, to) {
    trace.noteRun(start, from);
    trace.noteJump(from);
    start = to;
    if (ownWatch.origins[from] & ownWatch.targets[to]) ownWatch.report(from, to);
  },
  reportNewRom(address) {
    ownWatch.reportNewRom?.(address);
  },
};

// An interrupt is no jump, and the CPU keeps to itself that it has taken one.
type Hooks = Pick<Cpu8085, "map" | "runUntil"> & { takeInterrupt(requests: number): void };
const hooks = Cpu8085.prototype as unknown as Hooks;
const { map, runUntil, takeInterrupt } = hooks;

Translator.create = () => undefined;

hooks.map = function (this: Cpu8085, memoryMap) {
  if (Buffer.compare(memoryMap.rom, image) === 0) onFreeRom.add(this);
  else onFreeRom.delete(this);
  map.call(this, memoryMap);
};

hooks.takeInterrupt = function (this: Cpu8085, requests) {
  if (onFreeRom.has(this) && !patch) trace.noteRun(start, this.registers[PC]);
  takeInterrupt.call(this, requests);
  start = this.registers[PC];
};

function runTraced(cpu: Cpu8085, time: number): void {
  start = cpu.registers[PC];
  ownWatch = cpu.jumpWatch;
  cpu.jumpWatch = everyJump;
  try {
    runUntil.call(cpu, time);
  } finally {
    cpu.jumpWatch = ownWatch;
  }
  const end = cpu.registers[PC];
  // `callRoutine` stops at a label by putting a HLT over its first instruction, which has then not run.
  trace.noteRun(start, cpu.state.halted && image[end - 1] !== HLT ? end - 1 : end);
}

function runPatched(cpu: Cpu8085, time: number, { address, bytes }: Patch): void {
  if (work.tStates > work.limit) throw new Error("The ROM hangs");
  const isStop = cpu.memory[address] === HLT;
  if (!isStop) cpu.memory.set(bytes, address);
  try {
    runUntil.call(cpu, time);
  } finally {
    if (!isStop && onFreeRom.has(cpu))
      for (let at = address; at < address + bytes.length; at++) cpu.memory[at] = image[at];
  }
}

// A change of ROM ends the call, so all of it runs on one.
hooks.runUntil = function (this: Cpu8085, time) {
  if (!onFreeRom.has(this)) return runUntil.call(this, time);
  const { state } = this;
  const before = state.time - state.haltedTime;
  if (patch) runPatched(this, time, patch);
  else runTraced(this, time);
  work.tStates += Math.max(state.time - state.haltedTime - before, LEAST_WORK);
};
