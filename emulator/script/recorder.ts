/** Notes what a user does to a machine, and what it shows meanwhile. */
import { secondsToTStates, T_STATES_PER_TICK, type Timed } from "../board/scheduler.js";
import { type Chord, formatChord } from "../input/keys.js";
import type { Machine } from "../machine/machine.js";
import { formatRows } from "./failure.js";

/** For a screen to be worth a check: the 100 ms that one needs, and a margin. */
const STEADY_TIME = secondsToTStates(0.15);

export interface Deed {
  /** Keys in a script's notation, or a whole directive. */
  readonly text: string;
  readonly isKey: boolean;
  readonly start: number;
  end: number;
  /** The rows that had stood on the screen for a while when it began, if any. */
  readonly screen: readonly string[] | undefined;
}

export class Recorder implements Timed {
  due: number;
  readonly startedAt: number;
  readonly deeds: Deed[] = [];
  private shown = { text: "", rows: [] as string[], since: 0 };
  private wasOn = true;
  private resets: number;

  /** From now on the machine is typed on at a script's pace, so that a replay can meet it in the same states. */
  constructor(private readonly machine: Machine) {
    this.due = this.startedAt = machine.now;
    this.resets = machine.board.resets;
    machine.board.scheduler.add(this);
    machine.typist.keepScriptPace();
    machine.typist.listener = (chord, isOver) => {
      if (isOver) this.deeds[this.deeds.length - 1].end = machine.now;
      else this.note(formatChord(this.withLatches(chord)), true);
    };
  }

  /** Notes the end of the recording, as a deed that does nothing. */
  finish(): void {
    const { machine } = this;
    machine.typist.clear();
    machine.runUntil(() => machine.typist.pending === 0 && this.isSteady(), secondsToTStates(2));
    this.note("", false);
  }

  fire(): void {
    const { machine } = this;
    const { isOn, resets } = machine.board;
    this.due = machine.now + T_STATES_PER_TICK;
    if (isOn !== this.wasOn) this.note(isOn ? "power on" : "power off", false);
    if (resets !== this.resets) this.note("reset", false);
    this.wasOn = isOn;
    this.resets = resets;

    const rows = machine.screenRows();
    const isMenu = machine.showsMenu();
    // The menu's top row is a running clock.
    const text = rows.slice(isMenu ? 1 : 0).join("");
    if (text === this.shown.text) return;
    this.shown = { text, rows: isMenu ? ["{*}", ...formatRows(rows.slice(1))] : formatRows(rows), since: machine.now };
  }

  private isSteady(): boolean {
    return this.machine.now - this.shown.since >= STEADY_TIME;
  }

  private withLatches(chord: Chord): Chord {
    const { keyboard } = this.machine.board.chips;
    return [...(["CAPS", "NUM"] as const).filter((latch) => keyboard.isDown(latch)), ...chord];
  }

  private note(text: string, isKey: boolean): void {
    const { now } = this.machine;
    this.deeds.push({ text, isKey, start: now, end: now, screen: this.isSteady() ? this.shown.rows : undefined });
  }
}
