/** The user's machine, which lasts from one run to the next. */

import { dirname, join } from "node:path";
import { InputError } from "../common/input-error.js";
import type { MachineOptions } from "../machine/machine.js";
import type { Save } from "../runtime/saving/format.js";
import { KeptMachine, saveName } from "../runtime/saving/kept-machine.js";
import { makeFolder } from "./disk.js";
import { SaveFile } from "./save-file.js";
import { type Holder, lockSave } from "./save-lock.js";
import { homeFolder } from "./settings.js";
import { causeOf } from "./system-errors.js";

export function savePath(machine: MachineOptions, ownRom: boolean): string {
  return join(homeFolder(), `${saveName(machine, ownRom)}.json`);
}

export interface OpenOptions {
  machine: MachineOptions;
  path: string;
  /** A reader takes no lock and cannot save. */
  access: Holder | "reader";
  /** Takes what the user should know, now or at a later save. */
  report: (text: string) => void;
  /** What to go on from if there is no save, in place of a cold start. */
  starter?: () => Save | undefined;
}

export class SavedMachine extends KeptMachine {
  private readonly file: SaveFile;
  private unlock: (() => void) | undefined;
  /** Why the folder cannot be written. */
  private obstacle: unknown;

  private previous: Save | undefined;

  private constructor(private readonly options: OpenOptions) {
    super(options.machine);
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

  get path(): string {
    return this.file.path;
  }

  protected write(save: Save): void {
    try {
      if (!this.unlock) throw this.obstacle ?? new Error("it is open for reading only");
      this.keepIfErased(save);
      this.file.write(save, this.options.report);
      this.previous = save;
    } catch (error) {
      throw new InputError(`cannot save the machine in ${dirname(this.file.path)}: ${causeOf(error)}`);
    }
  }

  close(): void {
    this.unlock?.();
    this.unlock = undefined;
  }

  /** A program that crashes can cold-start the machine, and two seconds later both copies would be empty. */
  private keepIfErased({ memory }: Save): void {
    const { previous, options } = this;
    if (options.access !== "terminal" || memory.files.length > 0 || !previous || previous.memory.files.length < 2)
      return;
    // Without its ROM's hash it is rebuilt from the files, and does not resume the crash.
    options.report(
      `the machine has lost its files: the last save with them is kept as ${this.file.keep({ ...previous, rom: "" })}`,
    );
    this.previous = undefined;
  }

  private async lock(holder: Holder): Promise<void> {
    try {
      makeFolder(dirname(this.file.path));
      this.unlock = await lockSave(this.file.path, holder);
    } catch (error) {
      if (error instanceof InputError) throw error;
      this.obstacle = error;
    }
  }

  private load(): void {
    const { access, report, starter } = this.options;
    this.previous = this.file.read(this.unlock !== undefined, report);
    this.resume(this.previous ?? starter?.(), this.file.path, access === "reader" ? () => {} : report);
  }
}
