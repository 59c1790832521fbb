import type { Key } from "../../board/keyboard.js";
import { Keyboard } from "../../input/keyboard.js";
import type { Chord } from "../../input/keys.js";
import type { Machine } from "../../machine/machine.js";

/** A key of the host's by its code, or a pointer by its number. */
export type Finger = string | number;

/** The fingers on the machine's keys. A quick tap is never lost, and a key stays down for as long as it is held. */
export class Fingers {
  readonly keyboard: Keyboard;
  private readonly resting = new Map<Finger, Chord>();
  /** Modifiers that are down by themselves, which some games look for. */
  private readonly bare = new Map<Finger, Key>();
  private holds = true;

  /** `act` makes a change to the machine as of the present. */
  constructor(
    private readonly machine: Machine,
    private readonly act: (change: () => void) => void,
  ) {
    this.keyboard = new Keyboard(machine);
  }

  /** At full speed even a tap would last for many of the machine's seconds, and repeat. */
  set mayHold(holds: boolean) {
    if (!holds) for (const chord of this.resting.values()) this.machine.typist.letGo(chord);
    this.holds = holds;
  }

  /** The keys to draw as pressed. */
  get down(): Key[] {
    return [...[...this.resting.values()].flat(), ...this.bare.values()];
  }

  /** @param isRepeat The host's repeat, which stands in for the ROM's own while keys cannot be held. */
  press(finger: Finger, chord: Chord, isRepeat = false): void {
    if (isRepeat && this.holds) return;
    this.act(() => {
      this.release(finger);
      this.releaseBare();
      // The key that wakes the machine does no more.
      if (!this.machine.board.isOn) return this.machine.board.switchOn();
      const typed = this.keyboard.press(chord, true);
      this.resting.set(finger, typed);
      if (this.holds) this.machine.typist.hold(typed);
    });
  }

  pressModifier(finger: Finger, key: Key): void {
    this.act(() => {
      if (this.machine.typist.pending > 0 || this.resting.size > 0) return;
      this.bare.set(finger, key);
      this.machine.board.chips.keyboard.setKey(key, true);
    });
  }

  lift(finger: Finger): void {
    if (this.resting.has(finger) || this.bare.has(finger)) this.act(() => this.release(finger));
  }

  liftAll(): void {
    for (const finger of [...this.resting.keys(), ...this.bare.keys()]) this.lift(finger);
  }

  /** Types a text. `report` hears of the characters that had to be left out. */
  paste(text: string, report: (...texts: string[]) => void): void {
    this.act(() => {
      this.releaseBare();
      this.machine.switchOn();
      report(...this.keyboard.paste(text));
    });
  }

  private release(finger: Finger): void {
    const chord = this.resting.get(finger);
    const modifier = this.bare.get(finger);
    if (chord) this.machine.typist.letGo(chord);
    if (modifier) this.machine.board.chips.keyboard.setKey(modifier, false);
    this.resting.delete(finger);
    this.bare.delete(finger);
  }

  /** The host's modifiers have gone into the character, which may need others on the machine. */
  private releaseBare(): void {
    for (const finger of this.bare.keys()) this.release(finger);
  }
}
