/** The user's machine, which lasts from one run to the next. */
import { mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { awaitMenu } from "../host/files/transfer.js";
import { captureUserMemory, restoreUserMemory, type UserMemory } from "../host/files/user-memory.js";
import { InputError } from "../host/input-error.js";
import { Machine, type MachineOptions } from "../host/machine.js";
import { SCREEN_COLUMNS, SCREEN_ROWS } from "../host/screen.js";
import { causeOf } from "./host-files.js";
import { SaveFile } from "./save-file.js";
import { type Save, sha256 } from "./save-format.js";
import { type Holder, lockSave } from "./save-lock.js";

const FULL_RAM_K = 32;
const HASH_DIGITS_IN_NAME = 12;

export function homeFolder(): string {
  return resolve(process.env.M100_HOME || envPaths("m100", { suffix: "" }).data);
}

/** Every release of the free ROM shares one save. A user's own ROM, and less RAM, have their own. */
export function savePath({ rom, ramK = FULL_RAM_K }: MachineOptions, ownRom: boolean): string {
  const romPart = ownRom ? `-${sha256(rom).slice(0, HASH_DIGITS_IN_NAME)}` : "";
  return join(homeFolder(), `machine${romPart}${ramK === FULL_RAM_K ? "" : `-${ramK}k`}.json`);
}

function hardwareOf({ rom, optionRom, ramK = FULL_RAM_K }: MachineOptions): Pick<Save, "rom" | "optionRom" | "ramK"> {
  return { rom: sha256(rom), optionRom: optionRom ? sha256(optionRom) : null, ramK };
}

/** Whether a snapshot has all the fields that this release's board has. */
function hasFieldsOf(model: unknown, value: unknown): boolean {
  if (typeof model !== "object" || model === null || model instanceof Uint8Array) return value !== undefined;
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(model).every(([key, part]) => hasFieldsOf(part, (value as Record<string, unknown>)[key]));
}

export interface OpenOptions {
  machine: MachineOptions;
  path: string;
  /** A reader takes no lock and cannot save. */
  access: Holder | "reader";
  /** Takes what the user should know, now or at a later save. */
  report: (text: string) => void;
}

export class SavedMachine {
  readonly machine: Machine;
  /** There was no save: the machine has been cold-started. */
  isNew = false;
  private readonly file: SaveFile;
  private lastMemory: UserMemory | undefined;
  private savedMark = "";
  private unlock: (() => void) | undefined;
  /** Why the folder cannot be written. */
  private obstacle: unknown;

  private constructor(private readonly options: OpenOptions) {
    this.machine = new Machine(options.machine);
    this.file = new SaveFile(options.path);
  }

  static async open(options: OpenOptions): Promise<SavedMachine> {
    const saved = new SavedMachine(options);
    if (options.access !== "reader") await saved.lock(options.access);
    try {
      saved.load();
    } catch (error) {
      saved.close();
      throw error;
    }
    return saved;
  }

  /** The files as they are now or, if the file system is damaged, as they last made sense. */
  memory(): UserMemory {
    this.lastMemory = captureUserMemory(this.machine) ?? this.lastMemory;
    if (!this.lastMemory) throw new InputError("the machine has no file system: is that a Model 100's ROM?");
    return this.lastMemory;
  }

  /** Whether anything that a user would miss differs from the last save. A ticking clock does not count. */
  hasChanged(): boolean {
    return this.changeMark() !== this.savedMark;
  }

  /** Throws an `InputError` if the disk refuses. */
  save(): void {
    const save = { ...hardwareOf(this.options.machine), memory: this.memory(), board: this.machine.snapshot() };
    try {
      if (!this.unlock) throw this.obstacle ?? new Error("it is open for reading only");
      this.file.write(save, this.options.report);
    } catch (error) {
      throw new InputError(`cannot save the machine in ${dirname(this.file.path)}: ${causeOf(error)}`);
    }
    this.savedMark = this.changeMark();
  }

  close(): void {
    this.unlock?.();
    this.unlock = undefined;
  }

  private async lock(holder: Holder): Promise<void> {
    try {
      mkdirSync(dirname(this.file.path), { recursive: true });
      this.unlock = await lockSave(this.file.path, holder);
    } catch (error) {
      if (error instanceof InputError) throw error;
      this.obstacle = error;
    }
  }

  private load(): void {
    const { machine, options } = this;
    const save = this.file.read(this.unlock !== undefined, options.report);
    const { rom, optionRom, ramK } = hardwareOf(options.machine);
    this.lastMemory = save?.memory;
    if (save === undefined) {
      this.isNew = true;
      awaitMenu(machine);
    } else if (save.ramK !== ramK) {
      throw new InputError(`${this.file.path} is of a machine with ${save.ramK}K of RAM, not ${ramK}K`);
    } else if (save.rom === rom && save.optionRom === optionRom && hasFieldsOf(machine.snapshot(), save.board)) {
      machine.restore(save.board);
    } else {
      restoreUserMemory(machine, save.memory);
      if (options.access !== "reader") options.report("the ROM has changed: started cold and put the files back");
    }
  }

  private changeMark(): string {
    const { machine } = this;
    const { DIRECTORY, FREE_MEMORY, FUNCTION_KEYS, HIMEM, IPL_NAME, LAST_PASTE_START, RESUME_STACK } = SYSTEM_RAM;
    const clockRows = machine.showsMenu() ? 1 : 0;
    const stretches = [
      [machine.board.ramStart, machine.readWord(FREE_MEMORY)],
      [machine.readWord(SYSTEM_RAM.STACK_TOP), HIMEM + 2],
      [FUNCTION_KEYS, LAST_PASTE_START],
      [DIRECTORY, SYSTEM_RAM.DIRECTORY_END],
      [IPL_NAME, RESUME_STACK],
      [SYSTEM_RAM.SCREEN_TEXT + clockRows * SCREEN_COLUMNS, SYSTEM_RAM.SCREEN_TEXT + SCREEN_ROWS * SCREEN_COLUMNS],
    ];
    return sha256(Buffer.concat(stretches.map(([start, end]) => machine.memory.subarray(start, end))));
  }
}
