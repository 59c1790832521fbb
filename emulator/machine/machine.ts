import { readWord } from "../../basic/words.js";
import { Board, type BoardOptions, type BoardSnapshot } from "../board/board.js";
import type { ClockTime } from "../board/calendar.js";
import type { Lcd } from "../board/lcd.js";
import { NEVER } from "../board/scheduler.js";
import { ADDRESSES } from "../cpu/state.js";
import { BankWatch } from "./bank-watch.js";
import { type Device, type DeviceStates, Devices } from "./devices.js";
import { type ModelOptions, modelOf } from "./family.js";
import { MenuWatch } from "./menu-watch.js";
import { type Addresses, type Model, START_UP_TICKS, WARM_MARK_VALUE } from "./model.js";
import { cursorPosition, ScreenText } from "./screen.js";
import { currentLine, readStatus, type Status } from "./status.js";
import { complete, until } from "./tasks.js";

/** How fast the free ROM's BASIC runs: as fast as it can, or as slowly as the factory's. In the order of their codes. */
export const PACES = ["fast", "period"] as const;
export type Pace = (typeof PACES)[number];

/** Plain data, which may go to another thread. */
export interface MachineOptions extends Omit<BoardOptions, "design">, ModelOptions {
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

const START_UP_SECONDS = 30;
/** Longer than a menu takes to find its next file. */
const STILL_SECONDS = 0.2;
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
  /** They know when the ROM drops keys. */
  private readonly watches: (Device & { readonly isDeaf: boolean })[] = [];
  private readonly screenText: ScreenText;
  private chosenPace: Pace | undefined;

  constructor(readonly options: MachineOptions) {
    this.model = modelOf(options);
    this.board = new Board({ ...options, design: this.model.board });
    this.model.mend?.(this.board);
    this.devices = new Devices(this.board);
    const { deafSeconds } = this.model.menu;
    if (deafSeconds && !this.model.isOpaque)
      this.watches.push(new MenuWatch(this.board, this.model, this.tStates(deafSeconds)));
    if (this.hasBanks) this.watches.push(new BankWatch(this.board, this.model));
    for (const watch of this.watches) this.devices.attach(watch);
    this.chosenPace = options.pace;
    this.lcd = this.board.chips.lcd;
    this.memory = this.board.cpu.memory;
    this.screenText = new ScreenText(this.model, this.memory);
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

  get hasBanks(): boolean {
    return this.board.chips.memory.banks.length > 1;
  }

  /** Whether the ROM would drop a key just now. */
  get dropsKeys(): boolean {
    return this.watches.some(({ isDeaf }) => isDeaf);
  }

  /** Counted from 0. */
  get cursor(): { row: number; column: number } {
    return cursorPosition(this.model, this.memory);
  }

  /** Undefined on a ROM of the user's own, where setting it does nothing. It outlasts a cold start and a snapshot. */
  get pace(): Pace | undefined {
    const { paceAddress } = this;
    return paceAddress === undefined ? undefined : PACES[Math.sign(this.memory[paceAddress])];
  }

  set pace(pace: Pace | undefined) {
    this.chosenPace = pace;
    const { paceAddress } = this;
    if (pace && paceAddress !== undefined) this.memory[paceAddress] = PACES.indexOf(pace);
  }

  /** A crash may cold-start the ROM, which forgets the pace and ends at the menu. Elsewhere a POKE may have set it. */
  renewPace(): void {
    if (this.chosenPace && this.pace !== this.chosenPace && this.status.kind === "menu") this.pace = this.chosenPace;
  }

  private get paceAddress(): number | undefined {
    return this.options.isOwnRom ? undefined : this.model.addresses.PACE;
  }

  tStates(seconds: number): number {
    return this.board.tStates(seconds);
  }

  seconds(tStates: number): number {
    return tStates / this.board.clockRate;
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
    const isReady = this.runUntil(() => state.rst75Count >= readyAt, this.tStates(START_UP_SECONDS));
    this.pace = this.chosenPace;
    return isReady;
  }

  /** As `runStartUp`, and on until the menu takes keys. */
  runToMenu(): boolean {
    const isThere = (): boolean => this.model.isOpaque || (this.status.kind === "menu" && !this.dropsKeys);
    if (!this.runStartUp() || !this.runUntil(isThere, this.tStates(START_UP_SECONDS))) return false;
    if (this.model.menu.isSeenEarly) this.runUntilDrawn();
    // IPL may have started something meanwhile.
    return isThere();
  }

  /** Until the screen stands still, but for the clock in its first row. */
  private runUntilDrawn(): void {
    const text = (): string => this.screenRows().slice(1).join("");
    const deadline = this.now + this.tStates(START_UP_SECONDS);
    for (let before = ""; before !== text() && this.now < deadline; this.run(this.tStates(STILL_SECONDS)))
      before = text();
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

  /** A string for each row, whose code units are the machine's codes. It is the same array until one changes. */
  screenRows(): readonly string[] {
    return this.screenText.read();
  }

  readWord(address: number): number {
    return readWord(this.memory, address);
  }

  /** Undefined if this machine's ROM is not known to keep it. */
  systemByte(name: keyof Addresses): number | undefined {
    const address = this.model.addresses[name];
    return address === undefined || this.model.isOpaque ? undefined : this.memory[address];
  }

  /** Restarts so that the ROM finds RAM as a new battery leaves it: every file is lost. */
  coldStart(): void {
    this.devices.interrupt();
    this.board.switchOn();
    for (const bank of this.board.chips.memory.banks) bank.fill(0);
    this.board.reset();
  }

  /** Sets the clock chip and the year, which most ROMs keep. A cold start sets both again, so call this after it. */
  setClock({ year, ...time }: DateAndTime): void {
    const { clock } = this.board.chips;
    const { addresses, monthCopies, isOpaque } = this.model;
    clock.time = time;
    if (clock.year !== undefined) clock.year = year % 100;
    if (isOpaque || addresses.YEAR_DIGITS === undefined) return;
    for (const bank of this.board.chips.memory.banks) {
      const place = (address: number): number => address - ADDRESSES + bank.length;
      // A bank that the ROM has never entered may hold a program's data.
      if (readWord(bank, place(addresses.WARM_MARK)) !== WARM_MARK_VALUE) continue;
      bank.set([year % 10, Math.floor(year / 10) % 10], place(addresses.YEAR_DIGITS));
      for (const address of monthCopies) bank[place(address)] = time.month;
    }
  }

  get clock(): DateAndTime {
    const { clock } = this.board.chips;
    const [units, tens] = this.memory.subarray(this.model.addresses.YEAR_DIGITS);
    return { ...clock.time, year: CENTURY + (clock.year ?? tens * 10 + units) };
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
    for (const [index, watch] of this.watches.entries()) clone.watches[index].restore?.(watch.save?.());
    return clone;
  }

  /** Lets the next machine have this one's memory, after which this one must not be used. It only saves time. */
  discard(): void {
    this.board.cpu.translator?.workspace.giveBack();
  }

  restore({ devices, ...board }: MachineSnapshot): void {
    this.board.restore(board);
    this.devices.restore(devices);
    this.pace = this.chosenPace;
  }
}
