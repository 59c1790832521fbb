import { describe, expect, it } from "vitest";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import type { BoardSnapshot, RamSizeK } from "../../../emulator/board/board.js";
import { keyboardOf } from "../../../emulator/input/keyboard.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { enter, menuMachine, press, screen, settle, typeAhead } from "../../support/machine.js";
import { symbol } from "../../support/routine.js";
import * as model from "./model.js";

const USER_SLOTS = 19;
/** A refusal for lack of memory must come with less than this to spare: a buffer, or a CLEAR's step, and the stack. */
const NEARLY_FULL = 600 + 200;
const SLICE_T_STATES = 701;
/** What a reset leaves depends on the ROM's timing, so a run goes on until it has met all that it is meant to. */
const FEWEST_STEPS = 100;
const MOST_STEPS = 3000;

class Dice {
  constructor(private state: number) {}

  /** 0 to `limit` - 1. */
  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}

/** One user's doings, with what the files should hold. */
class User {
  readonly machine: Machine;
  readonly seen = { full: 0, fullInText: 0, noSlot: 0, breaks: 0, resetsInMoves: 0, edits: 0, resetsInEdits: 0 };
  private files: model.Files;
  private readonly dice: Dice;

  /** `size` is about the most bytes that one action writes. */
  constructor(
    seed: number,
    ramK: RamSizeK,
    private readonly size: number,
  ) {
    this.dice = new Dice(seed);
    this.machine = menuMachine({ ramK });
    enter(this.machine, "BASIC");
    this.files = model.readFiles(this.machine.memory);
  }

  step(): void {
    const action = this.choose();
    enter(this.machine, "CLS");
    const fate = this.dice.below(8);
    let cutShort: boolean;
    if (fate < 2) cutShort = this.resetDuring(action);
    else if (fate < 5 && action.keys.startsWith("OPEN")) cutShort = this.breakDuring(action);
    else cutShort = this.finish(action);

    const actual = model.readFiles(this.machine.memory);
    expect(model.damaged(this.files, action, actual, cutShort), action.keys).toEqual([]);
    if (action.keys.startsWith("EDIT") && !cutShort) this.seen.edits++;
    if (model.RESCUED in actual) enter(this.machine, `KILL"${model.RESCUED}"`);
    this.files = model.readFiles(this.machine.memory);
  }

  private get current(): string {
    const entry = this.machine.readWord(SYSTEM_RAM.PROGRAM_ENTRY);
    return entry === SYSTEM_RAM.UNSAVED_ENTRY
      ? model.UNSAVED
      : `${String.fromCharCode(this.machine.memory[entry + 3])}.BA`;
  }

  private get userFiles(): string[] {
    return Object.keys(this.files).filter((name) => !name.startsWith("("));
  }

  private choose(): model.Action {
    const { dice, files, current, userFiles } = this;
    const fresh = (type: string): string => `${dice.pick([..."ABCDEFGHIJ"])}.${type}`;
    const word = dice.pick(["ant", "badger", "cat", "dormouse"]);
    const any = dice.pick(userFiles);
    const text = dice.pick(userFiles.filter((name) => /^[A-J]\.DO/.test(name)));
    const listing = dice.pick(userFiles.filter((name) => /^[X-Z]\.DO/.test(name)));
    const program = dice.pick(userFiles.filter((name) => name.endsWith(".BA")));
    const newName = any && !/^[X-Z]/.test(any) && fresh(any.slice(2));
    const records = 1 + dice.below(this.size / 25);
    const line = `${10 * dice.below(12)} REM ${word}`;
    const isCrowded = userFiles.length === USER_SLOTS || this.free < this.size;
    const mayKill = any && any !== current && (isCrowded || dice.below(4) === 0);
    const listed = files[current]?.length ?? 0;
    const mayEdit = listed > 0 && listed + NEARLY_FULL < this.free && userFiles.length < USER_SLOTS;
    const possible = [
      model.write(files, fresh("DO"), "OUTPUT", word, records),
      model.write(files, fresh("DO"), "APPEND", word, records),
      model.saveCode(fresh("CO"), dice.below(20000), 1 + dice.below(this.size)),
      model.saveAsText(files, current, dice.pick(["X.DO", "Y.DO", "Z.DO"])),
      model.typeLine(files, current, line),
      model.typeLine(files, current, line),
      mayEdit && model.editProgram(files, current, `${dice.below(10)} REM ${word}`),
      model.eraseProgram(),
      current === model.UNSAVED && model.saveProgram(files, fresh("BA")),
      mayKill && model.kill(any),
      mayKill && model.kill(any),
      newName && !(newName in files) && model.rename(files, any, newName),
      program && model.selectProgram(program),
      listing && dice.pick([model.loadText(files, listing), model.mergeText(files, current, listing)]),
      dice.pick([model.clear(dice.below(300), 62960 - dice.below(300)), model.setMaxFiles(1 + dice.below(2))]),
      text && dice.pick([model.typeAtStart(files, text, word), model.typeAtEnd(files, text, word)]),
      text && dice.pick([model.double(files, text), model.double(files, text), model.cutAll(files, text)]),
    ];
    return dice.pick(possible.filter((action) => !!action));
  }

  /** Returns whether the machine refused, which it may do only for a reason that holds. */
  private finish(action: model.Action): boolean {
    const { machine, seen } = this;
    let said = "";
    for (const keys of action.keys.split(/(?={PASTE}|{F8})/)) {
      press(machine, keys);
      settle(machine);
      said += screen(machine).join("\n");
    }
    const refusal = /\?(..) Error|Memory full/.exec(said);
    if (!refusal) return action.keys.startsWith("MENU") && this.free < NEARLY_FULL;
    if (refusal[1] === "FL") {
      expect(this.userFiles.length, action.keys).toBe(USER_SLOTS);
      seen.noSlot++;
    } else {
      expect(refusal[0], action.keys).toMatch(/OM|Memory full/);
      const allAtOnce = /^(SAVEM|MENU)/.test(action.keys) ? Object.values(action.changes).join("").length : 0;
      expect(this.free, action.keys).toBeLessThan(allAtOnce + NEARLY_FULL);
      seen[refusal[1] ? "full" : "fullInText"]++;
    }
    enter(machine, "CLOSE");
    return true;
  }

  private get free(): number {
    return this.machine.readWord(SYSTEM_RAM.STACK_TOP) - this.machine.readWord(SYSTEM_RAM.FREE_MEMORY);
  }

  private get isMoving(): boolean {
    return this.machine.memory[symbol("move_journal")] !== 0;
  }

  /** Carries the action out, then goes back to one of the moments at which `counts` held. False if there was none. */
  private rewindInto(action: model.Action, counts: () => boolean): boolean {
    const { machine } = this;
    const { state } = machine.board.cpu;
    let chosen: BoardSnapshot | undefined;
    let moments = 0;
    let idleSlices = 0;
    typeAhead(machine, action.keys);
    while (keyboardOf(machine).pending > 0 || idleSlices < 4) {
      machine.run(SLICE_T_STATES);
      idleSlices = state.halted ? idleSlices + 1 : 0;
      if (!state.halted && counts() && this.dice.below(++moments) === 0) chosen = machine.snapshot();
    }
    if (chosen) machine.restore(chosen);
    return chosen !== undefined;
  }

  private resetDuring(action: model.Action): boolean {
    const { machine, seen } = this;
    const typed = (): boolean => /^(MENU|EDIT)/.test(action.keys) || keyboardOf(machine).pending <= 1;
    this.rewindInto(action, this.dice.below(3) > 0 ? () => this.isMoving : typed);
    if (this.isMoving) seen.resetsInMoves++;
    if (machine.memory[symbol("edit_state")] !== 0) seen.resetsInEdits++;
    machine.board.reset();
    expect(machine.runToMenu()).toBe(true);
    settle(machine);
    enter(machine, "BASIC");
    return true;
  }

  private breakDuring(action: model.Action): boolean {
    const { machine } = this;
    const firstBlock = machine.readWord(machine.readWord(SYSTEM_RAM.FILE_BLOCKS) + 2);
    if (this.rewindInto(action, () => machine.memory[firstBlock] !== 0)) press(machine, "{BREAK}");
    settle(machine);
    if (screen(machine).includes("Break")) this.seen.breaks++;
    enter(machine, "CLOSE");
    return true;
  }
}

describe("files made, grown, edited, renamed and killed in random order match a model after every step", () => {
  it.each([
    { seed: 1, ramK: 8, size: 1500, meets: ["full", "fullInText", "breaks", "resetsInMoves", "edits"] },
    { seed: 2, ramK: 16, size: 100, meets: ["noSlot", "resetsInMoves", "edits", "resetsInEdits"] },
    { seed: 3, ramK: 32, size: 9000, meets: ["full", "breaks", "resetsInMoves"] },
  ] as const)("in $ramK K, writing up to $size bytes at a time", ({ seed, ramK, size, meets }) => {
    const user = new User(seed, ramK, size);
    const unmet = (): string[] => meets.filter((event) => user.seen[event] === 0);
    for (let step = 0; step < FEWEST_STEPS || (step < MOST_STEPS && unmet().length > 0); step++) user.step();
    expect(unmet()).toEqual([]);
  });
});
