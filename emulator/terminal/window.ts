/** Shows a live machine in the terminal until the user or a signal ends it. */
import type { WallClock } from "../runtime/front-end.js";
import type { Runtime } from "../runtime/runtime.js";
import { bellDevice } from "./bell.js";
import type { Canvas } from "./canvas.js";
import type { Display } from "./display.js";
import type { InputEvent } from "./input-decoder.js";
import { PlayerSound } from "./sound.js";
import { type Outcome, Tty } from "./tty.js";
import type { Room } from "./views.js";

const SHORTEST_FRAME_MS = 33;
const SHORTEST_BELL_MS = 100;

/** What a controller may ask of the window that it is shown in. */
export interface Surroundings {
  readonly clock: WallClock;
  readonly isMuted: boolean;
  windowSize(): Room;
  toggleMute(): void;
  quit(): void;
}

export interface WindowContent {
  readonly runtime: Runtime;
  /** Changes whenever something other than a key has changed what is drawn. */
  readonly revision: string;
  /** Takes the events that arrived together. */
  handle(events: readonly InputEvent[]): void;
  draw(width: number, height: number): Canvas;
}

const NODE_CLOCK: WallClock = {
  milliseconds: () => performance.now(),
  date: () => new Date(),
  after(milliseconds, action) {
    if (milliseconds > 0) {
      const timer = setTimeout(action, milliseconds);
      return () => clearTimeout(timer);
    }
    const immediate = setImmediate(action);
    return () => clearImmediate(immediate);
  },
};

export class TerminalWindow implements Surroundings {
  readonly clock = NODE_CLOCK;
  private tty: Tty | undefined;
  private sound: PlayerSound | undefined;
  private end: (outcome: Outcome) => void = () => {};
  /** The revision that the window shows. */
  private shown: string | undefined;
  private drawnAt = -SHORTEST_FRAME_MS;
  private rungAt = -SHORTEST_BELL_MS;

  get isMuted(): boolean {
    return this.sound?.isMuted ?? false;
  }

  windowSize(): Room {
    const { tty } = this;
    return tty ? { ...tty.display.size, graphics: tty.abilities.graphics } : { width: 0, height: 0 };
  }

  toggleMute(): void {
    if (this.sound) this.sound.isMuted = !this.sound.isMuted;
  }

  quit(): void {
    this.end({ status: 0 });
  }

  /** Resolves to the exit status, with the machine saved and the terminal as it was found. */
  async show(content: WindowContent): Promise<number> {
    const { runtime } = content;
    const ended = new Promise<Outcome>((resolve) => {
      this.end = resolve;
    });
    const redrawAfter = (change: () => void): void => {
      this.shown = undefined;
      runtime.act(change);
    };
    const tty = new Tty({
      input: (events) => redrawAfter(() => content.handle(events)),
      release: (event) =>
        runtime.act(() => ("blur" in event ? runtime.keyboard.allUp() : runtime.keyboard.up(event.release))),
      resized: () => redrawAfter(() => {}),
      end: (outcome) => this.end(outcome),
    });
    const sound = new PlayerSound(runtime.machine, (text) => runtime.tell(text));
    this.tty = tty;
    this.sound = sound;
    try {
      runtime.machine.devices.attach(sound);
      runtime.onFrame(() => sound.play());
      runtime.machine.devices.attach(bellDevice(runtime.machine, () => this.ring()));
      runtime.onFrame(() => this.draw(tty.display, content));
      runtime.start();
      const outcome = await ended;
      if ("error" in outcome) throw outcome.error;
      return outcome.status;
    } finally {
      this.tty = undefined;
      try {
        runtime.save();
      } finally {
        runtime.stop();
        sound.close();
        await tty.release();
      }
    }
  }

  /** Returns the milliseconds to wait if the window is out of date but has to wait its turn. */
  private draw(display: Display, content: WindowContent): number | undefined {
    const { revision } = content;
    if (revision === this.shown) return undefined;
    if (performance.now() - this.drawnAt < SHORTEST_FRAME_MS) return SHORTEST_FRAME_MS;
    display.show(content.draw(display.size.width, display.size.height));
    this.shown = revision;
    this.drawnAt = performance.now();
    return undefined;
  }

  private ring(): void {
    if (this.isMuted || this.sound?.hasPlayer || performance.now() - this.rungAt < SHORTEST_BELL_MS) return;
    this.rungAt = performance.now();
    this.tty?.display.ring();
  }
}
