/** The public library, described in docs/library.md. All that it exports stays, so it is small. */

import { inspect, types } from "node:util";
import { formatSeconds, InputError } from "./common/input-error.js";
import { attachDrive } from "./devices/disk/index.js";
import { exportText, findFile, importFile, type RamFile, readable, shownName } from "./files/index.js";
import { awaitMenu, filesOf } from "./files/ram/transfer.js";
import { keyboardOf } from "./input/keyboard.js";
import { parseKeys } from "./input/keys.js";
import { Machine, type MachineOptions, type MachineSnapshot, PACES } from "./machine/machine.js";
import { MODEL_IDS } from "./machine/model.js";
import { trimRow } from "./machine/screen.js";
import { complete, holds } from "./machine/tasks.js";
import { FolderStore } from "./node/folder-store.js";
import { lcdToPng } from "./node/png.js";
import { freeRom } from "./node/rom.js";
import { checkFreeRomFits, checkRam, identifyRom } from "./runtime/own-rom.js";
import { parseClock } from "./script/clock.js";
import { LONGEST_SECONDS } from "./script/directives.js";
import { hintFrom } from "./script/failure.js";
import { loadFile } from "./script/load-file.js";

const DEFAULT_TIMEOUT_SECONDS = 30;

export interface Model100Options {
  /** A system ROM in place of the free one: a Model 100's, or a sister machine's. */
  rom?: Uint8Array;
  /** The machine for that ROM, if it is not recognised. */
  model?: "m100" | "t102" | "t200" | "kc85" | "m10" | "pc8201";
  /** A 32K ROM for the option socket. */
  optionRom?: Uint8Array;
  /** The RAM fitted, in K: all that fits unless given. */
  ram?: 8 | 16 | 24 | 32;
  /** The banks of RAM in a PC-8201A or a Tandy 200: 1 unless given. */
  banks?: 1 | 2 | 3;
  /** Such as `1983-03-29 13:04:05`, or a date or a time alone. */
  clock?: string;
  /** With `period`, the free ROM's BASIC is as slow as the factory's. `fast` unless given. */
  pace?: "period" | "fast";
  /** A folder for a disk drive on the serial port: drive `0:`. The machine reads and changes the folder itself. */
  disk?: string;
}

declare const opaque: unique symbol;

/** A machine's whole state, for `restore` in the same process. It is not a format for files. */
export interface Snapshot {
  readonly [opaque]: never;
}

const snapshots = new WeakMap<Snapshot, { rom: Uint8Array; state: MachineSnapshot }>();

const isString = (value: unknown): value is string => typeof value === "string";
const isOneOf =
  (choices: readonly unknown[]) =>
  (value: unknown): boolean =>
    choices.includes(value);

/** For callers whom no compiler checks. */
function checkArgument(name: string, value: unknown, kind: string, isRight: (value: unknown) => boolean): void {
  if (!isRight(value))
    throw new TypeError(`${name} must be ${kind}, not ${inspect(value, { depth: -1, maxStringLength: 40 })}`);
}

function checkString(name: string, value: unknown): void {
  checkArgument(name, value, "a string", isString);
}

function toTStates(machine: Machine, seconds: number): number {
  if (typeof seconds === "number" && seconds >= 0 && seconds <= LONGEST_SECONDS) return machine.tStates(seconds);
  throw new RangeError(`${inspect(seconds)} is not a number of seconds from 0 to ${LONGEST_SECONDS}`);
}

function machineOptions({ rom, model, optionRom, ram, banks, pace = "fast" }: Model100Options): MachineOptions {
  if (rom !== undefined) checkArgument("rom", rom, "a Uint8Array", types.isUint8Array);
  if (optionRom !== undefined) checkArgument("optionRom", optionRom, "a Uint8Array", types.isUint8Array);
  if (model !== undefined) checkArgument("model", model, `one of ${MODEL_IDS.join(", ")}`, isOneOf(MODEL_IDS));
  checkArgument("pace", pace, '"period" or "fast"', isOneOf(PACES));
  try {
    if (!rom) checkFreeRomFits(model);
    const system = rom ? identifyRom("rom", rom, model) : { rom: freeRom().image };
    return checkRam({ ...system, optionRom, ramK: ram, banks, pace, isOwnRom: rom !== undefined });
  } catch (error) {
    throw error instanceof InputError ? new RangeError(error.message) : error;
  }
}

/** A headless machine. Its time passes only inside these calls, as fast as the host can go. */
export class Model100 {
  readonly #machine: Machine;

  /** A cold machine with no files, at its menu. */
  constructor({ clock, disk, ...hardware }: Model100Options = {}) {
    if (clock !== undefined) checkString("clock", clock);
    if (disk !== undefined) checkString("disk", disk);
    this.#machine = new Machine(machineOptions(hardware));
    if (disk !== undefined) attachDrive(this.#machine, new FolderStore(disk));
    awaitMenu(this.#machine);
    if (clock !== undefined) this.#machine.setClock({ ...this.#machine.clock, ...parseClock(clock) });
  }

  /** Adds a file in any form that the m100 command takes, at the menu or BASIC's prompt. Returns its name there. */
  addFile(name: string, contents: Uint8Array | string): string {
    checkString("name", name);
    checkArgument("contents", contents, "a string or a Uint8Array", (it) => isString(it) || types.isUint8Array(it));
    const { file, notes } = importFile(name, isString(contents) ? new TextEncoder().encode(contents) : contents);
    loadFile(this.#machine, file);
    for (const note of notes) if (note.irregular) process.emitWarning(note.text, "M100Warning");
    return shownName(file);
  }

  /** A file's own bytes, fit for a real machine. */
  getFile(name: string): Uint8Array {
    return this.#file(name).bytes.slice();
  }

  /** A document's text or a program's listing, as Unicode with LF line ends. */
  getText(name: string): string {
    return exportText(this.#file(name));
  }

  /** Types text in which `{NAME}` is a key, such as `{ENTER}` or `{CTRL-C}`. Throws if the keys are not read. */
  type(keys: string, timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS): void {
    checkString("keys", keys);
    const timeout = toTStates(this.#machine, timeoutSeconds);
    if (!complete(keyboardOf(this.#machine).typeAll(parseKeys(keys, this.#machine.model), timeout)))
      throw this.#late("the machine did not read its keys", timeoutSeconds);
  }

  /** Runs until a row of the screen has held the text for 100 ms. Throws, showing the screen, if none does in time. */
  waitForText(text: string | RegExp, timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS): void {
    checkArgument("text", text, "a string or a RegExp", (it) => isString(it) || types.isRegExp(it));
    const machine = this.#machine;
    const timeout = toTStates(machine, timeoutSeconds);
    const isIn = (row: string): boolean =>
      typeof text === "string" ? row.includes(text) : trimRow(row).search(text) >= 0;
    if (complete(holds(machine, () => machine.screenRows().map(readable).some(isIn), timeout))) return;
    throw this.#late(`${typeof text === "string" ? `"${text}"` : text} did not show`, timeoutSeconds);
  }

  /** Lets emulated time pass. */
  run(seconds: number): void {
    this.#machine.run(toTStates(this.#machine, seconds));
  }

  /** The rows, of which a Tandy 200 has 16 and the others 8, as Unicode, without the spaces that end them. */
  screen(): string[] {
    return this.#machine.screenRows().map(trimRow).map(readable);
  }

  /** The pixels, in rows of 240: 1 for dark. */
  pixels(): Uint8Array {
    return this.#machine.lcd.pixels();
  }

  /** A picture of the LCD as a PNG file, at four times its size. */
  png(): Uint8Array {
    return lcdToPng(this.#machine.lcd);
  }

  snapshot(): Snapshot {
    const snapshot = Object.freeze({}) as Snapshot;
    snapshots.set(snapshot, { rom: this.#machine.options.rom, state: this.#machine.snapshot() });
    return snapshot;
  }

  /** Takes a snapshot of any machine with the same ROM and as much RAM. */
  restore(snapshot: Snapshot): void {
    const saved = snapshots.get(snapshot);
    if (!saved) throw new TypeError("this is not a result of snapshot()");
    if (Buffer.compare(saved.rom, this.#machine.options.rom) !== 0)
      throw new RangeError("the snapshot has another ROM");
    this.#machine.restore(saved.state);
  }

  #file(name: string): RamFile {
    checkString("name", name);
    return findFile(filesOf(this.#machine), name);
  }

  #late(what: string, seconds: number): Error {
    const hint = hintFrom(this.#machine);
    const rows = this.screen().map((row) => `\n|${row}`);
    return new Error(`${what} within ${formatSeconds(seconds)}${hint ? `; ${hint}` : ""}${rows.join("")}`);
  }
}
