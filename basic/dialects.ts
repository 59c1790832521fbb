/** What differs between the family's two BASICs for a host that moves or lists a program. */
import { listLine } from "./lister.js";
import { decodeN82, listN82 } from "./n82/program.js";
import { decodeProgram, type ProgramLine } from "./program.js";

/** The PC-8201A's. Where a dialect is missing, the Model 100's is meant. */
export type Dialect = "N82";

interface Reader {
  decode(bytes: Uint8Array): { lines: ProgramLine[]; end: number };
  list(line: ProgramLine): string;
}

export function readerOf(dialect: Dialect | undefined): Reader {
  return dialect ? { decode: decodeN82, list: listN82 } : { decode: decodeProgram, list: listLine };
}
