/** What the keys do in the debugger. It knows nothing of the terminal itself. */

import { NEVER } from "../../board/scheduler.js";
import { variableRows } from "../../debug/basic-views.js";
import { registerRows } from "../../debug/code-views.js";
import { perform } from "../../debug/commands.js";
import type { DebugSession } from "../../debug/session.js";
import { currentLocation } from "../../debug/triggers.js";
import type { KeyPress } from "../../input/key-map.js";
import type { Task } from "../../machine/tasks.js";
import { withAdvice } from "../../node/advice.js";
import type { FrontEnd } from "../../runtime/front-end.js";
import { Runtime } from "../../runtime/runtime.js";
import type { Canvas } from "../canvas.js";
import { isCommandKey, sendToMachine } from "../controller.js";
import type { InputEvent } from "../input-decoder.js";
import type { Surroundings, WindowContent } from "../window.js";
import { CommandLine } from "./command-line.js";
import { Log } from "./log.js";
import { type DebugScene, drawDebugger, SHORTCUTS } from "./scene.js";

/** Most steps are over within this, so a key that follows one is not mistaken for the machine's. */
const TICKS_AT_ONCE = 64;
const REPEATABLE = /^\s*(?:s|step|n|next|si|stepi)(?:\s|$)/i;

export class DebugController implements WindowContent, DebugScene {
  readonly runtime: Runtime;
  readonly line = new CommandLine();
  readonly log = new Log();
  task: Task<void> | undefined;
  lcdChanges = 0;
  earlier: DebugScene["earlier"];
  private isInterrupted = false;
  private repeatable = "";

  /** Starts the program. */
  constructor(
    readonly session: DebugSession,
    private readonly surroundings: Surroundings,
  ) {
    const frontEnd: FrontEnd = {
      clock: surroundings.clock,
      tell: (note) => this.log.add(withAdvice(note), "error"),
      ask: ({ text }) => this.log.add(text, "error"),
    };
    this.runtime = new Runtime(session.machine, frontEnd, { drive: (tStates) => this.drive(tStates) });
    session.print = (text) => this.log.add(text, "output");
    session.start();
    session.print("Type help for the commands, and quit to leave.");
    this.log.close();
    this.earlier = this.values();
  }

  get revision(): string {
    return `${this.session.machine.now} ${this.task === undefined}`;
  }

  draw(width: number, height: number): Canvas {
    return drawDebugger(this, width, height);
  }

  handle(events: readonly InputEvent[]): void {
    for (const [index, event] of events.entries()) {
      this.runtime.attempt(() => {
        if (this.session.wishes.quit) return;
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
    this.runtime.attempt(() => {
      if (task && !task.next().done) this.task = task;
    });
    this.runtime.fullSpeed = this.session.wishes.fullSpeed;
  }

  private drive(tStates: number): void {
    const { machine, wishes } = this.session;
    for (const end = machine.now + tStates; this.task && machine.now < end; ) this.advance();
    if (wishes.quit) this.surroundings.quit();
  }

  /** Carries out commands from a file, up to the first that fails. Each run ends after `limit` T-states. */
  play(lines: readonly string[], limit: number): void {
    this.task = this.performAll(lines, limit);
    for (let ticks = 0; this.task && ticks < TICKS_AT_ONCE; ticks++) this.advance();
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

  private values(): DebugScene["earlier"] {
    const { session } = this;
    return { pc: session.pc, registers: registerRows(session), variables: variableRows(session.machine.memory) };
  }

  private handleForMachine(event: InputEvent, startsBurst: boolean): void {
    if ("paste" in event || !isCommandKey(event)) sendToMachine(this.runtime, event, startsBurst);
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
