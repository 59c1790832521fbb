/** What a machine is doing, read from the processor and from RAM that every ROM keeps. */
import { LAST_LINE_NUMBER } from "../../basic/program.js";
import { readWord } from "../../basic/words.js";
import type { Board } from "../board/board.js";
import { hex } from "../common/bytes.js";
import { ALL_MASKED, REGISTER } from "../cpu/state.js";
import type { Model } from "./model.js";
import { cursorPosition, rowText, trimRow } from "./screen.js";

export type Status =
  | { kind: "off" | "menu" | "prompt" }
  /** At a HLT that no interrupt can end. */
  | { kind: "halted"; address: number }
  /** At the prompt, just below `message`: `?SN Error in 10` or `Break in 10`. */
  | { kind: "stopped"; message: string }
  /** In BASIC; without a line for a direct statement. */
  | { kind: "running"; line: number | undefined }
  /** A line of a program waits for a key. */
  | { kind: "waiting"; line: number }
  /** In TEXT or the like, or in machine code that the menu has started. */
  | { kind: "application"; isWaiting: boolean };

const WAITING = 0xff;
/** With the scroll lock on, Ok may be printed over the start of the message. */
const STOP_MESSAGE = /^(?:(?:\?..|Ok.) Error|Break) in \d+/;

/** The line of a BASIC program that runs, if one does. */
export function currentLine({ addresses, isOpaque }: Model, memory: Uint8Array): number | undefined {
  const line = readWord(memory, addresses.CURRENT_LINE);
  return line <= LAST_LINE_NUMBER && !isOpaque ? line : undefined;
}

/** The message with which BASIC has stopped a program, if `row` has one. */
export function stopMessage(row: string): string | undefined {
  return row.match(STOP_MESSAGE)?.[0].replace(/^Ok./, "?..");
}

function waitsForKey({ cpu: { memory, state } }: Board, { addresses }: Model): boolean {
  // An image of the free ROM that lacks the flag sleeps with its cursor on.
  const sleeps = state.halted && addresses.CURSOR_ON !== undefined && memory[addresses.CURSOR_ON] !== 0;
  return sleeps || memory[addresses.WAITING_FOR_KEY] === WAITING;
}

export function readStatus(board: Board, model: Model): Status {
  if (!board.isOn) return { kind: "off" };
  const { memory, state, registers } = board.cpu;
  const pc = registers[REGISTER.PC];
  if (state.halted && (!state.interruptsEnabled || state.masks === ALL_MASKED))
    return { kind: "halted", address: pc - 1 };
  if (model.isOpaque) return { kind: "application", isWaiting: false };
  const isInUserCode = pc >= board.ramStart && pc < model.addresses.MAXRAM;
  const text = (row: number): string => rowText(model, memory, row);
  if (!isInUserCode && model.isAtMenu(memory, text)) return { kind: "menu" };

  const line = currentLine(model, memory);
  const isWaiting = waitsForKey(board, model);
  if (line !== undefined) return isWaiting ? { kind: "waiting", line } : { kind: "running", line };
  const { row } = cursorPosition(model, memory);
  const isBelowOk = row >= 1 && trimRow(text(row - 1)) === "Ok";
  if (model.isInApplication(memory, isBelowOk, text)) return { kind: "application", isWaiting };
  if (!isWaiting) return { kind: "running", line };
  const message = isBelowOk && row >= 2 ? stopMessage(text(row - 2)) : undefined;
  return message === undefined ? { kind: "prompt" } : { kind: "stopped", message };
}

export function isAtPrompt({ kind }: Status): boolean {
  return kind === "prompt" || kind === "stopped";
}

/** Whether nothing runs, so that only the user can make anything happen. */
export function isAtRest(status: Status): boolean {
  return isAtPrompt(status) || status.kind === "menu" || status.kind === "off" || status.kind === "halted";
}

export function isWaitingForKey(status: Status): boolean {
  if (status.kind === "application") return status.isWaiting;
  return isAtPrompt(status) || status.kind === "menu" || status.kind === "waiting";
}

/** What has become of a program that was started. */
export function describeStatus(status: Status): string {
  switch (status.kind) {
    case "off":
      return "the machine has turned itself off";
    case "halted":
      return `the processor has halted for good: HLT at ${hex(status.address)} (${status.address}), with interrupts off`;
    case "menu":
      return "the program has ended: the machine is back at the menu";
    case "prompt":
      return "the program has ended: BASIC is back at its prompt";
    case "stopped":
      return `the program has stopped: ${status.message}`;
    case "waiting":
      return `the program has not ended: it is in line ${status.line}, and waits for a key`;
    case "running":
      return `the program has not ended${status.line === undefined ? "" : `: it is in line ${status.line}`}`;
    case "application":
      return `an application or machine code ${status.isWaiting ? "waits for a key" : "is running"}`;
  }
}
