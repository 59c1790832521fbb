/** Calls the ROM from RAM as machine code does, on a machine whose interrupts and devices go on running. */
import { secondsToTStates } from "../../../emulator/board/scheduler.js";
import { REGISTER } from "../../../emulator/cpu/state.js";
import { parseKeys } from "../../../emulator/input/keys.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { enter, press } from "../../support/machine.js";
import { type Call, loadRegisters, type Returned, readRegisters } from "../../support/routine.js";
import { FarEnd } from "../applications/far-end.js";
import { attachPrinter, machineWith } from "../applications/support.js";

/** Free memory, all 00h. */
export const SCRATCH = 0xd000;
const CALLER = 0xe000;
const [CALL, JMP, LXI_H, XTHL, PUSH_H] = [0xcd, 0xc3, 0x21, 0xe3, 0xe5];
const STEP = 100;
const PATIENCE = secondsToTStates(20);

export type Given = Call & { carry?: boolean };

export interface Contract {
  at: number;
  /** The registers that come back unchanged; F is the flags. */
  keeps: string;
  given?: Given;
  gives?: Partial<Returned>;
  before?(bench: Bench): void;
  check?(bench: Bench): void;
  /** The byte that follows the call. */
  inline?: number;
  /** The routine is jumped to with this word pushed. */
  pushed?: number;
  /** SHIFT and PAUSE are held during the call. */
  breaks?: boolean;
  emptiesStack?: boolean;
}

const word = (value: number): number[] => [value & 0xff, value >> 8];

let atPrompt: Machine | undefined;

/** At BASIC's prompt, with AB.DO and C.CO. */
export function machineWithTwoFiles(): Machine {
  if (!atPrompt) {
    atPrompt = machineWith({ "AB.DO": "text" });
    enter(atPrompt, "BASIC", 'SAVEM"C",0,2', "CLS");
  }
  return atPrompt.clone();
}

export class Bench {
  readonly machine = machineWithTwoFiles();
  readonly farEnd = new FarEnd(this.machine);
  readonly printed = attachPrinter(this.machine);
  /** How long the last call took. */
  seconds = 0;
  private restsAt = CALLER;

  /** Leaves BASIC in a CALL to a loop, from which each call is made. */
  constructor() {
    this.machine.memory.set([JMP, ...word(CALLER)], CALLER);
    press(this.machine, `CLS:?"Ok":CALL${CALLER}{ENTER}`);
    this.machine.run(secondsToTStates(0.2));
    this.runTo(CALLER);
  }

  get stackPointer(): number {
    return this.machine.board.cpu.registers[REGISTER.SP];
  }

  /** Types keys that nothing reads yet. */
  type(keys: string): void {
    press(this.machine, keys);
    this.runTo(this.restsAt);
  }

  holdBreak(): void {
    for (const key of parseKeys("{BREAK}")[0]) this.machine.board.chips.keyboard.setKey(key, true);
  }

  call(address: number, given: Given, { inline, pushed }: Partial<Contract> = {}): Omit<Returned, "tStates"> {
    const { machine } = this;
    const { registers } = machine.board.cpu;
    this.runTo(this.restsAt);
    const pusher = CALLER + 16;
    const call = [CALL, ...word(pushed === undefined ? address : pusher), ...(inline === undefined ? [] : [inline])];
    this.restsAt = CALLER + call.length;
    machine.memory.set([...call, JMP, ...word(this.restsAt)], CALLER);
    machine.memory.set([PUSH_H, LXI_H, ...word(pushed ?? 0), XTHL, JMP, ...word(address)], pusher);
    loadRegisters(registers, { f: Number(given.carry ?? 0), ...given });
    registers[REGISTER.PC] = CALLER;
    const start = machine.now;
    this.runTo(this.restsAt);
    this.seconds = (machine.now - start) / secondsToTStates(1);
    return readRegisters(registers);
  }

  private runTo(address: number): void {
    const { machine } = this;
    const deadline = machine.now + PATIENCE;
    while (machine.board.cpu.registers[REGISTER.PC] !== address) {
      if (machine.now > deadline) throw new Error(`No return. The screen:\n${machine.screenRows().join("\n")}`);
      machine.run(STEP);
    }
  }
}
