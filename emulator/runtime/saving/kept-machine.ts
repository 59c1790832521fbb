import { concatBytes } from "@noble/hashes/utils";
import { InputError } from "../../common/input-error.js";
import type { RamFile } from "../../files/index.js";
import { awaitMenu } from "../../files/ram/transfer.js";
import { captureUserMemory, restoreUserMemory, survivesReset, type UserMemory } from "../../files/ram/user-memory.js";
import { Machine, type MachineOptions } from "../../machine/machine.js";
import { type Save, sha256 } from "./format.js";
import { checkFits, hardwareOf } from "./hardware.js";
import { type Cause, FileHistory } from "./history.js";

/** Whether a snapshot has all the fields that this release's board has. */
function hasFieldsOf(model: unknown, value: unknown): boolean {
  if (typeof model !== "object" || model === null || model instanceof Uint8Array) return value !== undefined;
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(model).every(([key, part]) => hasFieldsOf(part, (value as Record<string, unknown>)[key]));
}

const OBSTACLES = {
  rom: "the ROM has changed",
  crash: "the machine had crashed, and its memory was damaged",
  damage: "the saved machine was damaged",
} as const;

/** Why a machine was made anew from the files of its save, for the user. */
export interface Rebuilding {
  readonly obstacle: keyof typeof OBSTACLES;
  readonly text: string;
}

export interface Loss {
  readonly files: readonly RamFile[];
  /** The memory at the look before. */
  readonly before: UserMemory;
}

/** A machine that lasts from one run to the next, with the history of its files. A subclass says where it is kept. */
export abstract class KeptMachine {
  readonly machine: Machine;
  readonly history = new FileHistory();
  /** There was no save: the machine has been cold-started. */
  isNew = false;
  /** At the last review the file system made no sense, and RESET would not have mended it. */
  isDamaged = false;
  /** Hears of files that have gone without the user's asking the host. */
  onLoss: (loss: Loss) => void = () => {};
  /** Hears when `isDamaged` becomes true. */
  onDamage: () => void = () => {};
  /** As of the last review at which it made sense. */
  private reviewed: UserMemory | undefined;
  private savedMark = "";

  /** `now` gives the host's time, in milliseconds since 1970. */
  constructor(
    options: MachineOptions,
    private readonly now: () => number,
  ) {
    this.machine = new Machine(options);
  }

  /** The files as they are now or, if the file system is damaged, as they last made sense. */
  memory(): UserMemory {
    return captureUserMemory(this.machine) ?? this.lastMemory();
  }

  /** Whether anything that a user would miss differs from the last save. A ticking clock does not count. */
  hasChanged(): boolean {
    return this.changeMark() !== this.savedMark;
  }

  /** Puts what has gone since the last review into the history. */
  review(cause: Cause): void {
    const [before, memory] = [this.reviewed, captureUserMemory(this.machine)];
    if (memory) {
      this.reviewed = memory;
      this.isDamaged = false;
      if (!before) return;
      const files = this.history.record(before, memory, this.now(), cause);
      if (files.length > 0 && cause === "machine") this.onLoss({ files, before });
    } else if (before && !this.isDamaged && !survivesReset(this.machine, before.files)) {
      this.isDamaged = true;
      this.onDamage();
    }
  }

  /** Throws an `InputError` if the store refuses. */
  save(cause: Cause = "user"): void {
    this.write(this.toSave(cause));
    this.savedMark = this.changeMark();
  }

  toSave(cause: Cause = "machine"): Save {
    this.review(cause);
    const { machine, history } = this;
    const [memory, board] = [this.lastMemory(), machine.board.snapshot()];
    return { ...hardwareOf(machine.options), memory, board, history: history.entries };
  }

  /** Starts cold, and puts back the files as they last made sense. */
  rebuild(): void {
    restoreUserMemory(this.machine, this.lastMemory());
  }

  /** Goes on from a save, or starts cold without one. `source` names the save in messages. */
  resume(save: Save | undefined, source: string): Rebuilding | undefined {
    if (save === undefined) {
      this.isNew = true;
      awaitMenu(this.machine);
      return undefined;
    }
    checkFits(save, this.machine.options, source);
    const obstacle = this.restoreBoard(save);
    if (obstacle) restoreUserMemory(this.machine, save.memory);
    this.history.merge(save.history ?? []);
    this.reviewed ??= save.memory;
    return obstacle && { text: `${OBSTACLES[obstacle]}: started cold and put the files back`, obstacle };
  }

  protected abstract write(save: Save): void;

  private lastMemory(): UserMemory {
    if (!this.reviewed)
      throw new InputError(`the machine has no file system: is that the ${this.machine.model.name}'s ROM?`);
    return this.reviewed;
  }

  /** Returns why the machine cannot go on from where it was saved, if it cannot. */
  private restoreBoard({ rom, optionRom, board, memory }: Save): Rebuilding["obstacle"] | undefined {
    const { machine } = this;
    const own = hardwareOf(machine.options);
    if (!board) return "damage";
    if (rom !== own.rom || optionRom !== own.optionRom || !hasFieldsOf(machine.board.snapshot(), board)) {
      return "rom";
    }
    machine.restore(board);
    const hasCrashed = machine.status.kind === "halted" || !survivesReset(machine, memory.files);
    return hasCrashed ? "crash" : undefined;
  }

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
    const shown = stretches.flatMap(([start, end]) => (start === undefined ? [] : machine.memory.subarray(start, end)));
    const { banks, shownBank } = machine.board.chips.memory;
    // All of a bank counts where the host does not know what the ROM keeps in it.
    const whole = banks.filter((_, bank) => bank !== shownBank || machine.model.isOpaque);
    return sha256(concatBytes(...shown, ...whole)) + machine.screenRows().slice(clockRows);
  }
}
