/** What the CPU has done at each address of the ROM, worked out from the jumps that it reports. */
import { ROM_SIZE } from "../../emulator/board/board.js";
import { INSTRUCTIONS } from "../../emulator/cpu/instructions.js";

/** The ways in which an instruction has ended, as bits. With neither, it has not run. */
export const WENT = { ON: 1, AWAY: 2 } as const;

export class Trace {
  /** By the address at which a straight run began, the furthest address that it got to. */
  private readonly reach = new Uint16Array(ROM_SIZE);
  private readonly ways = new Uint8Array(ROM_SIZE);

  constructor(private readonly image: Uint8Array) {}

  /** Each instruction from `start` up to, but not including, `end` went on to the next. */
  noteRun(start: number, end: number): void {
    if (end < ROM_SIZE && start < end && end > this.reach[start]) this.reach[start] = end;
  }

  noteJump(origin: number): void {
    if (origin < ROM_SIZE) this.ways[origin] = WENT.AWAY;
  }

  /** The `WENT` bits of each address, since the last call. */
  take(): Uint8Array {
    const { image, reach } = this;
    const ways = this.ways.slice();
    for (let start = 0; start < ROM_SIZE; start++) {
      for (let at = start; at < reach[start]; at += 1 + INSTRUCTIONS[image[at]].immediateBytes) ways[at] |= WENT.ON;
    }
    reach.fill(0);
    this.ways.fill(0);
    return ways;
  }
}
