/**
 * Follows BASIC from statement to statement on any ROM, by what is documented: the line number in RAM, the program's
 * text, and RST 2, with which an interpreter steps on to a statement's first byte.
 */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { tokenOf } from "../../basic/tokens.js";
import { REGISTER } from "../cpu/state.js";
import type { Machine } from "../host/machine.js";
import { pairAt } from "./access.js";

export const NEXT_CHAR_RESTART = 0x10;
export const DIRECT_MODE = 0xffff;

const COLON = 0x3a;
const SPACE = 0x20;
const LINE_HEADER = 4;
/** The colons that are stored before ELSE and an apostrophe start nothing that runs, nor does an empty statement. */
const NO_STATEMENT = [0, COLON, tokenOf("ELSE"), tokenOf("REM")];
/** An open GOSUB takes less of the stack than this, and an open FOR, which holds two values, more. */
const SMALLEST_LOOP = 16;

export interface Statement {
  readonly line: number;
  /** Of its first byte, or of a blank before that. */
  readonly address: number;
  readonly startsLine: boolean;
}

export class BasicTracker {
  /** The statement that is running, or was the last to. */
  statement: Statement | undefined;
  /** How many have begun. */
  count = 0;
  /** The statements that called the subroutines that are open, the innermost last. */
  readonly callers: (Statement & { readonly depth: number })[] = [];
  /** Where the interpreter's statement loop uses RST 2, as against its searches for DATA or ELSE. */
  private readonly loopSites = new Set<number>();
  private hasSetLine = false;
  private depth = 0;

  constructor(private readonly machine: Machine) {}

  noteLineWritten(): void {
    this.hasSetLine = true;
  }

  /** To be called as RST 2 is entered. Returns the statement that this begins, if any. */
  noteNextChar(): Statement | undefined {
    const { machine } = this;
    const { memory } = machine;
    const { registers } = machine.board.cpu;
    const line = machine.readWord(SYSTEM_RAM.CURRENT_LINE);
    const text = pairAt(registers, REGISTER.H);
    const isInProgram =
      text > machine.readWord(SYSTEM_RAM.PROGRAM_START) && text < machine.readWord(SYSTEM_RAM.TEXT_FILES);
    if (line === DIRECT_MODE || !isInProgram) return undefined;
    const startsLine = memory[text - LINE_HEADER] === 0 && machine.readWord(text - 1) === line;
    if (!startsLine && memory[text] !== COLON) return undefined;

    // Nothing is searched for between setting the line number and starting a statement.
    const site = machine.readWord(registers[REGISTER.SP]);
    if (this.hasSetLine) this.loopSites.add(site);
    this.hasSetLine = false;
    if (!this.loopSites.has(site)) return undefined;

    let first = text + 1;
    while (memory[first] === SPACE) first++;
    if (!startsLine && NO_STATEMENT.includes(memory[first])) return undefined;
    this.followStack(machine.readWord(SYSTEM_RAM.STACK_TOP) - registers[REGISTER.SP]);
    this.count++;
    this.statement = { line, address: text + 1, startsLine };
    return this.statement;
  }

  clear(): void {
    this.statement = undefined;
    this.callers.length = 0;
  }

  private followStack(depth: number): void {
    const { callers, statement } = this;
    while (callers.length > 0 && callers[callers.length - 1].depth > depth) callers.pop();
    const growth = depth - this.depth;
    if (statement && growth > 0 && growth < SMALLEST_LOOP) callers.push({ ...statement, depth });
    this.depth = depth;
  }
}
