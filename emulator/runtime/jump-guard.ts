/** Stops a program before it jumps to an address that the free ROM does not serve, and asks the user what to do. */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { INSTRUCTIONS } from "../cpu/instructions.js";
import { REGISTER } from "../cpu/state.js";
import { awaitMenu, goToMenu } from "../files/ram/transfer.js";
import type { Device } from "../machine/devices.js";
import { Machine } from "../machine/machine.js";
import { type BuiltRom, describeAddress, type UnservedJump, watchUnservedJumps } from "../machine/rom-calls.js";
import { isAtRest } from "../machine/status.js";
import type { Runtime } from "./runtime.js";

const VECTOR_SIZE = 3;
const HOOKS_SIZE = 96;

interface Answers {
  /** After the user has let a program go on, until it has ended. */
  readonly isRegardless: boolean;
  /** Where the user has let programs go. */
  readonly allowed: readonly number[];
}

const NO_ANSWERS: Answers = { isRegardless: false, allowed: [] };

/** Hooks and vectors outlast a reset, and the program's would lead to the same jump. */
function unhook({ memory, options }: Machine): void {
  const cold = new Machine(options);
  awaitMenu(cold);
  const { BOOT_VECTOR, POWER_DOWN_VECTOR, HOOKS } = SYSTEM_RAM;
  memory.set(cold.memory.subarray(BOOT_VECTOR, POWER_DOWN_VECTOR + VECTOR_SIZE), BOOT_VECTOR);
  memory.set(cold.memory.subarray(HOOKS, HOOKS + HOOKS_SIZE), HOOKS);
}

/** The processor is held as by a HLT with interrupts off, so time, saving and the switches work as ever. */
export function guardJumps(runtime: Runtime, rom: BuiltRom): void {
  const { machine } = runtime;
  const { state, registers } = machine.board.cpu;
  let answers = NO_ANSWERS;

  const hold = ({ address, caller }: UnservedJump, interruptsEnabled = state.interruptsEnabled): void => {
    if (answers.isRegardless || answers.allowed.includes(address)) return;
    Object.assign(state, { halted: true, interruptsEnabled: false });
    // The machine may have been given other work while the question stood.
    const ifStillHeld = (change: () => void) => (): void => {
      if (machine.status.kind === "halted" && registers[REGISTER.PC] === address) change();
    };
    const leave = (): void => {
      runtime.keyboard.cancel();
      unhook(machine);
      goToMenu(machine);
    };
    const goOn = (): void => {
      answers = { isRegardless: true, allowed: [...answers.allowed, address] };
      Object.assign(state, { halted: false, interruptsEnabled });
    };
    runtime.frontEnd.ask({
      title: "This program needs a factory ROM",
      text: `Stopped before ${caller} went to ${describeAddress(address)}.`,
      advice: "own-rom",
      choices: [
        { key: "m", label: "Go to the menu, with all files intact", act: ifStillHeld(() => runtime.alter(leave)) },
        { key: "g", label: "Go on regardless, and risk the files", act: ifStillHeld(() => runtime.act(goOn)) },
      ],
      needsAnswer: true,
    });
  };

  const notices = watchUnservedJumps(machine, rom, hold);
  runtime.onFrame(() => {
    if (answers.isRegardless && isAtRest(machine.status)) answers = { ...answers, isRegardless: false };
  });

  // Rewinding takes back the user's answers too.
  machine.devices.attach<Device<Answers>>({
    save: () => answers,
    restore(earlier = NO_ANSWERS) {
      answers = earlier;
    },
  });

  /** A machine that was saved while it was held, or is rewound to such a moment, has halted with no HLT. */
  const askIfHeld = (): void => {
    const address = registers[REGISTER.PC];
    const isHeld =
      machine.status.kind === "halted" && INSTRUCTIONS[machine.memory.at(address - 1) ?? 0].mnemonic !== "hlt";
    if (isHeld && notices?.isUnserved(address)) hold({ address, caller: "a program" }, true);
  };
  runtime.onAlteration((isDone) => isDone && askIfHeld());
  askIfHeld();
}
