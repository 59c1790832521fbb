/** Once imported, puts every CPU on the reference core, and feeds one trace from those that run the free ROM. */
import { Cpu8085 } from "../../emulator/cpu/cpu8085.js";
import { ADDRESSES, type JumpWatch, REGISTER } from "../../emulator/cpu/state.js";
import { Translator } from "../../emulator/cpu/translator/translator.js";
import { freeRom } from "../../emulator/node/rom.js";
import { Trace } from "./trace.js";

const { PC } = REGISTER;
const HLT = 0x76;
const EVERYWHERE = new Uint8Array(ADDRESSES).fill(1);

const { image } = freeRom();
export const trace = new Trace(image);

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
    if (ownWatch.origins[from] !== 0 && ownWatch.targets[to] !== 0) ownWatch.report(from, to);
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
  if (onFreeRom.has(this)) trace.noteRun(start, this.registers[PC]);
  takeInterrupt.call(this, requests);
  start = this.registers[PC];
};

// A change of ROM ends the call, so all of it runs on one.
hooks.runUntil = function (this: Cpu8085, time) {
  if (!onFreeRom.has(this)) return runUntil.call(this, time);
  start = this.registers[PC];
  ownWatch = this.jumpWatch;
  this.jumpWatch = everyJump;
  try {
    runUntil.call(this, time);
  } finally {
    this.jumpWatch = ownWatch;
  }
  const end = this.registers[PC];
  // `callRoutine` stops at a label by putting a HLT over its first instruction, which has then not run.
  trace.noteRun(start, this.state.halted && image[end - 1] !== HLT ? end - 1 : end);
};
