/**
 * Runs a machine an instruction at a time, and looks on. The CPU and the board know nothing of it, so it costs
 * nothing when it is not in use, and a run is the same with it as without.
 */

import type { Source } from "../../basic/source/source.js";
import { readWord } from "../../basic/words.js";
import { hex, hexDigits } from "../common/bytes.js";
import { capitalized, InputError } from "../common/input-error.js";
import { INSTRUCTIONS } from "../cpu/instructions.js";
import { INTERRUPT, REGISTER } from "../cpu/state.js";
import { rowName } from "../files/formats/rows.js";
import type { Machine } from "../machine/machine.js";
import { describeStatus, isAtPrompt, isAtRest } from "../machine/status.js";
import type { Task } from "../machine/tasks.js";
import { errorAtRow, rowOfLine } from "../runtime/program-rows.js";
import { ACCESSES, type Access, CALL } from "./access.js";
import { BasicTracker, type Statement } from "./basic-tracker.js";
import { type Breakpoint, Breakpoints } from "./breakpoints.js";
import { CallStack } from "./call-stack.js";
import type { Names } from "./names.js";
import { Profile, Trace } from "./records.js";

const { A, SP, PC } = REGISTER;
const PCHL = 0xe9;
const MEMORY_EVENTS = { read: "read", write: "write" } as const;
const PORT_EVENTS = { read: "in", write: "out" } as const;

export type Level = "basic" | "code";

/** Asked whenever an instruction is about to run: whether the command is done. */
export type Goal = () => boolean;

export interface Stop {
  readonly cause: "goal" | "breakpoint" | "end" | "time" | "request";
  readonly messages: readonly string[];
  /** The level at which to look, if the cause implies one. */
  readonly level?: Level;
}

/** What cannot be worked out is worth a stop too. */
function changeOf(watchpoint: Breakpoint): string | undefined {
  try {
    return watchpoint.change?.();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

export class Debugger {
  readonly breakpoints = new Breakpoints();
  readonly calls = new CallStack();
  readonly basic: BasicTracker;
  readonly trace = new Trace();
  readonly profile = new Profile();
  /** Those that have run outside interrupts. */
  instructions = 0;
  /** Whether a program has begun, and has not been seen to end. */
  isActive = false;
  /** Of the BASIC program, if it came as text. */
  source: Source | undefined;
  private statementTime = -1;
  private stop: Stop | undefined;
  private wasResting = true;
  /** The trace's count as the interrupt that is being served began, unless the user has stopped in that. */
  private traceMark: number | undefined;

  constructor(
    readonly machine: Machine,
    public names: Names,
  ) {
    this.basic = new BasicTracker(machine, this.calls);
  }

  get pc(): number {
    return this.machine.board.cpu.registers[PC];
  }

  get sp(): number {
    return this.machine.board.cpu.registers[SP];
  }

  /** Whether BASIC is about to begin a statement, or is at its prompt. */
  get isBetweenStatements(): boolean {
    return this.statementTime === this.machine.now || isAtPrompt(this.machine.status);
  }

  /** A line goes by its row if its source has no numbers. */
  lineName(line: number): string {
    const row = this.source?.numbered === false && rowOfLine(this.machine, [{ source: this.source }], line);
    return row ? rowName(row) : `line ${line}`;
  }

  /** Makes the run under way stop after this instruction. */
  requestStop(message: string, level?: Level): void {
    this.halt("request", message, level);
  }

  /** Forgets all that has happened so far. */
  clearRecords(): void {
    for (const record of [this.calls, this.trace, this.profile]) record.clear();
  }

  *run(goal: Goal, limit: number): Task<Stop> {
    const { board } = this.machine;
    const deadline = board.now + limit;
    this.traceMark = undefined;
    for (;;) {
      this.runSlice(goal, Math.min(deadline, board.now + this.machine.model.tick));
      this.checkForEnd();
      const { stop } = this;
      this.stop = undefined;
      if (stop || board.now >= deadline) return stop ?? { cause: "time", messages: [] };
      yield;
    }
  }

  protected record(statement: Statement): void {
    this.isActive = true;
    this.statementTime = this.machine.now;
    this.trace.noteStatement(statement);
    if (statement.startsLine) this.profile.lineRuns[statement.line]++;
  }

  private runSlice(goal: Goal, end: number): void {
    const { board, model } = this.machine;
    const { CURRENT_LINE } = model.addresses;
    const { state } = board.cpu;
    let nextEvent = board.scheduler.fireDue(board.now);
    let next = this.nextAction();
    while (this.stop === undefined && state.time < end) {
      const { time } = state;
      const { pc } = this;
      if (next === "wait") board.runUntil(Math.min(end, nextEvent));
      else this.execute(next === "interrupt");
      if (state.time >= nextEvent || board.cpu.stopRequested) nextEvent = board.scheduler.fireDue(state.time);
      this.profile.addressTimes[pc] += state.time - time;
      this.profile.lineTimes[readWord(board.cpu.memory, CURRENT_LINE)] += state.time - time;
      next = this.nextAction();
      // Looking only now, not before an interrupt too, meets each instruction once.
      if (next === "instruction") this.arrive(goal);
    }
  }

  private nextAction(): "instruction" | "interrupt" | "wait" {
    const { board } = this.machine;
    const { state } = board.cpu;
    if (!board.isOn) return "wait";
    const requests = board.cpu.acceptableRequests();
    if (requests & INTERRUPT.TRAP || (requests !== 0 && state.time !== state.enabledAt)) return "interrupt";
    return state.halted ? "wait" : "instruction";
  }

  private execute(isInterrupt: boolean): void {
    const { calls, trace, pc, sp } = this;
    const { board, memory } = this.machine;
    const { registers, state } = board.cpu;
    const opcode = memory[pc];
    const access = isInterrupt ? CALL : ACCESSES[opcode];
    const address = access ? access.address(registers, memory) : 0;
    const before = readWord(memory, address);
    const wasInInterrupt = calls.interrupt !== undefined;
    if (!isInterrupt) trace.noteInstruction(registers, memory);
    else if (!wasInInterrupt) this.traceMark = trace.count;
    if (!isInterrupt && !wasInInterrupt) this.instructions++;

    board.cpu.step();

    if (access && (access.flow === undefined || this.sp !== sp)) {
      if (access.flow === "return") calls.returned(sp, this.pc);
      else if (access.flow)
        calls.called(pc, isInterrupt ? pc : pc + 1 + INSTRUCTIONS[opcode].immediateBytes, address, isInterrupt);
      this.watch(access, address, before, pc);
    } else if (opcode === PCHL) calls.jumpedIndirectly(sp, this.pc);
    if (state.interruptsEnabled) calls.enabledInterrupts(this.sp);
    else if (state.halted && board.isOn)
      this.requestStop(`HLT at ${hex(pc)} with interrupts off: nothing will wake it.`, "code");
    if (wasInInterrupt && calls.interrupt === undefined && this.traceMark !== undefined) trace.rewind(this.traceMark);
  }

  private watch({ space, reads, writes, size }: Access, address: number, before: number, pc: number): void {
    const { marks } = this.breakpoints;
    const last = (address + size - 1) & 0xffff;
    const { read, write } = space === "port" ? PORT_EVENTS : MEMORY_EVENTS;
    const isWritten = writes && (marks[write][address] | marks[write][last]) !== 0;
    if (!isWritten && !(reads && (marks[read][address] | marks[read][last]) !== 0)) return;
    const { memory, board } = this.machine;
    const event = isWritten ? write : read;
    for (const watchpoint of this.breakpoints.at(event, address, size)) {
      const from = Math.max(address, watchpoint.start);
      const length = Math.min(address + size, watchpoint.start + watchpoint.length) - from;
      const part = (word: number): number => (length === 2 ? word : (word >> (8 * (from - address))) & 0xff);
      const value = space === "port" ? board.cpu.registers[A] : part(isWritten ? readWord(memory, address) : before);
      const shown = (number: number): string => `${hexDigits(number, 2 * length)}h`;
      const where = space === "port" ? `port ${shown(from)}` : this.names.describe(from).replace(/ \(.*/, "");
      const was = isWritten && space === "memory" ? ` (was ${shown(part(before))})` : "";
      const what = isWritten ? `wrote ${shown(value)} to ${where}${was}` : `read ${shown(value)} from ${where}`;
      this.hit(watchpoint, "code", `${this.names.describe(pc)} ${what}`, value);
    }
  }

  private arrive(goal: Goal): void {
    const { breakpoints, pc } = this;
    const { marks } = breakpoints;
    const { memory, registers } = this.machine.board.cpu;
    const access = ACCESSES[memory[pc]];
    const readsByte = access?.reads && access.size === 1 && access.space === "memory";
    const statement = readsByte && this.basic.noteRead(access.address(registers, memory));
    if (statement) {
      this.record(statement);
      for (const watchpoint of marks.statement[0] ? breakpoints.at("statement", 0) : []) {
        const change = changeOf(watchpoint);
        if (change !== undefined) this.hit(watchpoint, "basic", change);
      }
      if (statement.startsLine && marks.line[statement.line]) {
        for (const breakpoint of breakpoints.at("line", statement.line)) this.hit(breakpoint, "basic");
      }
    }
    if (marks.execute[pc]) for (const breakpoint of breakpoints.at("execute", pc)) this.hit(breakpoint, "code");
    if (goal()) this.stop ??= { cause: "goal", messages: [] };
  }

  private hit(breakpoint: Breakpoint, level: Level, detail?: string, value = 0): void {
    let said = detail;
    try {
      if (breakpoint.condition?.(value) === false) return;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      said = `its condition failed: ${error.message}`;
    }
    breakpoint.hits++;
    const title = `${detail === undefined ? "Breakpoint" : "Watchpoint"} ${breakpoint.number}`;
    this.halt("breakpoint", said === undefined ? title : `${title}: ${said}`, level);
  }

  private halt(cause: Stop["cause"], message: string, level?: Level): void {
    this.stop = { cause, messages: [...(this.stop?.messages ?? []), message], level };
  }

  private checkForEnd(): void {
    const { status } = this.machine;
    const hasArrived = isAtRest(status) && !this.wasResting;
    this.wasResting = isAtRest(status);
    if (!hasArrived || (!this.isActive && status.kind !== "off")) return;
    this.isActive = false;
    this.basic.clear();
    this.calls.clear();
    this.halt("end", `${capitalized(describeStatus(status))}${status.kind === "stopped" ? "" : "."}`);
    if (status.kind === "stopped")
      for (const row of errorAtRow(this.machine, [{ source: this.source }], status.message)) this.halt("end", row);
  }
}
