/** Starts a program from the menu, and finds out when and how it has stopped, from the screen and the documented RAM. */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { LCD_WIDTH } from "../board/lcd.js";
import { secondsToTStates, T_STATES_PER_TICK, type Timed } from "../board/scheduler.js";
import { fullName, isAtMenu, type RamFile } from "../files/index.js";
import { runsProgram } from "../files/ram/transfer.js";
import { type Chord, chordForCode } from "../input/keys.js";
import type { Machine } from "../machine/machine.js";
import { CELL_WIDTH, cursorPosition, SCREEN_ROWS } from "../machine/screen.js";
import { type Task, typeKeys, until } from "../machine/tasks.js";

/** For the menu to take a name and give way to the program. */
const START_LIMIT = secondsToTStates(2);
/** For which the prompt or the menu must stay, so that a function key's text or keys typed ahead can run first. */
const CONFIRM_TIME = secondsToTStates(0.25);

/** With the scroll lock on, Ok may be printed over the start of the message. */
const ERROR_MESSAGE = /^(?:\?..|Ok.) Error in \d+/;

export type StopReason = "prompt" | "menu" | "off" | "still" | "timeout";

export interface StopLimits {
  /** T-states for which an unchanged LCD counts as waiting. */
  readonly stillTime: number;
  readonly timeout: number;
  /** The last time at which something other than the LCD, such as a port, showed that the program is at work. */
  activeAt(): number;
}

/** The keys that start a file from the menu. */
export function keysToStart(file: RamFile): Chord[] {
  return [...`${fullName(file)}\r`].map((character) => chordForCode(character.charCodeAt(0)));
}

export function* startProgram(machine: Machine, file: RamFile): Task<void> {
  yield* typeKeys(machine, keysToStart(file), START_LIMIT);
  yield* until(machine, () => !machine.showsMenu(), START_LIMIT);
}

/** Looks at each tick for the message of an error that has stopped the program, as later keys may scroll it away. */
export class ErrorWatch implements Timed {
  due: number;
  /** The first such message. */
  message: string | undefined;

  constructor(private readonly machine: Machine) {
    this.due = machine.now;
    machine.board.scheduler.add(this);
  }

  fire(): void {
    this.due += T_STATES_PER_TICK;
    if (this.message !== undefined || runsProgram(this.machine)) return;
    const rows = this.machine.screenRows();
    const row = rows.find((text, index) => ERROR_MESSAGE.test(text) && (rows[index + 1] ?? text).startsWith("Ok"));
    this.message = row?.match(ERROR_MESSAGE)?.[0].replace(/^Ok./, "?..");
  }
}

/** Tells whether the LCD has changed since it was last asked, the blinking of the cursor aside. */
class LcdWatch {
  private readonly dots = new Uint8Array(SCREEN_ROWS * LCD_WIDTH);
  private text = "";
  private revision = -1;

  constructor(private readonly machine: Machine) {}

  hasChanged(): boolean {
    const { lcd, memory } = this.machine;
    if (lcd.revision === this.revision) return false;
    this.revision = lcd.revision;
    const text = this.machine.screenRows().join("");
    let changed = text !== this.text;
    this.text = text;
    const cursor = cursorPosition(memory);
    for (let row = 0; row < SCREEN_ROWS; row++) {
      for (let x = 0; x < LCD_WIDTH; x++) {
        const dots = lcd.shownByte(x, row);
        if (dots === this.dots[row * LCD_WIDTH + x]) continue;
        this.dots[row * LCD_WIDTH + x] = dots;
        changed ||= row !== cursor.row || Math.floor(x / CELL_WIDTH) !== cursor.column;
      }
    }
    return changed;
  }
}

function showsPrompt(machine: Machine): boolean {
  const { row, column } = cursorPosition(machine.memory);
  if (column !== 0 || runsProgram(machine)) return false;
  const rows = machine.screenRows();
  return (
    rows[row - 1]?.startsWith("Ok") || (machine.memory[SYSTEM_RAM.SCROLL_LOCKED] !== 0 && rows[row]?.startsWith("Ok"))
  );
}

export function restingPlace(machine: Machine): StopReason | undefined {
  if (!machine.board.isOn) return "off";
  if (showsPrompt(machine)) return "prompt";
  return isAtMenu(machine) ? "menu" : undefined;
}

/** Runs until the program has ended, seems to wait, or has had its time. */
export function* runToStop(machine: Machine, limits: StopLimits): Task<StopReason> {
  const lcd = new LcdWatch(machine);
  let changedAt = machine.now;
  let arrivedAt = machine.now;
  let place: StopReason | undefined;
  let reason: StopReason | undefined;
  const hasStopped = (): boolean => {
    const { now } = machine;
    if (lcd.hasChanged()) changedAt = now;
    const placeNow = restingPlace(machine);
    if (placeNow !== place || machine.board.chips.uart.isSending) arrivedAt = now;
    place = placeNow;
    if (place) reason = now - arrivedAt >= CONFIRM_TIME ? place : undefined;
    else if (now - Math.max(changedAt, limits.activeAt()) >= limits.stillTime) reason = "still";
    return reason !== undefined;
  };
  yield* until(machine, hasStopped, limits.timeout);
  return reason ?? place ?? "timeout";
}
