import { refusalOf } from "../common/catching.js";
import { InputError } from "../common/input-error.js";
import type { Note } from "../files/index.js";
import { awaitMenu, settle } from "../files/ram/transfer.js";
import { type Keyboard, keyboardOf } from "../input/keyboard.js";
import type { Machine, Pace } from "../machine/machine.js";
import type { FrontEnd } from "./front-end.js";
import { HostClock } from "./host-clock.js";
import { guardFiles } from "./lost-files.js";
import { Pacer } from "./pacer.js";
import type { Autosave } from "./saving/autosave.js";
import type { Cause } from "./saving/history.js";
import type { KeptMachine } from "./saving/kept-machine.js";

export interface RuntimeOptions {
  /** Without it, nothing is saved. */
  readonly autosave?: Autosave;
  /** Runs the machine in the runtime's place, as a debugger does. The machine's clock is then left alone too. */
  drive?(tStates: number): void;
  /** Remembers the pace that the user has chosen. */
  keepPace?(pace: Pace): void;
}

/** Called after every frame, so it must be quick when nothing has changed. It may return the ms to the next. */
export type FrameListener = (() => void) | (() => number | undefined);

/** A live machine: it keeps step with the host's time, has its switches worked, and is saved as it changes. */
export class Runtime {
  readonly keyboard: Keyboard;
  fullSpeed = false;
  /** Frames go on, but the machine stands still. */
  isPaused = false;
  private readonly clock: HostClock | undefined;
  private readonly pacer: Pacer;
  private readonly listeners: FrameListener[] = [];
  private readonly alterationListeners: ((isDone: boolean) => void)[] = [];
  private cancelFrame: () => void = () => {};
  private state: "ready" | "started" | "stopped" = "ready";

  constructor(
    readonly machine: Machine,
    readonly frontEnd: FrontEnd,
    private readonly options: RuntimeOptions = {},
  ) {
    const { autosave, drive = (tStates) => machine.run(tStates) } = options;
    this.keyboard = keyboardOf(machine);
    if (!options.drive) this.clock = machine.devices.attach(new HostClock(machine, frontEnd.clock.date));
    this.pacer = new Pacer(machine, frontEnd.clock.milliseconds, (tStates) => {
      if (!this.isPaused) drive(tStates);
    });
    machine.board.switchOn();
    this.clock?.set();
    if (autosave) guardFiles(this, autosave.saved);
  }

  /** Undefined for a machine that is not saved. */
  get kept(): KeptMachine | undefined {
    return this.options.autosave?.saved;
  }

  /** Why the last save failed, until one succeeds. */
  get saveFailure(): string | undefined {
    return this.options.autosave?.failure;
  }

  onFrame(listener: FrameListener): void {
    this.listeners.push(listener);
  }

  /** `listener` is called before and after each change by `alter`. */
  onAlteration(listener: (isDone: boolean) => void): void {
    this.alterationListeners.push(listener);
  }

  /** Shows the machine as it is, and runs the first frame after `delay` ms. */
  start(delay = 0): void {
    this.state = "started";
    for (const listener of this.listeners) listener();
    this.schedule(delay);
  }

  /** For good: nothing more is run, changed or saved. */
  stop(): void {
    this.state = "stopped";
    this.cancelFrame();
  }

  /** Does something to the machine as of the present, which an idle machine may be a long frame behind. */
  act(change: () => void): void {
    if (this.state === "stopped") return;
    if (this.state === "started") {
      this.pacer.advance(() => false);
      this.schedule(0);
    }
    this.options.autosave?.touch();
    change();
  }

  /** As `act`, for a change that runs the machine ahead or must not be lost. Files that the user takes raise no alarm. */
  alter(change: () => void, cause: Cause = "user"): void {
    this.act(() => {
      this.kept?.review("machine");
      for (const listener of this.alterationListeners) listener(false);
      change();
      this.clock?.correct();
      for (const listener of this.alterationListeners) listener(true);
      this.options.autosave?.save(cause);
    });
  }

  /** As `alter`, for a change after which it is another machine, with a clock of its own. */
  replace(change: () => void): void {
    this.alter(() => {
      change();
      this.machine.board.switchOn();
      this.clock?.set();
    });
  }

  save(): void {
    if (this.state !== "stopped") this.options.autosave?.save();
  }

  tell(...notes: readonly (Note | string)[]): void {
    for (const note of notes) this.frontEnd.tell(typeof note === "string" ? { text: note } : note);
  }

  /** Tells the user if `action` is refused. */
  attempt(action: () => void): void {
    const refusal = refusalOf(action);
    if (refusal) this.tell(refusal);
  }

  setPace(pace: Pace): void {
    if (this.machine.pace === undefined) throw new InputError("Only the free ROM has a pace to choose.");
    this.act(() => {
      this.machine.pace = pace;
    });
    this.options.keepPace?.(pace);
  }

  setPower(on: boolean): void {
    this.act(() => (on ? this.machine.board.switchOn() : this.machine.switchOff()));
  }

  /** Presses RESET, at a moment when it can harm no file. */
  reset(): void {
    const { machine } = this;
    this.alter(() => {
      machine.devices.interrupt();
      machine.board.switchOn();
      settle(machine);
      machine.board.reset();
    }, "machine");
  }

  /** Asks first. */
  coldStart(): void {
    const erase = (): void => {
      this.machine.coldStart();
      awaitMenu(this.machine);
      this.tell({ text: "The machine is empty.", advice: "add-games" });
    };
    this.frontEnd.ask({
      title: "Cold start?",
      text: "A cold start erases every file in the machine.",
      choices: [{ key: "y", label: "Erase everything", act: () => this.replace(erase) }],
      isDestructive: true,
    });
  }

  private schedule(delay: number): void {
    this.cancelFrame();
    if (this.state === "started") this.cancelFrame = this.frontEnd.clock.after(delay, () => this.frame());
  }

  private frame(): void {
    const { machine, pacer } = this;
    let delay = pacer.advance(() => this.mayHurry());
    if (pacer.waiting && machine.line === undefined) this.clock?.correct();
    machine.renewPace();
    for (const listener of this.listeners) delay = Math.min(delay, listener() ?? delay);
    this.schedule(delay);
    if (this.state === "started") this.options.autosave?.poll(this.frontEnd.clock.milliseconds());
  }

  private mayHurry(): boolean {
    const { keyboard } = this;
    const hurries = (this.fullSpeed || keyboard.needsFastForward) && !this.machine.devices.needsRealTime;
    keyboard.holdsKeys = !hurries;
    return hurries;
  }
}
