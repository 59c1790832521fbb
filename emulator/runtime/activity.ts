/** Ways of telling a program that is at work from one that only marks time. */
import { sameBytes } from "../common/bytes.js";
import { REGISTER } from "../cpu/state.js";
import { keyboardOf } from "../input/keyboard.js";
import type { Machine } from "../machine/machine.js";
import { CELL_WIDTH } from "../machine/screen.js";
import { complete } from "../machine/tasks.js";

/** More than the stack of a loop moves by, interrupts included. */
const STACK_SWING = 128;
/** Within which a program that polls the keyboard takes a key. */
export const POLLING_SECONDS = 0.5;

/** Tells whether a program's memory has changed since it was last asked: its data, or the depth of its stack. */
export class MemoryWatch {
  private readonly memory = new Uint8Array(0x10000);
  private stackPointer = 0;

  constructor(private readonly machine: Machine) {}

  hasChanged(): boolean {
    const { machine } = this;
    const { memory, board, model } = machine;
    const isSame = (start: number, end: number): boolean =>
      sameBytes(this.memory.subarray(start, end), memory.subarray(start, end));
    const stackPointer = board.cpu.registers[REGISTER.SP];
    const isStill =
      Math.abs(stackPointer - this.stackPointer) < STACK_SWING &&
      isSame(board.ramStart, machine.readWord(model.addresses.FREE_MEMORY)) &&
      isSame(machine.readWord(model.addresses.STACK_TOP), model.addresses.MAXRAM);
    if (isStill) return false;
    this.memory.set(memory);
    this.stackPointer = stackPointer;
    return true;
  }
}

/** Tells whether the LCD has changed since it was last asked, the blinking of the cursor aside. */
export class LcdWatch {
  private readonly dots: number[] = [];
  private text = "";
  private revision = -1;

  constructor(private readonly machine: Machine) {}

  hasChanged(): boolean {
    const { lcd, cursor, model } = this.machine;
    if (lcd.revision === this.revision) return false;
    this.revision = lcd.revision;
    const text = this.machine.screenRows().join("");
    let changed = text !== this.text;
    this.text = text;
    const width = model.screen.columns * CELL_WIDTH;
    for (let row = 0; row < model.screen.rows; row++) {
      for (let x = 0; x < width; x++) {
        const dots = lcd.shownByte(x, row);
        if (dots === this.dots[row * width + x]) continue;
        this.dots[row * width + x] = dots;
        changed ||= row !== cursor.row || Math.floor(x / CELL_WIDTH) !== cursor.column;
      }
    }
    return changed;
  }
}

/** Tries on a copy of the machine whether a key would be read, as by a loop round INKEY$ that also counts. */
export function pollsKeyboard(machine: Machine): boolean {
  const copy = machine.clone();
  const isRead = (): boolean => copy.memory[copy.model.addresses.KEY_COUNT] === 0;
  const { interruptsEnabled } = copy.board.cpu.state;
  return (
    interruptsEnabled &&
    complete(keyboardOf(copy).typeAll([["SPACE"]], 0)) &&
    copy.runUntil(isRead, copy.tStates(POLLING_SECONDS))
  );
}
