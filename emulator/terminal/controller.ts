/** What the keys do, and what there is to show. It knows nothing of the terminal itself. */

import { InputError } from "../common/input-error.js";
import { describeCharacter } from "../files/characters.js";
import { awaitMenu, settle } from "../files/ram/transfer.js";
import type { Imported } from "../files/ram-file.js";
import { chordsForKey, type KeyPress } from "../input/key-map.js";
import { Keyboard } from "../input/keyboard.js";
import type { Chord } from "../input/keys.js";
import type { Machine } from "../machine/machine.js";
import { HostClock } from "../runtime/host-clock.js";
import { type AddContext, askForFile, offerFiles } from "./add-files.js";
import { cancels, type Dialog, question } from "./dialogs.js";
import { HELP } from "./help.js";
import type { InputEvent } from "./input-decoder.js";
import { type Scene, shownView } from "./scene.js";
import { type View, viewsThatFit } from "./views.js";

const MOST_NOTICES = 12;

// biome-ignore format: a table
const KEYS_BY_COMMAND: Readonly<Record<string, Chord>> = {
  1: ["F1"], 2: ["F2"], 3: ["F3"], 4: ["F4"], 5: ["F5"], 6: ["F6"], 7: ["F7"], 8: ["F8"],
  b: ["SHIFT", "PAUSE"], u: ["PAUSE"], v: ["PASTE"], l: ["LABEL"], p: ["PRINT"], e: ["SHIFT", "BKSP"],
};

/** The commands that must not overtake keys that were typed before them. */
const ACTS_AFTER_KEYS = ["a", "k", "n", "o", "q", "r"];

export function isCommandKey({ key, ctrl }: KeyPress): boolean {
  return key === "F12" || (ctrl === true && (key === "]" || key === "\\"));
}

export interface Surroundings {
  windowSize(): { width: number; height: number };
  quit(): void;
}

export class Controller {
  readonly keyboard: Keyboard;
  readonly clock: HostClock;
  fullSpeed = false;
  private view: View | undefined;
  private dialog: Dialog | undefined;
  /** They show until the next key. */
  private notices: string[] = [];
  private startsBurst = true;

  private readonly commands: Readonly<Record<string, () => void>> = {
    g: () => this.keyboard.toggleSticky("GRPH"),
    c: () => this.keyboard.toggleSticky("CODE"),
    s: () => this.keyboard.toggleSticky("SHIFT"),
    t: () => this.keyboard.toggleSticky("CTRL"),
    k: () => this.keyboard.toggleLatch("CAPS"),
    n: () => this.keyboard.toggleLatch("NUM"),
    q: () => this.surroundings.quit(),
    d: () => this.nextView(),
    f: () => {
      this.fullSpeed = !this.fullSpeed;
    },
    o: () => this.slidePowerSwitch(),
    r: () => this.reset(),
  };

  constructor(
    readonly machine: Machine,
    private readonly surroundings: Surroundings,
  ) {
    this.keyboard = new Keyboard(machine);
    this.clock = new HostClock(machine, () => new Date());
    machine.board.switchOn();
    this.clock.set();
  }

  get scene(): Scene {
    const lamps = [...this.keyboard.lamps, ...(this.fullSpeed ? ["FULL SPEED"] : [])];
    return { machine: this.machine, view: this.view, lamps, notices: this.notices, panel: this.dialog };
  }

  notify(...notices: string[]): void {
    const all = [...new Set([...this.notices, ...notices])];
    this.notices = all.length > MOST_NOTICES ? [...all.slice(0, MOST_NOTICES - 1), "... and more."] : all;
  }

  /** Throws an `InputError` if the files do not fit. */
  offer(imports: readonly Imported[]): void {
    this.dialog = offerFiles(this.addContext(), imports);
  }

  /** Takes the events that arrived together. */
  handle(events: readonly InputEvent[]): void {
    if (events.length > 0) this.notices = [];
    for (const [index, event] of events.entries()) {
      this.startsBurst = index === 0;
      const { dialog } = this;
      this.dialog = undefined;
      try {
        this.dialog = dialog ? dialog.handle(event) : this.handleForMachine(event);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.notify(error.message);
      }
    }
  }

  private handleForMachine(event: InputEvent): Dialog | undefined {
    if ("key" in event && isCommandKey(event)) return { ...HELP, handle: (next) => this.command(next) };
    if (!this.machine.board.isOn) {
      this.machine.board.switchOn();
      // The key that wakes the machine does no more, but a paste is not thrown away.
      if ("key" in event) return undefined;
    }
    if ("paste" in event) this.notify(...this.keyboard.paste(event.paste));
    else this.type(event);
    return undefined;
  }

  private type(press: KeyPress): void {
    const chords = chordsForKey(press);
    if (chords === undefined) throw new InputError(`The Model 100 has no character ${describeCharacter(press.key)}.`);
    for (const chord of chords) this.keyboard.press(chord, this.startsBurst);
  }

  private command(event: InputEvent): Dialog | undefined {
    if ("paste" in event) return this.handleForMachine(event);
    if (cancels(event)) return undefined;
    const key = event.key.length === 1 ? event.key.toLowerCase() : "";
    if (key === "?" || key === "h") return { ...HELP, handle: (next) => this.command(next) };
    if (ACTS_AFTER_KEYS.includes(key)) this.keyboard.drain();
    if (key === "a") return askForFile(this.addContext());
    if (key === "x") {
      const choice = { key: "y", label: "yes, erase everything", act: () => this.coldStart() };
      return question("Cold start?", "A cold start erases every file in the machine.", [choice]);
    }
    const chord = KEYS_BY_COMMAND[key];
    if (chord && !this.machine.board.isOn) this.machine.board.switchOn();
    else if (chord) this.keyboard.press(chord, this.startsBurst);
    else this.commands[key]?.();
    return undefined;
  }

  private addContext(): AddContext {
    return {
      machine: this.machine,
      added: (notices) => {
        this.clock.correct();
        this.notify(...notices);
      },
    };
  }

  private nextView(): void {
    const { width, height } = this.surroundings.windowSize();
    const fitting = viewsThatFit(width, height);
    if (fitting.length === 1) this.notify("Only the text view fits in this window.");
    const next = fitting[fitting.indexOf(shownView(this.view, width, height)) + 1];
    // Back at the best view, the choice follows the window again.
    this.view = next;
  }

  private slidePowerSwitch(): void {
    const { board, typist } = this.machine;
    typist.abandon();
    if (board.isOn) board.switchOff();
    else board.switchOn();
  }

  private reset(): void {
    const { board, typist } = this.machine;
    typist.abandon();
    board.switchOn();
    settle(this.machine);
    board.reset();
  }

  private coldStart(): undefined {
    this.machine.coldStart();
    awaitMenu(this.machine);
    this.clock.set();
    this.notify('The machine is empty. After you quit, "m100 files games" brings the games back.');
  }
}
