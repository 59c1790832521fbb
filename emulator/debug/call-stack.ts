/** Which calls have not returned yet. The 8085's stack does not say, so they are noted as they happen. */

export interface Frame {
  /** Later calls have higher ones. */
  readonly serial: number;
  /** The calling instruction, or the one that an interrupt came before. */
  readonly from: number;
  readonly returnAddress: number;
  /** Where the return address lies. */
  readonly slot: number;
  readonly isInterrupt: boolean;
}

/** Code that drops its return address and jumps away leaves frames behind. */
const MOST_FRAMES = 4096;
/** A routine that reads the bytes after its call returns this far on at most. */
const LONGEST_INLINE_DATA = 256;

export class CallStack {
  /** That of the latest call. */
  serial = 0;
  /** The interrupt that is being served. */
  interrupt: Frame | undefined;
  /** The latest return, with the serial of the call that it ended, or 0. */
  lastReturn = { slot: 0, serial: 0 };
  private frames: Frame[] = [];

  get top(): Frame | undefined {
    return this.frames[this.frames.length - 1];
  }

  /** The innermost first. */
  live(stackPointer: number): Frame[] {
    const live: Frame[] = [];
    for (const frame of [...this.frames].reverse()) {
      if (frame.slot >= (live.length > 0 ? live[live.length - 1].slot + 1 : stackPointer)) live.push(frame);
    }
    return live;
  }

  called(from: number, returnAddress: number, slot: number, isInterrupt: boolean): void {
    const frame: Frame = { serial: ++this.serial, from, returnAddress, slot, isInterrupt };
    if (this.frames.push(frame) > MOST_FRAMES) this.frames.splice(0, MOST_FRAMES / 2);
    if (isInterrupt) this.interrupt ??= frame;
  }

  returned(slot: number, to: number): void {
    if (this.top?.returnAddress === to) {
      this.leave(slot);
      return;
    }
    while (this.top && this.top.slot < slot) this.leave(slot);
    if (this.top?.slot === slot) this.leave(slot);
    else this.lastReturn = { slot, serial: 0 };
  }

  /** PCHL is a return if it goes back to the caller. */
  jumpedIndirectly(stackPointer: number, to: number): void {
    const { top } = this;
    if (!top) return;
    const skipped = to - top.returnAddress;
    if (skipped === 0 || (skipped > 0 && skipped <= LONGEST_INLINE_DATA && stackPointer > top.slot))
      this.leave(top.slot);
  }

  /** Interrupts are enabled: a handler that has left its frame behind is over. */
  enabledInterrupts(stackPointer: number): void {
    if (this.interrupt && stackPointer > this.interrupt.slot) this.interrupt = undefined;
  }

  clear(): void {
    this.frames = [];
    this.interrupt = undefined;
  }

  private leave(slot: number): void {
    const frame = this.frames.pop();
    if (frame === this.interrupt) this.interrupt = undefined;
    this.lastReturn = { slot, serial: frame?.serial ?? 0 };
  }
}
