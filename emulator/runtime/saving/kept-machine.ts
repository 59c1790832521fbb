import { concatBytes } from "@noble/hashes/utils";
import { InputError } from "../../common/input-error.js";
import { awaitMenu } from "../../files/ram/transfer.js";
import { captureUserMemory, restoreUserMemory, type UserMemory } from "../../files/ram/user-memory.js";
import { Machine, type MachineOptions } from "../../machine/machine.js";
import { type Save, sha256 } from "./format.js";

const FULL_RAM_K = 32;
const HASH_DIGITS_IN_NAME = 12;

/** Every release of the free ROM shares one save. A user's own ROM, and less RAM, have their own. */
export function saveName({ rom, ramK = FULL_RAM_K }: MachineOptions, ownRom: boolean): string {
  const romPart = ownRom ? `-${sha256(rom).slice(0, HASH_DIGITS_IN_NAME)}` : "";
  return `machine${romPart}${ramK === FULL_RAM_K ? "" : `-${ramK}k`}`;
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

/** A machine that lasts from one run to the next. A subclass says where it is kept. */
export abstract class KeptMachine {
  readonly machine: Machine;
  /** There was no save: the machine has been cold-started. */
  isNew = false;
  private lastMemory: UserMemory | undefined;
  private savedMark = "";

  constructor(options: MachineOptions) {
    this.machine = new Machine(options);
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

  /** Throws an `InputError` if the store refuses. */
  save(): void {
    this.write(this.toSave());
    this.savedMark = this.changeMark();
  }

  toSave(): Save {
    return { ...hardwareOf(this.machine.options), memory: this.memory(), board: this.machine.board.snapshot() };
  }

  /** Goes on from a save, or starts cold without one. `source` names the save in messages. */
  resume(save: Save | undefined, source: string, report: (text: string) => void): void {
    const { machine } = this;
    const { rom, optionRom, ramK } = hardwareOf(machine.options);
    if (save === undefined) {
      this.isNew = true;
      awaitMenu(machine);
    } else if (save.ramK !== ramK) {
      throw new InputError(`${source} is of a machine with ${save.ramK}K of RAM, not ${ramK}K`);
    } else if (save.rom === rom && save.optionRom === optionRom && hasFieldsOf(machine.board.snapshot(), save.board)) {
      machine.restore(save.board);
    } else {
      restoreUserMemory(machine, save.memory);
      report("the ROM has changed: started cold and put the files back");
    }
    this.lastMemory = save?.memory;
  }

  protected abstract write(save: Save): void;

  private changeMark(): string {
    const { machine } = this;
    const { addresses } = machine.model;
    const { DIRECTORY, FREE_MEMORY, FUNCTION_KEYS, HIMEM, IPL_NAME, LAST_PASTE_START, RESUME_STACK } = addresses;
    const clockRows = machine.status.kind === "menu" ? 1 : 0;
    const stretches = [
      [machine.board.ramStart, machine.readWord(FREE_MEMORY)],
      [machine.readWord(addresses.STACK_TOP), HIMEM + 2],
      [FUNCTION_KEYS, LAST_PASTE_START],
      [DIRECTORY, addresses.DIRECTORY_END],
      [IPL_NAME, RESUME_STACK],
    ];
    return (
      sha256(concatBytes(...stretches.map(([start, end]) => machine.memory.subarray(start, end)))) +
      machine.screenRows().slice(clockRows)
    );
  }
}
