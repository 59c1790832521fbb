/** Calls the ROM from RAM as machine code does, on a machine whose interrupts and devices go on running. */
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { assembleText } from "../../../emulator/asm/index.js";
import { REGISTER } from "../../../emulator/cpu/state.js";
import { parseKeys } from "../../../emulator/input/keys.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { enter, press } from "../../support/machine.js";
import { type Call, loadRegisters, type Returned, readRegisters } from "../../support/routine.js";
import { secondsToTStates } from "../../support/time.js";
import { FarEnd } from "../applications/far-end.js";
import { attachPrinter, machineWith } from "../applications/support.js";

/** Free memory, all 00h. */
export const SCRATCH = 0xd000;
/** The first bytes of AB.DO, which holds `text`, and of C.CO, which holds three bytes. */
export const [TEXT_BODY, CODE_BODY] = [0x8003, 0x8009];
export const CALLER = 0xe000;
const [CALL, JMP, LXI_H, XTHL, PUSH_H] = [0xcd, 0xc3, 0x21, 0xe3, 0xe5];
const STEP = 100;
const PATIENCE = secondsToTStates(20);

export type Given = Call & { carry?: boolean };

export interface Contract {
  at: number;
  given?: Given;
  gives?: Partial<Returned>;
  before?(bench: Bench): void;
  check?(bench: Bench): void;
  /** The byte that follows the call. */
  inline?: number;
  /** The routine is jumped to with these words pushed. */
  pushed?: number[];
  /** A word that it leaves on the stack. */
  leaves?: number;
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

export type Start = "BASIC" | "the menu";

const looping = new Map<Start, Machine>();

/** In a loop that BASIC's CALL has entered, or the menu has by starting C.CO. Either way it shows `Ok`. */
function machineInLoop(start: Start): Machine {
  const machine = machineWithTwoFiles();
  machine.memory.set([JMP, ...word(CALLER)], CALLER);
  if (start === "BASIC") press(machine, `CLS:?"Ok":CALL${CALLER}{ENTER}`);
  else {
    const asInBasic = assembleText(`org ${SCRATCH}
      call 6C9Ch\n lxi h,ok\n call 11A2h\n jmp ${CALLER}\n ok: db "Ok",13,10,0`).segments[0];
    machine.memory.set(asInBasic.bytes, SCRATCH);
    machine.memory.set([...word(SYSTEM_RAM.PREVIOUS_SCREEN), ...word(3), ...word(SCRATCH), 0, 0, 0], CODE_BODY);
    press(machine, "MENU{ENTER}C.CO{ENTER}");
  }
  machine.run(secondsToTStates(0.5));
  machine.memory.fill(0, SCRATCH, CALLER);
  return machine;
}

export class Bench {
  readonly machine: Machine;
  readonly farEnd: FarEnd;
  readonly printed: () => string;
  /** How long the last call took. */
  seconds = 0;
  private restsAt = CALLER;

  /** Leaves the machine in a loop, from which each call is made. */
  constructor(readonly start: Start = "BASIC") {
    if (!looping.has(start)) looping.set(start, machineInLoop(start));
    this.machine = looping.get(start).clone();
    this.farEnd = new FarEnd(this.machine);
    this.printed = attachPrinter(this.machine);
    this.runTo(CALLER);
  }

  get stackPointer(): number {
    this.runTo(this.restsAt);
    return this.machine.board.cpu.registers[REGISTER.SP];
  }

  /** Types keys that nothing reads yet. */
  type(keys: string): void {
    press(this.machine, keys);
    this.runTo(this.restsAt);
  }

  holdBreak(): void {
    for (const key of parseKeys("{BREAK}", MODEL_100)[0]) this.machine.board.chips.keyboard.setKey(key, true);
  }

  call(address: number, given: Given, { inline, pushed }: Partial<Contract> = {}): Omit<Returned, "tStates"> {
    const { machine } = this;
    const { registers } = machine.board.cpu;
    this.runTo(this.restsAt);
    const pusher = CALLER + 16;
    const call = [CALL, ...word(pushed === undefined ? address : pusher), ...(inline === undefined ? [] : [inline])];
    this.restsAt = CALLER + call.length;
    machine.memory.set([...call, JMP, ...word(this.restsAt)], CALLER);
    machine.memory.set(
      [...(pushed ?? []).flatMap((value) => [PUSH_H, LXI_H, ...word(value), XTHL]), JMP, ...word(address)],
      pusher,
    );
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
