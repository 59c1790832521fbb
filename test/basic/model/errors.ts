/** How the model stops short. */

const FIRST_FILE_ERROR = 50;
const LANGUAGE_ERRORS = "NF SN RG OD FC OV OM UL BS DD /0 ID TM OS LS ST CN IO NR RW UE MO".split(" ");
const FILE_ERRORS = "IE BN FF AO EF NM DS FL CF".split(" ");

export const errorName = (code: number): string =>
  LANGUAGE_ERRORS[code - 1] ?? FILE_ERRORS[code - FIRST_FILE_ERROR] ?? "UE";

export const errorCode = (name: string): number =>
  LANGUAGE_ERRORS.indexOf(name) + 1 || FILE_ERRORS.indexOf(name) + FIRST_FILE_ERROR;

/** An error of BASIC. It has a line only if that is not the line being run. */
export class BasicError {
  constructor(
    readonly code: number,
    readonly line?: number,
  ) {}
}

export function raise(name: string, line?: number): never {
  throw new BasicError(errorCode(name), line);
}

/** The program does something whose result the language leaves open, or which the model leaves out. */
export class Unspecified extends Error {}
