import { readWord, writeWord } from "../../../basic/words.js";
import type { Board } from "../../board/board.js";
import { crc32 } from "../../common/bytes.js";
import { ADDRESSES } from "../../cpu/state.js";
import { PC_8201_RAM } from "./sister-addresses.js";

/** The CRC-32 of the factory's image, and of the same with century 20. */
const FAULTY_IMAGES: readonly number[] = [0x30555035, 0x4c534662];
const WILL_RESUME = 0x9c0b;
const RESUME_STACK = 0xf9ae;

/**
 * Both known images of the PC-8201A leave a word too many on the stack when the power goes, so that what they resume
 * goes wrong. This drops the word while the machine is off, once.
 */
export function mendResume(board: Board): void {
  if (!FAULTY_IMAGES.includes(crc32(board.systemRom))) return;
  const within = (bank: Uint8Array, address: number): number => address - ADDRESSES + bank.length;
  const willResume = (bank: Uint8Array): boolean =>
    readWord(bank, within(bank, PC_8201_RAM.RESUME_MARK)) === WILL_RESUME;
  let last: { ticks: number; stack: number } | undefined;

  board.onPowerLost = () => {
    const { banks, shownBank } = board.chips.memory;
    // The ROM may have gone to the first bank, to note there which one it was in.
    const bank = [banks[shownBank] ?? banks[0], ...banks].find(willResume);
    if (!bank) return;
    const pointer = within(bank, RESUME_STACK);
    const ticks = board.cpu.state.rst75Count;
    const hasNotResumed = last?.ticks === ticks && last.stack === readWord(bank, pointer);
    if (hasNotResumed) return;
    last = { ticks, stack: readWord(bank, pointer) + 2 };
    writeWord(bank, pointer, last.stack);
  };
}
