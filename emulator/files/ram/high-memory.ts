/** The top of user memory: the stack, string space, the file blocks, and HIMEM above them. */

import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { readWord, writeWord } from "../../../basic/words.js";
import { stringSpace } from "../../machine/model.js";

const FILE_BLOCK_SIZE = 265;
const STACK_ROOM = 256;
const BASIC_STRING_SPACE = 256;

export function himem(ram: Uint8Array): number {
  return readWord(ram, SYSTEM_RAM.HIMEM);
}

/** The address at which the files have to end, so that BASIC can still start and has a stack. */
export function filesLimit(ram: Uint8Array): number {
  return readWord(ram, SYSTEM_RAM.STRINGS_TOP) - Math.max(stringSpace(ram), BASIC_STRING_SPACE) - STACK_ROOM;
}

/** The bytes that HIMEM, CLEAR and MAXFILES take beyond what they take in a new machine. */
export function reservedBytes(ram: Uint8Array): { aboveHimem: number; strings: number; fileBlocks: number } {
  return {
    aboveHimem: SYSTEM_RAM.MAXRAM - himem(ram),
    strings: stringSpace(ram) - BASIC_STRING_SPACE,
    fileBlocks: (ram[SYSTEM_RAM.MAX_FILES] - 1) * (FILE_BLOCK_SIZE + 2),
  };
}

/** Moves everything that hangs from HIMEM, but not what is on the stack: the machine has to be reset next. */
export function setHimem(ram: Uint8Array, address: number, maxFiles: number = ram[SYSTEM_RAM.MAX_FILES]): void {
  const blocks = maxFiles + 1;
  const table = address - blocks * (FILE_BLOCK_SIZE + 2);
  const stringsTop = table - 2;
  ram.fill(0, table, address);
  for (let i = 0; i < blocks; i++) writeWord(ram, table + 2 * i, table + 2 * blocks + i * FILE_BLOCK_SIZE);
  ram[SYSTEM_RAM.MAX_FILES] = maxFiles;
  writeWord(ram, SYSTEM_RAM.STACK_TOP, stringsTop - stringSpace(ram));
  writeWord(ram, SYSTEM_RAM.STRINGS_TOP, stringsTop);
  writeWord(ram, SYSTEM_RAM.FILE_BLOCKS, table);
  writeWord(ram, SYSTEM_RAM.HIMEM, address);
}
