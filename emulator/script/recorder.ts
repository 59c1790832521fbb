/** Notes what a user does to a machine, and what it shows meanwhile. */

import { keyboardOf } from "../input/keyboard.js";
import { formatChord } from "../input/keys.js";
import type { Machine, Pace } from "../machine/machine.js";
import { formatRows } from "./failure.js";

/** For a screen to be worth a check: the 100 ms that one needs, and a margin. */
const STEADY_SECONDS = 0.15;

export interface Deed {
  /** Keys in a script's notation, or a whole directive. */
  readonly text: string;
  readonly isKey: boolean;
  readonly start: number;
  /** When a key that may have been held came up. */
  releasedAt?: number;
  end: number;
  /** The rows that had stood on the screen for a while when it began, if any. */
  readonly screen: readonly string[] | undefined;
}

export class Recorder {
  readonly startedAt: number;
  readonly deeds: Deed[] = [];
  private shown = { text: "", rows: [] as string[], since: 0 };
  private lastKey: Deed | undefined;
  private wasOn = true;
  private resets: number;
  private pace: Pace | undefined;

  constructor(private readonly machine: Machine) {
    this.startedAt = machine.now;
    machine.devices.every(machine.model.tick, () => this.look());
    this.resets = machine.board.resets;
    this.pace = machine.pace;
    keyboardOf(machine).record((chord, phase, mayBeHeld) => {
      if (phase === "down") this.lastKey = this.note(formatChord(chord, machine.model), true);
      else if (this.lastKey && phase === "over") this.lastKey.end = machine.now;
      else if (this.lastKey && mayBeHeld) this.lastKey.releasedAt = machine.now;
    });
  }

  /** Notes the end of the recording, as a deed that does nothing. */
  finish(): void {
    const { machine } = this;
    keyboardOf(machine).cancel();
    keyboardOf(machine).allUp();
    machine.runUntil(() => keyboardOf(machine).pending === 0 && this.isSteady(), machine.tStates(2));
    this.note("", false);
  }

  private look(): void {
    const { machine } = this;
    const { isOn, resets } = machine.board;
    if (isOn !== this.wasOn) this.note(isOn ? "power on" : "power off", false);
    if (resets !== this.resets) this.note("reset", false);
    if (machine.pace !== this.pace) this.note(`pace ${machine.pace}`, false);
    this.pace = machine.pace;
    this.wasOn = isOn;
    this.resets = resets;

    const rows = machine.screenRows();
    const isMenu = machine.status.kind === "menu";
    // The menu's top row is a running clock.
    const text = rows.slice(isMenu ? 1 : 0).join("");
    if (text === this.shown.text) return;
    this.shown = { text, rows: isMenu ? ["{*}", ...formatRows(rows.slice(1))] : formatRows(rows), since: machine.now };
  }

  private isSteady(): boolean {
    return this.machine.now - this.shown.since >= this.machine.tStates(STEADY_SECONDS);
  }

  private note(text: string, isKey: boolean): Deed {
    const { now } = this.machine;
    const deed = { text, isKey, start: now, end: now, screen: this.isSteady() ? this.shown.rows : undefined };
    this.deeds.push(deed);
    return deed;
  }
}
