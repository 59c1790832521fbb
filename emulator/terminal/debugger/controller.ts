/** What the keys do in the debugger. It knows nothing of the terminal itself. */
import { NEVER } from "../../board/scheduler.js";
import { InputError } from "../../common/input-error.js";
import { variableRows } from "../../debug/basic-views.js";
import { registerRows } from "../../debug/code-views.js";
import { perform } from "../../debug/commands.js";
import type { DebugSession } from "../../debug/session.js";
import { currentLocation } from "../../debug/triggers.js";
import { chordsForKey, type KeyPress } from "../../input/key-map.js";
import { Keyboard } from "../../input/keyboard.js";
import type { Task } from "../../machine/tasks.js";
import { isCommandKey } from "../controller.js";
import type { InputEvent } from "../input-decoder.js";
import { CommandLine } from "./command-line.js";
import { Log } from "./log.js";

/** Most steps are over within this, so a key that follows one is not mistaken for the machine's. */
const TICKS_AT_ONCE = 64;
const REPEATABLE = /^\s*(?:s|step|n|next|si|stepi)(?:\s|$)/i;

export const SHORTCUTS: ReadonlyMap<string, string> = new Map([
  ["F1", "help"],
  ["F2", "lcd"],
  ["F3", "view"],
  ["F5", "continue"],
  ["F6", "finish"],
  ["F7", "step"],
  ["F8", "next"],
  ["F9", "break"],
]);

export class DebugController {
  readonly line = new CommandLine();
  readonly log = new Log();
  /** The command that is running the machine. Whoever drives it calls `advance`. */
  task: Task<void> | undefined;
  /** How often the user has asked for another view of the LCD. */
  lcdChanges = 0;
  /** Registers and variables as they were before the machine last ran, to show what has changed. */
  earlier: { pc: number; registers: readonly string[]; variables: readonly string[] };
  private readonly keyboard: Keyboard;
  private isInterrupted = false;
  private repeatable = "";

  /** Starts the program. */
  constructor(readonly session: DebugSession) {
    this.keyboard = new Keyboard(session.machine);
    session.print = (text) => this.log.add(text, "output");
    session.start();
    session.print("Type help for the commands, and quit to leave.");
    this.log.close();
    this.earlier = this.values();
  }

  /** Takes the events that arrived together. */
  handle(events: readonly InputEvent[]): void {
    for (const [index, event] of events.entries()) {
      this.reporting(() => {
        if (this.task) this.handleForMachine(event, index === 0);
        else if ("paste" in event) this.paste(event.paste);
        else this.handleAtPrompt(event);
      });
    }
  }

  /** Runs the task on for a tick. */
  advance(): void {
    const { task } = this;
    this.task = undefined;
    this.reporting(() => {
      if (task && !task.next().done) this.task = task;
    });
    this.keyboard.watch();
  }

  /** Carries out commands from a file, up to the first that fails. Each run ends after `limit` T-states. */
  play(lines: readonly string[], limit: number): void {
    this.start(this.performAll(lines, limit));
  }

  private *performAll(lines: readonly string[], limit: number): Task<void> {
    const { session } = this;
    session.limit = limit;
    this.isInterrupted = false;
    for (const line of lines) {
      const values = this.values();
      const { now } = session.machine;
      this.log.add(`> ${line}`, "command");
      for (const _ of perform(session, line)) {
        this.earlier = values;
        yield;
      }
      if (session.machine.now !== now) {
        this.earlier = values;
        // After a run, the program matters more than what was said about it.
        this.log.close();
      }
      if (session.wishes.quit || this.isInterrupted) return;
    }
  }

  private start(task: Task<void>): void {
    this.task = task;
    for (let ticks = 0; this.task && ticks < TICKS_AT_ONCE; ticks++) this.advance();
  }

  private values(): DebugController["earlier"] {
    const { session } = this;
    return { pc: session.pc, registers: registerRows(session), variables: variableRows(session.machine.memory) };
  }

  private reporting(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.log.add(error.message, "error");
    }
  }

  private handleForMachine(event: InputEvent, isLive: boolean): void {
    if ("paste" in event) for (const note of this.keyboard.paste(event.paste)) this.log.add(note, "error");
    else if (!isCommandKey(event)) for (const chord of chordsForKey(event) ?? []) this.keyboard.press(chord, isLive);
    else {
      this.isInterrupted = true;
      this.session.requestStop("Stopped");
      this.advance();
    }
  }

  private paste(text: string): void {
    const lines = text.split(/\r\n?|\n/);
    this.line.insert(lines[0]);
    if (lines.length === 1) return;
    const whole = [this.line.take(), ...lines.slice(1, -1)];
    this.line.insert(lines[lines.length - 1]);
    this.play(whole, NEVER);
  }

  private handleAtPrompt(press: KeyPress): void {
    const { key, ctrl } = press;
    const shortcut = SHORTCUTS.get(key);
    if (shortcut === "lcd") this.lcdChanges++;
    else if (shortcut) this.submit(this.commandFor(shortcut));
    else if (key === "ENTER") this.submit(this.line.take().trim() || this.repeatable);
    else if (key === "PAGEUP" || key === "PAGEDOWN") this.log.scroll(key === "PAGEUP" ? -1 : 1);
    else if (key === "ESC") this.log.close();
    else if (ctrl && key === "d" && this.line.text === "") this.submit("quit");
    else this.line.edit(press);
  }

  private commandFor(shortcut: string): string {
    const { session } = this;
    if (shortcut === "view") return `view ${session.level === "code" ? "basic" : "code"}`;
    if (shortcut !== "break") return shortcut;
    const { event, at } = currentLocation(session);
    const here = session.breakpoints.at(event, at);
    return here.length > 0 ? `delete ${here.map(({ number }) => number).join(" ")}` : "break";
  }

  private submit(command: string): void {
    if (command === "") this.log.close();
    else this.play([command], NEVER);
    this.repeatable = REPEATABLE.test(command) ? command : "";
  }
}
