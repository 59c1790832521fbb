/** What the keys do, and what there is to show. It knows nothing of the terminal itself. */

import type { Key } from "../board/keyboard.js";
import type { Note } from "../files/ram-file.js";
import { chordsForKey, type KeyPress } from "../input/key-map.js";
import { parseChord } from "../input/keys.js";
import type { Machine } from "../machine/machine.js";
import { withAdvice } from "../node/advice.js";
import { readHostFile } from "../node/host-files.js";
import { offerFiles } from "../runtime/file-commands.js";
import type { FrontEnd, Question, WallClock } from "../runtime/front-end.js";
import { offerHistory } from "../runtime/lost-files.js";
import { Rewind } from "../runtime/rewind.js";
import { Runtime, type RuntimeOptions } from "../runtime/runtime.js";
import { Camera } from "./camera.js";
import type { Canvas } from "./canvas.js";
import { cancels, type Dialog, pathPrompt, question } from "./dialogs.js";
import { helpFor } from "./help.js";
import type { InputEvent } from "./input-decoder.js";
import { rewindBar } from "./rewind-bar.js";
import { drawScene, shownView } from "./scene.js";
import { parseTypedPath } from "./typed-path.js";
import type { ViewName } from "./view-names.js";
import { viewsThatFit } from "./views.js";
import type { Surroundings, WindowContent } from "./window.js";

const MOST_NOTICES = 12;

// biome-ignore format: a table
const KEYS_BY_COMMAND: Readonly<Record<string, string>> = {
  1: "F1", 2: "F2", 3: "F3", 4: "F4", 5: "F5", 6: "F6", 7: "F7", 8: "F8",
  b: "BREAK", u: "PAUSE", v: "PASTE", l: "LABEL", p: "PRINT", e: "DEL",
};

// biome-ignore format: a table
const MODIFIERS_BY_COMMAND: Readonly<Record<string, Key>> = {
  g: "GRPH", c: "CODE", s: "SHIFT", t: "CTRL", k: "CAPS", n: "NUM",
};

/** The commands that must not overtake keys that were typed before them. */
const ACTS_AFTER_KEYS = ["a", "i", "j", "o", "q", "r"];

export function isCommandKey({ key, ctrl }: KeyPress): boolean {
  return key === "F12" || (ctrl === true && (key === "]" || key === "\\"));
}

/** A key stays down if the terminal will say when it comes up, and the machine then does the repeating. */
export function sendToMachine(runtime: Runtime, event: InputEvent, startsBurst: boolean): void {
  const { keyboard, machine } = runtime;
  if ("paste" in event) return void runtime.tell(...keyboard.paste(event.paste));
  const finger = keyboard.holdsKeys ? event.finger : undefined;
  for (const chord of chordsForKey(event, machine.model)) {
    if (finger === undefined) keyboard.tap(chord, startsBurst);
    else if (!event.isRepeat) keyboard.down(finger, chord);
  }
}

export class Controller implements FrontEnd, WindowContent {
  readonly clock: WallClock;
  readonly runtime: Runtime;
  readonly camera: Camera;
  /** The user's choice, which holds while it fits. */
  view: ViewName | undefined;
  private readonly rewind: Rewind;
  private dialog: Dialog | undefined;
  /** They show until the next key. */
  private notices: string[] = [];
  private startsBurst = true;

  private readonly commands: Readonly<Record<string, () => void>> = {
    "?": () => this.awaitCommand(),
    h: () => this.awaitCommand(),
    q: () => this.surroundings.quit(),
    a: () => this.askForFile(),
    d: () => this.nextView(),
    f: () => {
      this.runtime.fullSpeed = !this.runtime.fullSpeed;
    },
    m: () => this.surroundings.toggleMute(),
    z: () => this.runtime.setPace(this.machine.pace === "fast" ? "period" : "fast"),
    o: () => this.runtime.setPower(!this.machine.board.isOn),
    r: () => this.runtime.reset(),
    x: () => this.runtime.coldStart(),
    y: () => offerHistory(this.runtime),
    w: () => {
      this.dialog = rewindBar(this.rewind.lookBack());
    },
    i: () => this.runtime.tell(this.camera.savePng()),
    j: () => this.runtime.tell(...(this.camera.isFilming ? this.camera.saveGif() : [this.camera.startGif()])),
  };

  constructor(
    readonly machine: Machine,
    private readonly surroundings: Surroundings,
    options?: RuntimeOptions,
  ) {
    this.clock = surroundings.clock;
    this.runtime = new Runtime(machine, this, options);
    this.rewind = new Rewind(this.runtime);
    this.camera = new Camera(machine);
  }

  get revision(): string {
    return [this.machine.lcd.revision, this.lamps, this.notices, this.dialog?.title].join();
  }

  draw(width: number, height: number): Canvas {
    const { view, lamps, notices, dialog } = this;
    return drawScene(
      { machine: dialog?.machine ?? this.machine, view, lamps, notices, panel: dialog },
      { width, height, graphics: this.surroundings.windowSize().graphics },
    );
  }

  tell(note: Note): void {
    const all = [...new Set([...this.notices, withAdvice(note)])];
    this.notices = all.length > MOST_NOTICES ? [...all.slice(0, MOST_NOTICES - 1), "... and more."] : all;
  }

  ask(asked: Question): void {
    this.dialog?.handle({ key: "ESC" });
    this.dialog = question({ ...asked, text: withAdvice(asked) });
  }

  handle(events: readonly InputEvent[]): void {
    if (events.length > 0) this.notices = [];
    for (const [index, event] of events.entries()) {
      this.startsBurst = index === 0;
      this.runtime.attempt(() => this.handleOne(event));
    }
  }

  private handleOne(event: InputEvent): void {
    const { dialog } = this;
    this.dialog = undefined;
    if ("key" in event && isCommandKey(event)) this.awaitCommand(dialog);
    else if (!dialog) sendToMachine(this.runtime, event, this.startsBurst);
    else if (dialog.handle(event) === "stays") this.dialog = dialog;
  }

  private get lamps(): string[] {
    const { keyboard, saveFailure, fullSpeed } = this.runtime;
    const switches = {
      "NOT SAVED": saveFailure,
      "FAST PACE": this.machine.pace === "fast",
      "FULL SPEED": fullSpeed,
      MUTE: this.surroundings.isMuted,
      GIF: this.camera.isFilming,
    };
    return [...keyboard.lamps, ...Object.entries(switches).flatMap(([lamp, isOn]) => (isOn ? lamp : []))];
  }

  /** An open dialog is called off, so that the command's letter is not taken for an answer. */
  private awaitCommand(open?: Dialog): void {
    open?.handle({ key: "ESC" });
    this.dialog = { ...helpFor(this.machine.model), handle: (event) => this.command(event) };
  }

  private command(event: InputEvent): undefined {
    if ("paste" in event) return void sendToMachine(this.runtime, event, this.startsBurst);
    const { keyboard } = this.runtime;
    const key = event.key.length === 1 && !cancels(event) ? event.key.toLowerCase() : "";
    if (ACTS_AFTER_KEYS.includes(key)) keyboard.drain();
    if (key in KEYS_BY_COMMAND) keyboard.tap(parseChord(KEYS_BY_COMMAND[key], this.machine.model), this.startsBurst);
    else if (key in MODIFIERS_BY_COMMAND) keyboard.toggle(parseChord(MODIFIERS_BY_COMMAND[key], this.machine.model)[0]);
    else this.commands[key]?.();
  }

  private askForFile(): void {
    this.dialog = pathPrompt((typed) => {
      const { path, as } = parseTypedPath(typed);
      offerFiles(this.runtime, [readHostFile(path, { as })]);
    });
  }

  private nextView(): void {
    const room = this.surroundings.windowSize();
    const fitting = viewsThatFit(this.machine.model, room).map(({ name }) => name);
    if (fitting.length === 1) this.runtime.tell("Only the text view fits in this window.");
    const next = fitting[fitting.indexOf(shownView(this.machine.model, this.view, room).name) + 1];
    // Back at the best view, the choice follows the window again.
    this.view = next;
  }
}
