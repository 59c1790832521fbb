import { readWord } from "../../basic/words.js";
import { Board, type BoardOptions, type BoardSnapshot } from "../board/board.js";
import type { Lcd } from "../board/lcd.js";
import { NEVER, secondsToTStates } from "../board/scheduler.js";
import type { ClockTime } from "../board/upd1990.js";
import { type DeviceStates, Devices } from "./devices.js";
import { MODEL_100, type Model } from "./model.js";
import { cursorPosition, screenRows } from "./screen.js";
import { currentLine, readStatus, type Status } from "./status.js";
import { complete, until } from "./tasks.js";

/** How fast the free ROM's BASIC runs: as fast as it can, or as slowly as the factory's. In the order of their codes. */
export const PACES = ["fast", "period"] as const;
export type Pace = (typeof PACES)[number];

export interface MachineOptions extends BoardOptions {
  /** The Model 100 if not given. */
  model?: Model;
  /** The user has brought the ROM, so it has no pace to set. */
  isOwnRom?: boolean;
  pace?: Pace;
}

/** Without `devices`, it is plain data that may be stored. */
export interface MachineSnapshot extends BoardSnapshot {
  devices?: DeviceStates;
}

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

/** A machine as a host sees it: run it, read its screen, ask what it is doing. It starts switched on, about to cold-start. */
export class Machine {
  readonly board: Board;
  readonly model: Model;
  readonly devices: Devices;
  readonly lcd: Lcd;
  /** All 64K as the CPU sees them. Write only to RAM, from `board.ramStart` on. */
  readonly memory: Uint8Array;
  private chosenPace: Pace | undefined;

  constructor(readonly options: MachineOptions) {
    this.board = new Board(options);
    this.model = options.model ?? MODEL_100;
    this.devices = new Devices(this.board);
    this.chosenPace = options.pace;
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

  get status(): Status {
    return readStatus(this.board, this.model);
  }

  /** The line of a BASIC program that runs, if one does. */
  get line(): number | undefined {
    return currentLine(this.model, this.memory);
  }

  /** Counted from 0. */
  get cursor(): { row: number; column: number } {
    return cursorPosition(this.model, this.memory);
  }

  /** Undefined on a ROM of the user's own, where setting it does nothing. It outlasts a cold start and a snapshot. */
  get pace(): Pace | undefined {
    return this.options.isOwnRom ? undefined : PACES[Math.sign(this.memory[this.model.addresses.PACE])];
  }

  set pace(pace: Pace | undefined) {
    this.chosenPace = pace;
    if (pace && !this.options.isOwnRom) this.memory[this.model.addresses.PACE] = PACES.indexOf(pace);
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
    const isReady = this.runUntil(() => state.rst75Count >= readyAt, START_UP_LIMIT);
    this.pace = this.chosenPace;
    return isReady;
  }

  /** As `runStartUp`, and on until the menu shows. */
  runToMenu(): boolean {
    return this.runStartUp() && this.runUntil(() => this.status.kind === "menu", START_UP_LIMIT);
  }

  /** Slides the switch off and runs until the power has gone. */
  switchOff(): void {
    this.devices.interrupt();
    this.board.switchOff();
    this.runUntil(() => !this.board.isOn, NEVER);
  }

  /** Slides the switch on and, if the machine was off, runs its start-up. */
  switchOn(): void {
    if (this.board.isOn) return;
    this.board.switchOn();
    this.runStartUp();
  }

  /** A string for each row, whose code units are the machine's codes. */
  screenRows(): string[] {
    return screenRows(this.model, this.memory);
  }

  readWord(address: number): number {
    return readWord(this.memory, address);
  }

  /** Restarts so that the ROM finds RAM as a new battery leaves it: every file is lost. */
  coldStart(): void {
    this.devices.interrupt();
    this.board.switchOn();
    this.memory.fill(0, this.board.ramStart);
    this.board.reset();
  }

  /** Sets the clock chip and the year, which the ROM keeps. A cold start sets both again, so call this after it. */
  setClock({ year, ...time }: DateAndTime): void {
    const { addresses } = this.model;
    this.board.chips.clock.time = time;
    this.memory.set([year % 10, Math.floor(year / 10) % 10], addresses.YEAR_DIGITS);
    // The ROM takes a month that is lower than at its last look for a new year.
    this.memory[addresses.CLOCK_DIGITS + MONTH_DIGIT] = time.month;
    this.memory[addresses.LIVE_CLOCK_DIGITS + MONTH_DIGIT] = time.month;
  }

  get clock(): DateAndTime {
    const [units, tens] = this.memory.subarray(this.model.addresses.YEAR_DIGITS);
    return { ...this.board.chips.clock.time, year: CENTURY + tens * 10 + units };
  }

  /** Puts the clock back to 00:00:00 and stops it counting. */
  freezeClock(): void {
    const { clock } = this.board.chips;
    clock.time = { ...clock.time, hour: 0, minute: 0, second: 0 };
    clock.state.frozen = true;
  }

  snapshot(): MachineSnapshot {
    return { ...this.board.snapshot(), devices: this.devices.save() };
  }

  /** A machine in the same state with nothing plugged in, to try something on. */
  clone(): Machine {
    const clone = new Machine(this.options);
    // An empty socket reads as ready, and closing a file on the disk would wait long for the drive.
    clone.devices.attach({ plugs: { serial: { cts: true, dsr: false, write() {} } } });
    clone.board.restore(this.board.snapshot());
    return clone;
  }

  restore({ devices, ...board }: MachineSnapshot): void {
    this.board.restore(board);
    this.devices.restore(devices);
    this.pace = this.chosenPace;
  }
}
