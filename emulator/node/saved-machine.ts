/** The user's machine, which lasts from one run to the next. */

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../common/input-error.js";
import type { MachineOptions } from "../machine/machine.js";
import type { Save } from "../runtime/saving/format.js";
import { saveName } from "../runtime/saving/hardware.js";
import { KeptMachine } from "../runtime/saving/kept-machine.js";
import { makeFolder, onDisk } from "./disk.js";
import { SaveFile } from "./save-file.js";
import { type Holder, lockSave } from "./save-lock.js";
import { homeFolder } from "./settings.js";
import { causeOf } from "./system-errors.js";

const SAVE_NAME = /^machine(-[\da-f]{12})?(?:-([a-z]\w*))?(?:-(\d+)k)?(?:-(\d)banks)?\.json$/;

export function savePath(machine: MachineOptions): string {
  return join(homeFolder(), `${saveName(machine)}.json`);
}

/** Of the saves of other machines in a folder, the latest, and how to get to it. */
function lastUsedBeside(path: string): string | undefined {
  const folder = dirname(path);
  const names = existsSync(folder) && statSync(folder).isDirectory() ? onDisk(folder, () => readdirSync(folder)) : [];
  const timeOf = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const others = names.filter((name) => name !== basename(path) && SAVE_NAME.test(name));
  const [latest] = others.sort((a, b) => timeOf(b) - timeOf(a));
  if (latest === undefined) return undefined;
  const [, ownRom, model, ramK, banks] = SAVE_NAME.exec(latest) ?? [];
  const options = [
    ownRom ? "the same --rom as before" : "no --rom",
    model && `--model ${model}`,
    ramK ? `--ram ${ramK}` : "no --ram",
    banks && `--banks ${banks}`,
  ].filter(Boolean);
  return `${latest}: to get back, give ${options.join(" and ")}`;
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

  private constructor(private readonly options: OpenOptions) {
    super(options.machine, () => Date.now());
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
      this.file.write(save, this.options.report);
    } catch (error) {
      throw new InputError(`cannot save the machine in ${dirname(this.file.path)}: ${causeOf(error)}`);
    }
  }

  close(): void {
    this.unlock?.();
    this.unlock = undefined;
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
    const save = this.file.read(this.unlock !== undefined, report);
    const other = save ? undefined : lastUsedBeside(this.file.path);
    if (other)
      report(`this ROM and size of RAM have a machine of their own. Your files are in the other one, ${other}`);
    const rebuilding = this.resume(save ?? starter?.(), this.file.path);
    // A reader saves nothing, and would tell of a new ROM every time.
    if (rebuilding && (access !== "reader" || rebuilding.obstacle !== "rom")) report(rebuilding.text);
  }
}
