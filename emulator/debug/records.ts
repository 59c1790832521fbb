/** What the debugger remembers of the run: the last instructions and statements, and where the time went. */
import { readWord } from "../../basic/words.js";
import { REGISTER } from "../cpu/state.js";
import type { Statement } from "./basic-tracker.js";

export const TRACE_LENGTH = 0x10000;
const REGISTER_COUNT = REGISTER.PC + 1;
/** The registers, the opcode and the word after it. */
const ENTRY_SIZE = REGISTER_COUNT + 2;

export interface TracedInstruction {
  /** As they were before it. */
  readonly registers: Uint16Array;
  readonly code: Uint8Array;
}

export class Trace {
  /** How many instructions have been noted. */
  count = 0;
  private oldest = 0;
  private readonly ring = new Uint16Array(TRACE_LENGTH * ENTRY_SIZE);
  private statements: Statement[] = [];

  noteInstruction(registers: Uint16Array, memory: Uint8Array): void {
    const { ring } = this;
    const at = (this.count++ % TRACE_LENGTH) * ENTRY_SIZE;
    for (let index = 0; index < REGISTER_COUNT; index++) ring[at + index] = registers[index];
    ring[at + REGISTER_COUNT] = memory[registers[REGISTER.PC]];
    ring[at + REGISTER_COUNT + 1] = readWord(memory, registers[REGISTER.PC] + 1);
  }

  noteStatement(statement: Statement): void {
    if (this.statements.push(statement) === 2 * TRACE_LENGTH) this.statements.splice(0, TRACE_LENGTH);
  }

  /** Forgets the instructions since `count` had this value. */
  rewind(count: number): void {
    this.oldest = Math.max(this.oldest, this.count - TRACE_LENGTH);
    this.count = Math.max(count, this.oldest);
  }

  lastInstructions(most: number): TracedInstruction[] {
    const length = Math.min(most, this.count - this.oldest, TRACE_LENGTH);
    return Array.from({ length }, (_, index) => {
      const at = ((this.count - length + index) % TRACE_LENGTH) * ENTRY_SIZE;
      const [opcode, operand] = this.ring.subarray(at + REGISTER_COUNT);
      return {
        registers: this.ring.slice(at, at + REGISTER_COUNT),
        code: Uint8Array.of(opcode, operand, operand >> 8),
      };
    });
  }

  lastStatements(most: number): Statement[] {
    return this.statements.slice(-most);
  }

  clear(): void {
    this.oldest = this.count;
    this.statements = [];
  }
}

export class Profile {
  /** T-states, by address and by BASIC's line number. */
  readonly addressTimes = new Float64Array(0x10000);
  readonly lineTimes = new Float64Array(0x10000);
  /** How often each line was begun. */
  readonly lineRuns = new Float64Array(0x10000);

  clear(): void {
    for (const counts of [this.addressTimes, this.lineTimes, this.lineRuns]) counts.fill(0);
  }
}
