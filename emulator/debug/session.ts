/** A program under the debugger: starts it, runs it, and says where it has stopped. */

import type { Source } from "../../basic/source/source.js";
import { NEVER } from "../board/scheduler.js";
import { formatSeconds, InputError } from "../common/input-error.js";
import { codeHeader, fullName, type Note, putFiles, type RamFile } from "../files/index.js";
import { keyboardOf } from "../input/keyboard.js";
import { keysToStart } from "../input/menu-keys.js";
import type { Machine } from "../machine/machine.js";
import { complete, type Task } from "../machine/tasks.js";
import { BasicCopy } from "./basic-copy.js";
import { checkBasicIsKnown } from "./basic-tracker.js";
import { describeStatement } from "./basic-views.js";
import { instructionRow, plain } from "./code-views.js";
import { Debugger, type Goal, type Level, type Stop } from "./debugger.js";
import { compile, inRange } from "./expressions.js";
import { reachStatement } from "./goals.js";
import { type NameSources, Names } from "./names.js";

/** For the menu to take a name and start the program. */
const START_SECONDS = 10;
const STEPS_BETWEEN_PAUSES = 100;

export interface Target {
  /** The program first. With none, the machine stands at its menu. */
  readonly files: readonly RamFile[];
  readonly source?: Source;
  readonly notes: readonly Note[];
  readonly names: NameSources;
}

export class DebugSession extends Debugger {
  /** The T-states after which a command that runs the machine gives up. */
  limit = NEVER;
  /** Where the last `memory` command looked. */
  shownMemory: number | undefined;
  /** What the user has asked of whoever drives the session. */
  readonly wishes = { quit: false, fullSpeed: false };
  /** Takes a line of output. */
  print: (text: string) => void = () => {};
  readonly copy = new BasicCopy(this.machine);
  private target: Target;
  private chosenLevel: Level = "code";

  /** `load` reads the program, at first and again for each restart. */
  constructor(
    machine: Machine,
    private readonly load: () => Target,
  ) {
    const target = load();
    super(machine, namesOf(machine, target));
    this.target = target;
  }

  /** Whether steps, lists and variables are BASIC's or the processor's. */
  get level(): Level {
    return this.chosenLevel;
  }

  set level(level: Level) {
    if (level === "basic") checkBasicIsKnown(this.machine);
    this.chosenLevel = level;
  }

  get program(): RamFile | undefined {
    return this.target.files[0];
  }

  /** Takes a cold machine to the program's first instruction or statement. */
  start(): void {
    const { machine, program, breakpoints } = this;
    if (program?.type === "BA") checkBasicIsKnown(machine);
    this.source = this.target.source;
    const notes = putFiles(machine, this.target.files);
    for (const note of this.target.notes) this.print(note.text);
    const kept = breakpoints.all;
    breakpoints.replace([]);
    try {
      if (program) this.enter(program, notes.map(({ text }) => `; ${text}`).join(""));
    } finally {
      breakpoints.replace(kept);
    }
    this.level = program?.type === "BA" ? "basic" : "code";
    for (const note of breakpoints.renew()) this.print(note);
    this.printPlace(program ? `${fullName(program)} starts` : "The menu is waiting");
  }

  restart(): void {
    this.target = this.load();
    this.names = namesOf(this.machine, this.target);
    this.machine.coldStart();
    this.start();
  }

  /** Reaches `times` goals one after another, unless something else stops it. */
  *go(makeGoal: () => Goal, times = 1, limit = this.limit): Task<void> {
    this.machine.board.switchOn();
    const deadline = this.machine.now + limit;
    let stop = yield* this.run(makeGoal(), limit);
    for (let done = 1; done < times && stop.cause === "goal"; done++) {
      if (done % STEPS_BETWEEN_PAUSES === 0) yield;
      stop = yield* this.run(makeGoal(), deadline - this.machine.now);
    }
    this.report(stop, limit);
  }

  /** The value of an expression, which has to be within `largest` if that is given. */
  evaluate(text: string, largest?: number): number {
    const value = compile(text, this.machine, this.names)();
    return largest === undefined ? value : inRange(value, largest);
  }

  printPlace(heading?: string): void {
    const { statement } = this.basic;
    if (this.level === "basic") {
      const place = statement && describeStatement(this, statement);
      if (heading ?? place) this.print([heading, place].filter(Boolean).join(" at "));
      return;
    }
    if (heading) this.print(`${heading} at ${this.names.describe(this.pc)}`);
    const row = instructionRow(this, this.pc);
    const isNamed = heading !== undefined || this.names.spotAt(this.pc) !== undefined;
    this.print(plain(isNamed ? row : { ...row, text: `${row.text}${this.names.nameNear(this.pc) ?? ""}` }));
  }

  private enter(program: RamFile, notes: string): void {
    const { machine, basic } = this;
    const keys = keysToStart(program, machine);
    const { entry } = codeHeader(program.bytes);
    complete(keyboardOf(machine).typeAll(keys.slice(0, -1), machine.tStates(START_SECONDS)));
    keyboardOf(machine).type(keys.slice(-1));
    basic.clear();
    this.isActive = false;
    const goal = program.type === "BA" ? reachStatement(this) : (): boolean => this.pc === entry;
    if (complete(this.run(goal, machine.tStates(START_SECONDS))).cause !== "goal") {
      throw new InputError(`${fullName(program)} did not start from the menu${notes}`);
    }
    this.isActive = true;
    this.clearRecords();
    if (basic.statement) this.record(basic.statement);
  }

  private report({ cause, messages, level }: Stop, limit: number): void {
    const isInBasic = this.machine.line !== undefined && this.basic.statement !== undefined;
    const { romEnd } = this.machine.model.board;
    const caller = this.pc < romEnd ? this.calls.live(this.sp).find(({ from }) => from >= romEnd) : undefined;
    const isInOwnCode = this.pc >= romEnd || caller !== undefined;
    if (cause === "end" && this.program?.type === "BA") this.level = "basic";
    else if (level) this.level = level;
    else if (cause !== "goal" && (isInOwnCode || isInBasic)) this.level = isInOwnCode ? "code" : "basic";

    const said = cause === "time" ? [`Stopped after ${formatSeconds(this.machine.seconds(limit))}`] : messages;
    // A bare title goes on with the place.
    const heading = said.length === 1 && !/[:.]( |$)/.test(said[0]) ? said[0] : undefined;
    if (heading === undefined) for (const message of said) this.print(message);
    if (cause !== "end") this.printPlace(heading);
    if (cause === "time" && this.program && !this.isActive) this.print("The program has ended: restart runs it anew.");
    if (caller && cause !== "goal" && this.level === "code")
      this.print(`in the ROM, from ${this.names.describe(caller.from)}`);
  }
}

function namesOf({ board, options }: Machine, { names }: Target): Names {
  return new Names(names, () => options.optionRom && board.chips.optionRomSelected);
}
