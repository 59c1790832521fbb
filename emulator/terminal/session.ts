/** Runs a machine in the terminal until the user or a signal ends it. */

import { runsProgram } from "../files/ram/transfer.js";
import type { Imported } from "../files/ram-file.js";
import type { Machine } from "../machine/machine.js";
import { Pacer } from "../runtime/pacer.js";
import type { Autosave } from "../runtime/saving/autosave.js";
import { beepListener } from "./bell.js";
import { Controller } from "./controller.js";
import type { Display } from "./display.js";
import type { InputEvent } from "./input-decoder.js";
import { drawScene } from "./scene.js";
import { type Outcome, Tty } from "./tty.js";

const SHORTEST_FRAME_MS = 30;
const SHORTEST_BELL_MS = 100;

export interface SessionOptions {
  machine: Machine;
  /** Without it, nothing is saved. */
  autosave?: Autosave;
  /** Whether something that is plugged in forbids full speed. */
  needsRealTime(): boolean;
}

export class Session {
  private readonly controller: Controller;
  private readonly pacer: Pacer;
  private display: Display | undefined;
  private end: (outcome: Outcome) => void = () => {};
  private cancelFrame: () => void = () => {};
  /** What the window shows, or "" if it has to be drawn in any case. */
  private shown = "";
  private drawnAt = -SHORTEST_FRAME_MS;
  private rungAt = -SHORTEST_BELL_MS;

  constructor(private readonly options: SessionOptions) {
    this.controller = new Controller(options.machine, {
      windowSize: () => this.display?.size ?? { width: 0, height: 0 },
      quit: () => this.end({ status: 0 }),
    });
    this.pacer = new Pacer(options.machine, () => performance.now());
  }

  notify(text: string): void {
    this.controller.notify(text);
    this.shown = "";
  }

  /** Throws an `InputError` if the files do not fit. */
  offer(imports: readonly Imported[]): void {
    this.controller.offer(imports);
  }

  /** Resolves to the exit status, with the machine saved and the terminal as it was found. */
  async run(): Promise<number> {
    const ended = new Promise<Outcome>((resolve) => {
      this.end = resolve;
    });
    const release = this.takeTerminal();
    try {
      this.frame();
      const outcome = await ended;
      if ("error" in outcome) throw outcome.error;
      return outcome.status;
    } finally {
      this.cancelFrame();
      try {
        this.options.autosave?.save();
      } finally {
        release();
      }
    }
  }

  /** Returns the function that gives it back. */
  private takeTerminal(): () => void {
    const { peripherals } = this.options.machine.board;
    peripherals.speaker = beepListener(() => this.ring(), peripherals.speaker);
    const tty = new Tty({
      input: (events) => this.handle(events),
      resized: () => this.redraw(),
      end: (outcome) => this.end(outcome),
    });
    this.display = tty.display;
    return () => {
      this.display = undefined;
      tty.release();
    };
  }

  private handle(events: readonly InputEvent[]): void {
    // The keys belong to the present, and an idle machine may be a long frame behind.
    this.pacer.advance(() => false);
    this.controller.handle(events);
    this.options.autosave?.touch();
    this.redraw();
  }

  private redraw(): void {
    this.shown = "";
    this.schedule(0);
  }

  private schedule(delay: number): void {
    this.cancelFrame();
    if (delay > 0) {
      const timer = setTimeout(() => this.frame(), delay);
      this.cancelFrame = () => clearTimeout(timer);
    } else {
      const immediate = setImmediate(() => this.frame());
      this.cancelFrame = () => clearImmediate(immediate);
    }
  }

  private frame(): void {
    const { controller, pacer, options } = this;
    const delay = pacer.advance(
      () => (controller.fullSpeed || controller.keyboard.wantsHaste) && !options.needsRealTime(),
    );
    controller.keyboard.watch();
    if (pacer.waiting && !runsProgram(options.machine)) controller.clock.correct();
    const isDrawn = this.draw();
    options.autosave?.poll(performance.now());
    this.schedule(isDrawn ? delay : Math.min(delay, SHORTEST_FRAME_MS));
  }

  /** Returns false if the window is out of date but has to wait its turn. */
  private draw(): boolean {
    const { machine, autosave } = this.options;
    const state = `${machine.lcd.revision} ${autosave?.failure}`;
    if (!this.display || state === this.shown) return true;
    if (performance.now() - this.drawnAt < SHORTEST_FRAME_MS) return false;
    const { scene } = this.controller;
    const lamps = autosave?.failure ? ["NOT SAVED", ...scene.lamps] : scene.lamps;
    const { width, height } = this.display.size;
    this.display.show(drawScene({ ...scene, lamps }, width, height));
    this.shown = state;
    this.drawnAt = performance.now();
    return true;
  }

  private ring(): void {
    if (performance.now() - this.rungAt < SHORTEST_BELL_MS) return;
    this.rungAt = performance.now();
    this.display?.ring();
  }
}
