/**
 * Follows BASIC from statement to statement on any ROM, by what is documented: the line number in RAM and the
 * program's text. The code that is first to read the first byte of the current line is the interpreter's statement
 * loop, and a statement begins whenever that code reads a line's first byte or one after a colon.
 */

import { SYSTEM_RAM } from "../../basic/addresses.js";
import { DIRECT_MODE, LINE_HEADER } from "../../basic/program.js";
import { tokenOf } from "../../basic/tokens.js";
import { InputError } from "../common/input-error.js";
import { REGISTER } from "../cpu/state.js";
import { isLikeModel100 } from "../machine/family.js";
import type { Machine } from "../machine/machine.js";
import type { CallStack } from "./call-stack.js";

const COLON = 0x3a;
const SPACE = 0x20;
/** The colons that are stored before ELSE and an apostrophe start nothing that runs, nor does an empty statement. */
const NO_STATEMENT = [0, COLON, tokenOf("ELSE"), tokenOf("REM")];
/** An open GOSUB takes less of the stack than this, and an open FOR, which holds two values, more. */
const SMALLEST_LOOP = 16;

export interface Statement {
  readonly line: number;
  /** Of its first byte, or of a blank before that. */
  readonly address: number;
  readonly startsLine: boolean;
  /** It is empty or a remark, and counts only because it starts its line. */
  readonly isIdle: boolean;
}

/** Of the other machines' interpreters, too little is documented. */
export function checkBasicIsKnown(machine: Machine): void {
  if (!isLikeModel100(machine.model))
    throw new InputError(`on the ${machine.model.name}, only machine code can be debugged, not BASIC`);
}

export class BasicTracker {
  /** The statement that is running, or was the last to. */
  statement: Statement | undefined;
  /** How many have begun. */
  count = 0;
  /** The statements that called the subroutines that are open, the innermost last. */
  readonly callers: (Statement & { readonly depth: number })[] = [];
  /** Where the statement loop reads, as against the searches for DATA or ELSE. */
  private loopSite: number | undefined;
  private depth = 0;

  constructor(
    private readonly machine: Machine,
    private readonly calls: CallStack,
  ) {}

  /** To be called before an instruction reads a byte. Returns the statement that this begins, if any. */
  noteRead(address: number): Statement | undefined {
    const { machine } = this;
    const { memory } = machine;
    if (!isLikeModel100(machine.model)) return undefined;
    if (address >= machine.readWord(SYSTEM_RAM.TEXT_FILES) || address <= machine.readWord(SYSTEM_RAM.PROGRAM_START))
      return undefined;
    const line = machine.readWord(SYSTEM_RAM.CURRENT_LINE);
    const startsLine = memory[address - LINE_HEADER - 1] === 0 && machine.readWord(address - 2) === line;
    if (line === DIRECT_MODE || (!startsLine && memory[address - 1] !== COLON)) return undefined;

    const { registers } = machine.board.cpu;
    const site = this.siteOf(registers[REGISTER.PC], registers[REGISTER.SP]);
    if (startsLine) this.loopSite ??= site;
    if (site !== this.loopSite) return undefined;

    let first = address;
    while (memory[first] === SPACE) first++;
    const isIdle = NO_STATEMENT.includes(memory[first]);
    if (isIdle && !startsLine) return undefined;
    this.followStack(machine.readWord(SYSTEM_RAM.STACK_TOP) - registers[REGISTER.SP]);
    this.count++;
    this.statement = { line, address, startsLine, isIdle };
    return this.statement;
  }

  clear(): void {
    this.statement = undefined;
    this.callers.length = 0;
  }

  /** A routine that many use, such as RST 2, is told apart by its caller. */
  private siteOf(pc: number, sp: number): number {
    const { top } = this.calls;
    return top?.slot === sp && top.returnAddress === this.machine.readWord(sp) ? top.returnAddress : pc;
  }

  private followStack(depth: number): void {
    const { callers, statement } = this;
    while (callers.length > 0 && callers[callers.length - 1].depth > depth) callers.pop();
    const growth = depth - this.depth;
    if (statement && growth > 0 && growth < SMALLEST_LOOP) callers.push({ ...statement, depth });
    this.depth = depth;
  }
}
