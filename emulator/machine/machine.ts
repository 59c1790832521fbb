import { SYSTEM_RAM } from "../../basic/addresses.js";
import { Board, type BoardOptions, type BoardSnapshot } from "../board/board.js";
import type { Lcd } from "../board/lcd.js";
import { NEVER, secondsToTStates } from "../board/scheduler.js";
import type { ClockTime } from "../board/upd1990.js";
import type { Chord } from "../input/keys.js";
import { Typist } from "../input/typist.js";
import { screenRows } from "./screen.js";
import { complete, typeKeys, until } from "./tasks.js";

export type MachineOptions = BoardOptions;

export interface DateAndTime extends ClockTime {
  year: number;
}

/** The factory ROM ignores keys until it has served this many. */
const START_UP_TICKS = 300;
const START_UP_LIMIT = secondsToTStates(30);
/** Where the month lies in the ROM's copies of the clock. */
const MONTH_DIGIT = 9;
/** The ROM keeps two digits of the year. */
const CENTURY = 2000;

/** A Model 100 as a host sees it: run it, type on it, read its screen. It starts switched on, about to cold-start. */
export class Machine {
  readonly board: Board;
  readonly typist: Typist;
  readonly lcd: Lcd;
  /** All 64K as the CPU sees them. Write only to RAM, from `board.ramStart` on. */
  readonly memory: Uint8Array;

  constructor(readonly options: MachineOptions) {
    this.board = new Board(options);
    this.typist = new Typist(this.board);
    this.lcd = this.board.chips.lcd;
    this.memory = this.board.cpu.memory;
  }

  /** T-states since the machine was made. */
  get now(): number {
    return this.board.now;
  }

  /** The part of `now` that the CPU spent halted, which is how the free ROM waits for a key. */
  get idleTime(): number {
    return this.board.cpu.state.haltedTime;
  }

  run(tStates: number): void {
    this.board.runUntil(this.now + tStates);
  }

  /** Runs until `condition`, which is tried once a tick, holds. Returns false if `limit` T-states pass first. */
  runUntil(condition: () => boolean, limit: number): boolean {
    return complete(until(this, condition, limit));
  }

  /** After a reset or power-on, runs until the ROM heeds the keyboard. Returns false if it does not within 30 seconds. */
  runStartUp(): boolean {
    const { state } = this.board.cpu;
    const readyAt = state.rst75Count + START_UP_TICKS;
    return this.runUntil(() => state.rst75Count >= readyAt, START_UP_LIMIT);
  }

  /** As `runStartUp`, and on until the menu shows. */
  runToMenu(): boolean {
    return this.runStartUp() && this.runUntil(() => this.showsMenu(), START_UP_LIMIT);
  }

  /** Runs until the keys are typed. Gives up, with false, if the ROM leaves a key unread for `patience` T-states. */
  type(chords: readonly Chord[], patience: number): boolean {
    return complete(typeKeys(this, chords, patience));
  }

  /** Slides the switch off and runs until the power has gone. */
  switchOff(): void {
    this.board.switchOff();
    this.runUntil(() => !this.board.isOn, NEVER);
  }

  /** Slides the switch on and, if the machine was off, runs its start-up. */
  switchOn(): void {
    if (this.board.isOn) return;
    this.board.switchOn();
    this.runStartUp();
  }

  showsMenu(): boolean {
    return this.screenRows().some((row) => row.startsWith("Select:"));
  }

  /** Eight strings of 40 characters, whose code units are the machine's codes. */
  screenRows(): string[] {
    return screenRows(this.memory);
  }

  readWord(address: number): number {
    return this.memory[address] | (this.memory[address + 1] << 8);
  }

  /** Restarts so that the ROM finds RAM as a new battery leaves it: every file is lost. */
  coldStart(): void {
    this.typist.abandon();
    this.board.switchOn();
    this.memory.fill(0, this.board.ramStart);
    this.board.reset();
  }

  /** Sets the clock chip and the year, which the ROM keeps. A cold start sets both again, so call this after it. */
  setClock({ year, ...time }: DateAndTime): void {
    this.board.chips.clock.time = time;
    this.memory.set([year % 10, Math.floor(year / 10) % 10], SYSTEM_RAM.YEAR_DIGITS);
    // The ROM takes a month that is lower than at its last look for a new year.
    this.memory[SYSTEM_RAM.CLOCK_DIGITS + MONTH_DIGIT] = time.month;
    this.memory[SYSTEM_RAM.LIVE_CLOCK_DIGITS + MONTH_DIGIT] = time.month;
  }

  get clock(): DateAndTime {
    const [units, tens] = this.memory.subarray(SYSTEM_RAM.YEAR_DIGITS);
    return { ...this.board.chips.clock.time, year: CENTURY + tens * 10 + units };
  }

  /** Puts the clock back to 00:00:00 and stops it counting. */
  freezeClock(): void {
    const { clock } = this.board.chips;
    clock.time = { ...clock.time, hour: 0, minute: 0, second: 0 };
    clock.state.frozen = true;
  }

  snapshot(): BoardSnapshot {
    return this.board.snapshot();
  }

  /** A machine in the same state with nothing plugged in, to try something on. */
  clone(): Machine {
    const clone = new Machine(this.options);
    clone.restore(this.snapshot());
    return clone;
  }

  restore(snapshot: BoardSnapshot): void {
    this.typist.abandon();
    this.board.restore(snapshot);
  }
}
