/** Machine code as text, for commands and for the screen. */

import { textOf } from "../../basic/tokenizer.js";
import { readWord } from "../../basic/words.js";
import { disassemble } from "../asm/disassemble.js";
import { MEMORY_SIZE } from "../asm/program.js";
import { chunks } from "../asm/segments.js";
import { hexBytes, hexDigits } from "../common/bytes.js";
import { INSTRUCTIONS } from "../cpu/instructions.js";
import { REGISTER } from "../cpu/state.js";
import type { Machine } from "../machine/machine.js";
import { pairAt } from "./access.js";
import type { Debugger } from "./debugger.js";
import { FLAGS } from "./expressions.js";

const { A, F, B, D, H, SP, PC } = REGISTER;
const LONGEST_INSTRUCTION = 3;
const INSTRUCTION_WIDTH = 25;
const STACK_WORDS = 6;

/** A line of a program. */
export interface Row {
  readonly text: string;
  readonly isCurrent?: boolean;
  readonly hasBreakpoint?: boolean;
  /** The part of the text that is about to run. */
  readonly span?: readonly [start: number, end: number];
}

export function plain({ text, isCurrent, hasBreakpoint }: Row): string {
  return `${hasBreakpoint ? "*" : " "}${isCurrent ? ">" : " "} ${text}`.trimEnd();
}

function flagText(flags: number): string {
  return Object.entries(FLAGS)
    .map(([name, mask]) => (flags & mask ? name : "-".repeat(name.length)))
    .join(" ");
}

function pairText(registers: Uint16Array): string {
  const pairs = Object.entries({ BC: B, DE: D, HL: H });
  return pairs.map(([name, high]) => `${name}=${hexDigits(pairAt(registers, high), 4)}`).join("  ");
}

export function registerRows({ machine, sp, pc }: Debugger): string[] {
  const { registers, state } = machine.board.cpu;
  const stack = Array.from({ length: STACK_WORDS }, (_, index) =>
    hexDigits(readWord(machine.memory, sp + 2 * index), 4),
  );
  return [
    `A=${hexDigits(registers[A], 2)}  ${pairText(registers)}`,
    `F=${hexDigits(registers[F], 2)}  ${flagText(registers[F])}  ${state.interruptsEnabled ? "EI" : "DI"}${state.halted ? " HLT" : ""}`,
    `PC=${hexDigits(pc, 4)}  SP=${hexDigits(sp, 4)}  T=${state.time}`,
    `stack ${stack.join(" ")}`,
  ];
}

export function memoryRows(memory: Uint8Array, address: number, length: number, perRow: number): string[] {
  const rows = chunks({ address, bytes: memory.subarray(address, address + length) }, perRow);
  return Array.from(rows, ({ address: start, bytes }) => {
    const letters = textOf(bytes).replace(/[^ -~]/g, ".");
    return `${hexDigits(start, 4)} ${hexBytes(bytes).padEnd(3 * perRow)}${letters}`;
  });
}

/** What the source says is data is passed over as such, unless it is about to run. */
function dataSize({ names, pc }: Debugger, address: number): number | undefined {
  const spot = names.spotAt(address);
  return spot && !spot.isCode && (pc < address || pc >= address + spot.size) ? spot.size : undefined;
}

function sizeAt(session: Debugger, address: number): number {
  return dataSize(session, address) ?? 1 + INSTRUCTIONS[session.machine.memory[address]].immediateBytes;
}

/** Up to `count` instructions before `address`. Code cannot be read backwards, so this tries starts until one fits. */
export function addressBefore(session: Debugger, address: number, count: number): number {
  const isKnown = (at: number): boolean => session.names.spotAt(at) !== undefined;
  for (let start = Math.max(0, address - count * LONGEST_INSTRUCTION); start < address; start++) {
    if (isKnown(address) && !isKnown(start)) continue;
    const starts: number[] = [];
    let at = start;
    for (; at < address; at += sizeAt(session, at)) starts.push(at);
    if (at === address) return starts[Math.max(0, starts.length - count)];
  }
  return address;
}

export function instructionRow(session: Debugger, address: number): Row {
  const { machine, names, breakpoints, pc } = session;
  const size = sizeAt(session, address);
  const isData = dataSize(session, address) !== undefined;
  const { text } = disassemble(machine.memory, address, (operand) => names.nameOf(operand));
  const bytes = hexBytes(machine.memory.subarray(address, address + Math.min(size, LONGEST_INSTRUCTION)));
  const spot = names.spotAt(address);
  const instruction = isData ? (size > LONGEST_INSTRUCTION ? "..." : "") : text;
  const source = spot ? `${`${spot.line}`.padStart(4)} ${spot.text.replace(/\s+/g, " ").trim()}` : "";
  return {
    text: `${hexDigits(address, 4)}  ${bytes.padEnd(10)}${instruction.padEnd(INSTRUCTION_WIDTH)}${source}`,
    isCurrent: address === pc,
    hasBreakpoint: breakpoints.marks.execute[address] !== 0,
  };
}

/** At most `count` rows from `start` up to `end`, labels included. */
export function codeRows(session: Debugger, start: number, count: number, end = MEMORY_SIZE): Row[] {
  const { names, pc } = session;
  const rows: Row[] = [];
  for (let address = start; rows.length < count && address < end; ) {
    const label = names.labelAt(address);
    const isInSource = label !== undefined && names.spotAt(address)?.text.trimStart().startsWith(label);
    if (label !== undefined && !isInSource) rows.push({ text: `${label}:` });
    rows.push(instructionRow(session, address));
    const next = address + sizeAt(session, address);
    // Code may jump into the middle of an instruction.
    address = address < pc && pc < next ? pc : next;
  }
  return rows.slice(0, count);
}

export function callRows({ calls, names, pc, sp }: Debugger): string[] {
  const callers = calls
    .live(sp)
    .map(({ from, isInterrupt }) => `${isInterrupt ? "interrupting" : "called from"} ${names.describe(from)}`);
  return [`at ${names.describe(pc)}`, ...callers];
}

export function traceRows({ trace, names }: Debugger, count: number): string[] {
  return trace.lastInstructions(count).map(({ registers, code }) => {
    const { text } = disassemble(code, 0, (operand) => names.nameOf(operand));
    const state = `A=${hexDigits(registers[A], 2)} F=${hexDigits(registers[F], 2)} ${pairText(registers)} SP=${hexDigits(registers[SP], 4)}`;
    return `${hexDigits(registers[PC], 4)} ${text.padEnd(INSTRUCTION_WIDTH)} ${state.replaceAll("  ", " ")}`;
  });
}

/** The costliest first, under a heading. */
export function profileRows(
  machine: Machine,
  heading: string,
  times: readonly (readonly [what: string, tStates: number])[],
  most: number,
): string[] {
  const total = times.reduce((sum, [, time]) => sum + time, 0);
  if (total === 0) return ["Nothing has run yet."];
  const row = (time: string, share: string, what: string): string =>
    `${time.padStart(10)} ${share.padStart(6)}  ${what}`;
  const costliest = [...times].sort(([, a], [, b]) => b - a).slice(0, most);
  const milliseconds = (time: number): string => (1000 * machine.seconds(time)).toFixed(2);
  return [
    row("ms", "share", heading),
    ...costliest.map(([what, time]) => row(milliseconds(time), `${((100 * time) / total).toFixed(1)}%`, what)),
    row(milliseconds(total), "", "in all"),
  ];
}

export function codeProfileRows({ machine, profile, names }: Debugger, most: number): string[] {
  const times = new Map<string, number>();
  for (const [address, time] of profile.addressTimes.entries()) {
    if (time === 0) continue;
    const place = names.labelBefore(address, { local: false })?.name ?? `${hexDigits(address >> 8, 2)}xxh`;
    times.set(place, (times.get(place) ?? 0) + time);
  }
  return profileRows(machine, "routine", [...times], most);
}
