/** The top of user memory: the stack, string space, the file blocks, and HIMEM above them. */

import { writeWord } from "../../../basic/words.js";
import { type Ram, stringSpace as stringSpaceIn } from "../../machine/model.js";
import { pointer, setPointer } from "./pointers.js";

const FILE_BLOCK_SIZE = 265;
const MOST_OPEN_FILES = 15;
const STACK_ROOM = 256;
const BASIC_STRING_SPACE = 256;

const stringSpace = ({ memory, model }: Ram): number => stringSpaceIn(memory, model.addresses);

/** BASIC's MAXFILES. Where its address is not known, the room that the file blocks take tells. */
export function maxFiles(ram: Ram): number {
  const { MAX_FILES } = ram.model.addresses;
  if (MAX_FILES !== undefined) return ram.memory[MAX_FILES];
  return Math.floor((himem(ram) - pointer(ram, "STRINGS_TOP")) / (FILE_BLOCK_SIZE + 2)) - 1;
}

export function himem(ram: Ram): number {
  return pointer(ram, "HIMEM");
}

/** The address at which the files have to end, so that BASIC can still start and has a stack. */
export function filesLimit(ram: Ram): number {
  return pointer(ram, "STRINGS_TOP") - Math.max(stringSpace(ram), BASIC_STRING_SPACE) - STACK_ROOM;
}

/** The bytes that HIMEM, CLEAR and MAXFILES take beyond what they take in a new machine. */
export function reservedBytes(ram: Ram): { aboveHimem: number; strings: number; fileBlocks: number } {
  return {
    aboveHimem: ram.model.addresses.MAXRAM - himem(ram),
    strings: stringSpace(ram) - BASIC_STRING_SPACE,
    fileBlocks: (maxFiles(ram) - 1) * (FILE_BLOCK_SIZE + 2),
  };
}

/** Whether this HIMEM and MAXFILES leave room for `size` more bytes of files. A crash may leave any values there. */
export function fitsAboveFiles(ram: Ram, address: number, files: number, size: number): boolean {
  const lowest = pointer(ram, "FREE_MEMORY") + size + (files + 1) * (FILE_BLOCK_SIZE + 2);
  return files >= 0 && files <= MOST_OPEN_FILES && address > lowest && address <= ram.model.addresses.MAXRAM;
}

/**
 * Moves everything that hangs from HIMEM, but not what is on the stack: the machine has to be reset next. Where the
 * file blocks are out of the host's reach, this only sets the pointers, and `changeAtMenu` has the ROM do the rest.
 */
export function setHimem(ram: Ram, address: number, files: number = maxFiles(ram)): void {
  const { memory } = ram;
  const blocks = files + 1;
  const table = address - blocks * (FILE_BLOCK_SIZE + 2);
  const stringsTop = table - 2;
  setPointer(ram, "STACK_TOP", stringsTop - stringSpace(ram));
  setPointer(ram, "STRINGS_TOP", stringsTop);
  setPointer(ram, "HIMEM", address);
  const { MAX_FILES } = ram.model.addresses;
  if (MAX_FILES === undefined) return;
  memory.fill(0, table, address);
  for (let i = 0; i < blocks; i++) writeWord(memory, table + 2 * i, table + 2 * blocks + i * FILE_BLOCK_SIZE);
  memory[MAX_FILES] = files;
  setPointer(ram, "FILE_BLOCKS", table);
}

/** Takes back what `setHimem` could not finish since `before`. Returns the BASIC commands that will do it instead. */
export function deferHimem(ram: Ram, before: Ram): string[] {
  if (ram.model.addresses.MAX_FILES !== undefined) return [];
  const commands = [
    ...(maxFiles(ram) === maxFiles(before) ? [] : [`MAXFILES=${maxFiles(ram)}`]),
    ...(himem(ram) === himem(before) ? [] : [`CLEAR ${BASIC_STRING_SPACE},${himem(ram)}`]),
  ];
  for (const name of ["STACK_TOP", "STRINGS_TOP", "HIMEM"] as const) setPointer(ram, name, pointer(before, name));
  return commands;
}
