/** A cassette recorder on the board's pins, and the tape format as the hardware's description gives it. */
import type { CassetteDeck } from "../../../emulator/board/peripherals.js";

const HALF_OF_ZERO = 1024;
const HALF_OF_ONE = 512;
const SILENCE = 100_000;
const LEADER = [...Array(512).fill(0x55), 0x7f];
const TRAILER = Array(20).fill(0);

export interface TapeBlock {
  type: number;
  body: number[];
}

/** The tape is the lengths of SOD's levels, in T-states of running motor, starting with a low one. */
export class TapeDeck implements CassetteDeck {
  motorIsOn = false;
  private startedAt = 0;
  private wound = 0;
  private index = 0;
  private levelStart = 0;

  constructor(readonly tape: number[] = []) {}

  private position(now: number): number {
    return this.wound + (this.motorIsOn ? now - this.startedAt : 0);
  }

  setMotor(on: boolean, now: number): void {
    this.wound = this.position(now);
    this.startedAt = now;
    this.motorIsOn = on;
  }

  record(_level: boolean, now: number): void {
    this.tape.push(this.position(now) - this.levelStart);
    this.levelStart = this.position(now);
  }

  /** Upside down, as a recorder plays it. */
  play(now: number): boolean {
    while (this.levelStart + this.tape[this.index] <= this.position(now)) this.levelStart += this.tape[this.index++];
    return this.index % 2 === 0;
  }
}

const bitsOf = (byte: number): string => byte.toString(2).padStart(8, "0");
const LEADER_BITS = LEADER.map(bitsOf).join("");
const checksum = (body: readonly number[]): number => -body.reduce((sum, byte) => sum + byte, 0) & 0xff;

export function encodeTape(blocks: readonly TapeBlock[], stretch = 1): number[] {
  return blocks.flatMap(({ type, body }) => {
    const bytes = [type, ...body, checksum(body), ...TRAILER];
    const bits = [...LEADER_BITS, ...bytes.flatMap((byte) => [...`0${bitsOf(byte)}`])];
    const halves = bits.flatMap((bit) => Array(2).fill(stretch * (bit === "1" ? HALF_OF_ONE : HALF_OF_ZERO)));
    halves[0] += SILENCE;
    return halves;
  });
}

export function decodeTape(tape: readonly number[]): TapeBlock[] {
  const highs = tape.filter((_, index) => index % 2 === 1);
  const bits = highs.map((length) => {
    if (Math.abs(length - HALF_OF_ONE) <= 12) return "1";
    if (Math.abs(length - HALF_OF_ZERO) <= 12) return "0";
    throw new Error(`A high half of ${length} T-states`);
  });
  const [before, ...blocks] = bits.join("").split(LEADER_BITS);
  if (before !== "") throw new Error("The tape does not start with a leader");
  return blocks.map((block) => {
    const [type, ...rest] = (block.match(/.{1,9}/g) ?? []).map((nine) => Number.parseInt(nine, 2));
    const body = rest.slice(0, -1 - TRAILER.length);
    if (`${rest.slice(body.length)}` !== `${[checksum(body), ...TRAILER]}`) throw new Error("A block ends wrongly");
    return { type, body };
  });
}
