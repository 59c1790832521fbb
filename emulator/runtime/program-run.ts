/** Starts a program from the menu, and finds out when and how it has stopped. */
import { NEVER } from "../board/scheduler.js";
import type { RamFile } from "../files/index.js";
import { keyboardOf } from "../input/keyboard.js";
import { keysToStart } from "../input/menu-keys.js";
import type { Machine } from "../machine/machine.js";
import { isAtRest, isWaitingForKey, stopMessage } from "../machine/status.js";
import { type Task, until } from "../machine/tasks.js";
import { LcdWatch, MemoryWatch, POLLING_SECONDS, pollsKeyboard } from "./activity.js";
import { errorAtRow, type Sourced } from "./program-rows.js";

/** For the menu to take a name and give way to the program. */
const START_SECONDS = 2;
/** For a menu that takes no names to give way to BASIC. */
const KEY_SECONDS = 10;
/** For which the prompt or the menu must stay, so that a function key's text or keys typed ahead can run first. */
const CONFIRM_SECONDS = 0.25;
const MEMORY_INTERVAL_SECONDS = 0.1;

/** At rest, the machine's status says more. */
export type StopReason = "rest" | "waiting" | "timeout";

/** In seconds. */
export interface StopLimits {
  /** For how long a program has to wait with an unchanged LCD. */
  readonly still: number;
  readonly timeout: number;
}

export function* startProgram(machine: Machine, file: RamFile): Task<void> {
  yield* keyboardOf(machine).typeAll(keysToStart(file, machine), machine.tStates(KEY_SECONDS));
  yield* until(machine, () => machine.status.kind !== "menu", machine.tStates(START_SECONDS));
}

export interface FirstError {
  message?: string;
  /** Its file and row, and the row's text. */
  row: string[];
}

/** Looks at each tick for the message of an error that has stopped the program, as later keys may scroll it away. */
export function watchForError(machine: Machine, files: readonly Sourced[]): FirstError {
  const first: FirstError = { row: [] };
  machine.devices.every(machine.model.tick, () => {
    if (first.message !== undefined || machine.line !== undefined) return;
    const rows = machine.screenRows();
    const aboveOk = rows.filter((text, index) => (rows[index + 1] ?? text).startsWith("Ok"));
    first.message = aboveOk.map(stopMessage).find((message) => message?.includes("Error"));
    first.row = errorAtRow(machine, files, first.message ?? "");
  });
  return first;
}

/** Tells when a program has shown nothing new for `stillTime`, and is not computing in silence either. */
class WaitWatch {
  private readonly lcd: LcdWatch;
  private readonly memory: MemoryWatch;
  private shownAt: number;
  private computedAt: number;
  private nextLookAtMemory = 0;
  private nextTrial = 0;
  /** By when a copy of the machine had read a key. */
  private keyReadAt = NEVER;

  constructor(
    private readonly machine: Machine,
    private readonly stillTime: number,
  ) {
    this.lcd = new LcdWatch(machine);
    this.memory = new MemoryWatch(machine);
    this.shownAt = this.computedAt = machine.now;
  }

  /** To be asked at every tick. */
  isWaiting(): boolean {
    const { machine, stillTime } = this;
    const { now } = machine;
    if (this.lcd.hasChanged()) this.shownAt = now;
    if (now >= this.nextLookAtMemory) {
      if (this.memory.hasChanged()) this.computedAt = now;
      this.nextLookAtMemory = now + machine.tStates(MEMORY_INTERVAL_SECONDS);
    }
    if (now - Math.max(this.shownAt, machine.devices.activeAt) < stillTime) {
      this.keyReadAt = NEVER;
      return false;
    }
    if (isWaitingForKey(machine.status) || now - this.computedAt >= stillTime || now >= this.keyReadAt) return true;
    if (now >= this.nextTrial) {
      // What the copy showed before it read the key has to show here too, so the answer is put off for as long.
      if (pollsKeyboard(machine)) this.keyReadAt = now + machine.tStates(2 * POLLING_SECONDS);
      this.nextTrial = now + machine.tStates(4 * POLLING_SECONDS);
    }
    return false;
  }
}

/** Runs until the program has ended, waits, or has had its time. */
export function* runToStop(machine: Machine, { still, timeout }: StopLimits): Task<StopReason> {
  const watch = new WaitWatch(machine, machine.tStates(still));
  let movedAt = machine.now;
  const hasStopped = (): boolean => {
    const isResting = isAtRest(machine.status);
    if (!isResting || machine.board.chips.uart.isSending) movedAt = machine.now;
    return isResting ? machine.now - movedAt >= machine.tStates(CONFIRM_SECONDS) : watch.isWaiting();
  };
  const isInTime = yield* until(machine, hasStopped, machine.tStates(timeout));
  if (isAtRest(machine.status)) return "rest";
  return isInTime ? "waiting" : "timeout";
}
