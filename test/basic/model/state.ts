/** All that a running program can change. */
import type { Decimal } from "../numbers/decimal.js";
import { Cursor, type Line, type Place } from "./cursor.js";
import { Unspecified } from "./errors.js";
import { Files } from "./files.js";
import { Printer } from "./printer.js";
import type { Value } from "./values.js";
import { type Cell, Variables } from "./variables.js";

const RANDOM_SEED = 40649651372358n;

/** An open FOR, or without `loop` a GOSUB. */
export interface Frame {
  /** Where NEXT or RETURN goes on. */
  readonly place: Place;
  readonly loop?: { readonly counter: Cell; readonly limit: Decimal; readonly step: Decimal };
}

export class State {
  readonly cursor: Cursor;
  readonly printer = new Printer();
  readonly files = new Files();
  variables = new Variables();
  frames: Frame[] = [];
  random = RANDOM_SEED;
  stringSpace = 256;
  /** After the item that READ took last. */
  dataPlace: Place | undefined;
  handler: Place | undefined;
  /** The start of the statement that failed, while the program is in the handler. */
  failedAt: Place | undefined;
  lastError = { code: 0, line: 0 };
  /** The variable that the latest value is, if it is not a result of something. */
  source: Cell | undefined;
  /** The bytes of the strings that the present statement has made. */
  temporaryBytes = 0;

  constructor(readonly lines: readonly Line[]) {
    this.cursor = new Cursor(lines);
  }

  reset(): void {
    this.files.closeAll();
    this.variables = new Variables();
    this.frames = [];
    this.random = RANDOM_SEED;
    this.dataPlace = this.handler = this.failedAt = undefined;
  }

  /** The model does not follow string space to the byte, so it gives up when that may be short. */
  noteResult(value: Value): Value {
    this.source = undefined;
    if (typeof value !== "string") return value;
    this.temporaryBytes += value.length;
    if (this.variables.stringBytes() + this.temporaryBytes > this.stringSpace) throw new Unspecified("string space");
    return value;
  }
}
