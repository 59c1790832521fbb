/** The arguments that functions take, and those of the statements that take a plain list. */
import type { ValueKind } from "./tree.js";

/** A letter for each argument: n for a number, s for a string, and x for either. */
export type Form = string;

export const KIND_OF_LETTER: Readonly<Record<string, ValueKind | undefined>> = { n: "number", s: "string" };

function all(names: string, ...forms: Form[]): [string, Form[]][] {
  return names.split(" ").map((name) => [name, forms]);
}

/** A function whose name ends in $ gives a string. Those that take `""` have no brackets. */
export const FUNCTIONS: ReadonlyMap<string, readonly Form[]> = new Map([
  ...all("SGN INT ABS INP SQR RND LOG EXP COS SIN TAN ATN PEEK EOF CINT CSNG CDBL FIX STR$ CHR$ SPACE$", "n"),
  ...all("FRE POS LPOS", "x"),
  ...all("LEN VAL ASC", "s"),
  ...all("LEFT$ RIGHT$", "sn"),
  ...all("MID$", "sn", "snn"),
  ...all("STRING$", "nx"),
  ...all("INSTR", "ss", "nss"),
  ...all("ERL ERR INKEY$ CSRLIN HIMEM TIME$ DATE$ DAY$", ""),
]);

export const LIST_STATEMENTS: ReadonlyMap<string, readonly Form[]> = new Map([
  ...all("END STOP RETURN NEW FILES CLS BEEP LCOPY", ""),
  ...all("ERROR POWER", "n"),
  ...all("POKE OUT SOUND", "nn"),
  ...all("CLEAR", "", "n", "nn"),
  ...all("KILL MERGE", "s"),
  ...all("IPL", "", "s"),
  ...all("KEY", "ns"),
  ...all("SAVEM CSAVEM", "snn", "snnn"),
  ...all("LOADM RUNM", "s"),
  ...all("CLOADM CLOAD?", "", "s"),
]);

/** Words that a disk or video unit gives a meaning, and a syntax of its own. */
export const UNIT_FUNCTIONS: readonly string[] = ["DSKI$", "LOC", "LOF"];
export const UNIT_STATEMENTS: readonly string[] = ["WIDTH", "DSKO$", "LFILES"];
