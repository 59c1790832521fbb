import type { Board } from "../board/board.js";
import type { Device } from "./devices.js";
import { type Model, stringSpace } from "./model.js";
import { rowText } from "./screen.js";

/** Fewer than it takes to draw a row, so that a menu cannot go and come back unseen. */
const TICKS_BETWEEN_LOOKS = 4;

interface Sight {
  /** Tells one appearance of the menu, or of what may become it, from the next. Undefined while there is neither. */
  readonly menu: string | undefined;
  readonly since: number;
}

/** For a ROM that drops the keys of its menu's first moments: knows when those are over. */
export class MenuWatch implements Device<Sight> {
  due = 0;
  private sight: Sight = { menu: undefined, since: 0 };

  constructor(
    private readonly board: Board,
    private readonly model: Model,
    private readonly deafTime: number,
  ) {}

  get isDeaf(): boolean {
    const menu = this.look();
    return menu !== undefined && (menu !== this.sight.menu || this.board.now < this.sight.since + this.deafTime);
  }

  fire(): void {
    const { now } = this.board;
    const menu = this.look();
    if (menu !== this.sight.menu) this.sight = { menu, since: now };
    this.due = now + TICKS_BETWEEN_LOOKS * this.model.tick;
  }

  save(): Sight {
    return this.sight;
  }

  /** The menu of a machine that was saved is taken to have been there for long. */
  restore(sight: Sight | undefined): void {
    this.sight = { menu: this.look(), since: sight?.since ?? -this.deafTime };
    this.due = this.board.now;
  }

  private look(): string | undefined {
    const { board, model } = this;
    const { memory } = board.cpu;
    if (!board.isOn) return undefined;
    const place = `${board.resets} ${board.chips.memory.shownBank}`;
    if (model.isAtMenu(memory, (row) => rowText(model, memory, row))) return `menu ${place}`;
    // Outside BASIC, and with no editor waiting, the menu may be on its way.
    const mayCome = stringSpace(memory, model.addresses) === 0 && memory[model.addresses.WAITING_FOR_KEY] === 0;
    return mayCome ? `coming ${place}` : undefined;
  }
}
