/** Changes the files of a machine that is running. That is only safe at the menu, so these take it there. */

import { sameBytes } from "../../common/bytes.js";
import { unless } from "../../common/catching.js";
import { REGISTER } from "../../cpu/state.js";
import type { Machine } from "../../machine/machine.js";
import type { Ram } from "../../machine/model.js";
import { isAtPrompt, isWaitingForKey, type Status } from "../../machine/status.js";
import { FileError, type RamFile } from "../ram-file.js";
import { runCommands } from "./commands.js";
import { listFiles } from "./file-system.js";
import { deferHimem } from "./high-memory.js";
import { checkFilesAreKnown, entriesInUse, FLAGS, filesStart, LayoutError, readLayout } from "./layout.js";
import { copyOf, pointer, setPointer } from "./pointers.js";

/** Long enough for a move of memory to change something, and short enough to fit between two moves. */
const QUIET_TICKS = 4;

const SPACE = 0x20;

/** Twice what a move of all memory takes. */
const SETTLE_SECONDS = 2;

/** Where the ROM keeps that setting is not known, so the host cannot get past it. */
class IplError extends FileError {
  constructor() {
    super("the machine starts a program in place of its menu: to change files, first type IPL in BASIC");
  }
}

export function isInEdit(ram: Ram): boolean {
  return entriesInUse(ram).includes(ram.model.addresses.EDIT_ENTRY);
}

/** Whether a file is open or a program is being edited as text, so that RAM alone does not hold the last word. */
export function hasOpenFiles(ram: Ram): boolean {
  return isInEdit(ram) || entriesInUse(ram).some((entry) => ram.memory[entry] & FLAGS.OPEN);
}

/** Whether BASIC waits at its prompt with no file open. */
export function isIdleAtPrompt(machine: Machine): boolean {
  return isAtPrompt(machine.status) && !hasOpenFiles(machine);
}

/** Switches on. The first bank then shows, until the ROM has found its way back to the one that it was in. */
export function wake(machine: Machine): void {
  if (machine.hasBanks) machine.switchOn();
  else machine.board.switchOn();
}

/** What the machine does, or would go on with if it were switched on. */
export function statusWhenOn(machine: Machine): Status {
  if (machine.board.isOn) return machine.status;
  if (!machine.hasBanks && pointer(machine, "RESUME_MARK") === 0) return { kind: "menu" };
  const copy = machine.clone();
  copy.switchOn();
  return copy.status;
}

/** Whether going to the menu would cut anything short. */
export function isBusy(machine: Machine): boolean {
  const status = statusWhenOn(machine);
  return status.kind !== "menu" && (!isAtPrompt(status) || hasOpenFiles(machine));
}

export function hasSoundLayout(ram: Ram): boolean {
  return unless(LayoutError, () => readLayout(ram)) !== undefined;
}

/** Runs until no move of the files is under way. Returns false if they never make sense. */
export function settle(machine: Machine): boolean {
  const files = (): Uint8Array => machine.memory.slice(filesStart(machine), pointer(machine, "VARIABLES"));
  for (const deadline = machine.now + machine.tStates(SETTLE_SECONDS); machine.now < deadline; ) {
    const before = files();
    machine.run(QUIET_TICKS * machine.model.tick);
    if (sameBytes(before, files()) && hasSoundLayout(machine)) return true;
  }
  return hasSoundLayout(machine);
}

/** Runs a machine that has just been reset until it shows the menu. */
export function awaitMenu(machine: Machine): void {
  if (machine.runToMenu()) return;
  if (isInEdit(machine) && hasSoundLayout(machine)) {
    throw new FileError("the machine cannot leave EDIT, as its text has a line that BASIC refuses: finish that first");
  }
  const hasStartedProgram = machine.line !== undefined || isWaitingForKey(machine.status);
  if (machine.model.addresses.IPL_NAME === undefined && hasStartedProgram && hasSoundLayout(machine))
    throw new IplError();
  throw new FileError(`the machine does not reach its menu: is that the ${machine.model.name}'s ROM?`);
}

/** Presses RESET, which closes the files and keeps them, and stops at the menu. A Model 100 does so even if IPL names a program. */
function resetToMenu(machine: Machine): void {
  const { IPL_NAME } = machine.model.addresses;
  const iplInitial = IPL_NAME === undefined ? new Uint8Array() : machine.memory.subarray(IPL_NAME, IPL_NAME + 1);
  const kept = iplInitial.slice();
  iplInitial.fill(0);
  setPointer(machine, "RESUME_MARK", 0);
  machine.devices.interrupt();
  machine.board.switchOn();
  // The old menu must not be taken for the new one.
  if (machine.model.menu.isSeenEarly) machine.memory[machine.model.rowAddress(machine.memory, 1) + 1] = SPACE;
  machine.board.reset();
  awaitMenu(machine);
  iplInitial.set(kept);
}

function waitsAtMenu(machine: Machine): boolean {
  return machine.status.kind === "menu" && machine.board.cpu.state.halted && !hasOpenFiles(machine);
}

function isAboutToStartCold(machine: Machine): boolean {
  return machine.board.cpu.registers[REGISTER.PC] === 0 && pointer(machine, "WARM_MARK") === 0;
}

/** Ends whatever runs. */
export function goToMenu(machine: Machine): Machine {
  checkFilesAreKnown(machine.model);
  // RESET would cut a cold start short, and the ROM would never make up for that.
  if (machine.board.isOn && isAboutToStartCold(machine)) awaitMenu(machine);
  else if (!waitsAtMenu(machine)) {
    wake(machine);
    settle(machine);
    resetToMenu(machine);
  }
  return machine;
}

/** A copy of memory as it would be at the menu, with every file closed. The machine is left as it is. */
export function ramAtMenu(machine: Machine): Ram {
  return copyOf(waitsAtMenu(machine) ? machine : goToMenu(machine.clone()));
}

/** The user's files at any moment, with what still waits in the buffers of open ones. */
export function filesOf(machine: Machine): RamFile[] {
  const atMenu = unless(IplError, () => ramAtMenu(machine));
  if (atMenu) return listFiles(atMenu);
  const copy = machine.clone();
  wake(copy);
  settle(copy);
  return listFiles(copy);
}

/** Ends whatever runs, makes a change to RAM, and draws the menu anew. */
export function changeAtMenu<Result>(machine: Machine, change: (ram: Ram) => Result): Result {
  const before = copyOf(goToMenu(machine));
  const result = change(machine);
  const commands = deferHimem(machine, before);
  resetToMenu(machine);
  if (commands.length > 0) {
    runCommands(machine, commands);
    resetToMenu(machine);
  }
  return result;
}
