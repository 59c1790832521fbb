import { Board, type BoardOptions } from "../../../emulator/board/board.js";
import { RESULT_COUNT, RESULTS, romFor } from "./chip-programs.js";

/** A board that runs a few lines of 8085 code after the chip tests' prelude. */
export function boardFor(source: string, options: Partial<BoardOptions> = {}): Board {
  return new Board({ rom: romFor(source), ...options });
}

/** What the program has reported by the time it ends. */
export function resultsOf(board: Board, tStates = 5_000_000): number[] {
  const { memory } = board.cpu;
  board.runUntil(board.now + tStates);
  return [...memory.subarray(RESULTS, RESULTS + memory[RESULT_COUNT])];
}
