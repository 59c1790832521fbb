/** Intel HEX. The start address travels in the end record, as it did for 8-bit processors. */
import { hexDigits } from "../common/bytes.js";
import { MEMORY_SIZE } from "./program.js";
import { type Code, chunks, type Segment } from "./segments.js";
import { Mistake, Problems } from "./source.js";

const RECORD = { DATA: 0, END: 1, SEGMENT: 2, SEGMENT_START: 3, UPPER_ADDRESS: 4, LINEAR_START: 5 } as const;
const BYTES_IN_A_RECORD = 16;
/** The length, the address and the type. */
const HEADER_SIZE = 4;

const sumOf = (bytes: readonly number[]): number => bytes.reduce((sum, byte) => sum + byte, 0) & 0xff;

function record(type: number, address: number, data: Iterable<number> = []): string {
  const bytes = [[...data].length, address >> 8, address & 0xff, type, ...data];
  return `:${[...bytes, -sumOf(bytes) & 0xff].map((byte) => hexDigits(byte, 2)).join("")}\r\n`;
}

export function writeIntelHex({ segments, start = 0 }: Code): string {
  const pieces = segments.flatMap((segment) => [...chunks(segment, BYTES_IN_A_RECORD)]);
  return pieces.map(({ address, bytes }) => record(RECORD.DATA, address, bytes)).join("") + record(RECORD.END, start);
}

function readRecord(line: string): { type: number; address: number; data: number[] } {
  if (!/^:[\da-f]{10,520}$/i.test(line) || line.length % 2 === 0) throw new Mistake("this is no record of Intel HEX");
  const bytes = (line.slice(1).match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  const data = bytes.slice(HEADER_SIZE, -1);
  if (data.length !== bytes[0]) throw new Mistake(`the record has ${data.length} bytes, not ${bytes[0]}`, 2);
  if (sumOf(bytes) !== 0) throw new Mistake("the checksum is wrong", line.length - 1);
  return { type: bytes[3], address: (bytes[1] << 8) | bytes[2], data };
}

/** Throws an `AssemblyError` for damaged records. Where records overlap, the later one holds. */
export function readIntelHex(file: string, text: string): Code {
  const problems = new Problems();
  const memory = new Int16Array(MEMORY_SIZE + 1).fill(-1);
  let start = 0;
  let hasEnded = false;
  const lines = text.trimEnd().split(/\r\n?|\n/);
  for (const [order, line] of lines.entries()) {
    if (hasEnded || line.trim() === "") continue;
    problems.attempt({ file, line: order + 1, column: 1, order }, () => {
      const { type, address, data } = readRecord(line.trim());
      const isBase = type === RECORD.SEGMENT || type === RECORD.UPPER_ADDRESS;
      if (type > RECORD.LINEAR_START) throw new Mistake(`there is no record of type ${type}`, 8);
      if ((isBase && data.some(Boolean)) || address + data.length > MEMORY_SIZE) {
        throw new Mistake("the record reaches past FFFFh", 4);
      }
      hasEnded = type === RECORD.END || (type === RECORD.DATA && data.length === 0);
      if (hasEnded) start ||= address;
      else if (type === RECORD.DATA) memory.set(data, address);
      else if (!isBase) start = (data[2] << 8) | data[3];
    });
  }
  problems.throwIfAny();
  if (!hasEnded) {
    const place = { file, line: lines.length, column: 1, order: lines.length };
    problems.giveUp(place, "there is no end record (:00000001FF), so the file may be cut short");
  }

  const segments: Segment[] = [];
  for (let address = 0; address < MEMORY_SIZE; address++) {
    const end = memory.indexOf(-1, address);
    if (end > address) segments.push({ address, bytes: Uint8Array.from(memory.subarray(address, end)) });
    address = end;
  }
  return { segments, start: start || undefined };
}
