/** The numbers of the Tandy Portable Disk Drive's protocol. */
import { InputError } from "../../common/input-error.js";

/** Two of these start a request. */
export const PREAMBLE = 0x5a;
export const BLOCK_SIZE = 128;
export const LARGEST_FILE = 65_534;

export const REQUEST = {
  DIRECTORY: 0x00,
  OPEN: 0x01,
  CLOSE: 0x02,
  READ: 0x03,
  WRITE: 0x04,
  DELETE: 0x05,
  FORMAT: 0x06,
  STATUS: 0x07,
  FDC_MODE: 0x08,
  RENAME: 0x0d,
} as const;

export const REPLY = { DATA: 0x10, ENTRY: 0x11, RESULT: 0x12 } as const;
export const DIRECTORY_ACTION = { CHOOSE: 0, FIRST: 1, NEXT: 2 } as const;
export const OPEN_MODE = { NEW: 1, APPEND: 2, READ: 3 } as const;

export const RESULT = {
  DONE: 0x00,
  NO_FILE: 0x10,
  FILE_EXISTS: 0x11,
  OUT_OF_SEQUENCE: 0x30,
  BAD_PARAMETER: 0x36,
  WRONG_MODE: 0x37,
  END_OF_FILE: 0x3f,
  BAD_DATA: 0x49,
  PROTECTED: 0x50,
  DISK_FULL: 0x61,
  TOO_LONG: 0x6e,
  NO_DISK: 0x70,
  DISK_CHANGED: 0x71,
} as const;

/** A request that fails. The client is given `result`; the message, if there is one, is worth telling the user. */
export class DiskError extends InputError {
  constructor(
    readonly result: number,
    message: string = "",
  ) {
    super(message);
  }
}

export function checksum(bytes: readonly number[]): number {
  return ~bytes.reduce((sum, byte) => sum + byte, 0) & 0xff;
}

/** A reply, or what follows a request's preamble. */
export function frame(type: number, data: Iterable<number>): number[] {
  const bytes = [...data];
  const summed = [type, bytes.length, ...bytes];
  return [...summed, checksum(summed)];
}

export function resultFrame(result: number): number[] {
  return frame(REPLY.RESULT, [result]);
}
