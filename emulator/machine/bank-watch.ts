import type { Board } from "../board/board.js";
import type { Device } from "./devices.js";
import { type Model, START_UP_TICKS } from "./model.js";

/** No whole number, so that the looks cannot all fall within the tick's interrupt routine. */
const TICKS_BETWEEN_LOOKS = 4.3;

interface Stay {
  readonly bank: number;
  /** In served ticks. */
  readonly readyAt: number;
}

/** Each bank is a whole machine, which starts up when it is entered and ignores keys meanwhile: knows when that is over. */
export class BankWatch implements Device<Stay> {
  due = 0;
  private stay: Stay = { bank: 0, readyAt: 0 };

  constructor(
    private readonly board: Board,
    private readonly model: Model,
  ) {}

  get isDeaf(): boolean {
    const { isOn, chips, cpu } = this.board;
    return isOn && (chips.memory.shownBank !== this.stay.bank || cpu.state.rst75Count < this.stay.readyAt);
  }

  fire(): void {
    const { now, chips, cpu } = this.board;
    const bank = chips.memory.shownBank;
    // A program that only reaches into another bank has interrupts off meanwhile.
    if (bank !== this.stay.bank && cpu.state.interruptsEnabled) {
      this.stay = { bank, readyAt: cpu.state.rst75Count + START_UP_TICKS };
    }
    this.due = now + Math.round(TICKS_BETWEEN_LOOKS * this.model.tick);
  }

  save(): Stay {
    return this.stay;
  }

  restore(stay: Stay | undefined): void {
    this.stay = stay ?? { bank: this.board.chips.memory.shownBank, readyAt: 0 };
    this.due = this.board.now;
  }
}
