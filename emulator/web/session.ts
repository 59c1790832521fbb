/** Runs a machine in the page: in step with the host's time, on its LCD and speaker, and saved as it changes. */
import { runsProgram } from "../files/ram/transfer.js";
import type { Machine } from "../machine/machine.js";
import { HostClock } from "../runtime/host-clock.js";
import { Pacer } from "../runtime/pacer.js";
import type { Autosave } from "../runtime/saving/autosave.js";
import { Fingers } from "./machine/fingers.js";
import { Sound } from "./machine/sound.js";
import { complain } from "./notices.js";

/** The speaker has to be fed this often, even by a machine that is halted. */
const SOUNDING_FRAME_MS = 20;

/** Lets the browser paint before the first frame, which saves the machine. */
const FIRST_FRAME_MS = 50;

export class Session {
  readonly fingers: Fingers;
  readonly sound: Sound;
  readonly clock: HostClock;
  fullSpeed = false;
  private readonly pacer: Pacer;
  private readonly views: (() => void)[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;

  /** Without `autosave`, nothing is saved. */
  constructor(
    readonly machine: Machine,
    private readonly autosave?: Autosave,
  ) {
    machine.board.switchOn();
    this.fingers = new Fingers(machine, (change) => this.act(change));
    this.sound = new Sound(machine);
    this.clock = new HostClock(machine, () => new Date());
    this.clock.set();
    this.pacer = new Pacer(machine, () => performance.now());
  }

  /** `update` is called after every frame, and must be quick when nothing has changed. */
  show(update: () => void): void {
    this.views.push(update);
  }

  start(): void {
    for (const update of this.views) update();
    this.schedule(FIRST_FRAME_MS);
  }

  /** For good: the machine has gone to another tab. */
  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  /** Does something to the machine as of the present. An idle machine may be a long frame behind. */
  act(change: () => void): void {
    if (this.isStopped) return;
    this.pacer.advance(() => false);
    this.autosave?.touch();
    this.schedule(0);
    change();
  }

  /** As `act`, for a change that runs the machine ahead or must not be lost. */
  alter(change: () => void): void {
    this.act(() => this.sound.muffle(change));
    this.clock.correct();
    this.save();
  }

  save(): void {
    if (!this.isStopped) this.autosave?.save();
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.frame(), delay);
  }

  private frame(): void {
    const { pacer, fingers, sound } = this;
    try {
      const delay = pacer.advance(() => this.mayHurry());
      fingers.keyboard.watch();
      if (pacer.waiting && !runsProgram(this.machine)) this.clock.correct();
      this.schedule(sound.play() ? Math.min(delay, SOUNDING_FRAME_MS) : delay);
      this.autosave?.poll(performance.now());
      for (const update of this.views) update();
    } catch (error) {
      complain(error);
    }
  }

  private mayHurry(): boolean {
    const hurries = this.fullSpeed || this.fingers.keyboard.wantsHaste;
    this.fingers.mayHold = !hurries;
    return hurries;
  }
}
