import { ADDRESSES, type JumpWatch } from "../state.js";
import { type Host, instantiate, newMemory, type Run } from "./engine.js";
import {
  ENTRY_TABLES,
  flagTables,
  RESULT_FLAGS,
  SLOT_COUNT,
  SLOTS,
  WATCHED_ORIGINS,
  WATCHED_TARGETS,
} from "./layout.js";

export interface Owner {
  readonly useBus: Host["call"];
}

let spare: Workspace | undefined;

/** A WebAssembly memory, laid out as layout.ts says, and the instances that work on it. */
export class Workspace {
  /** The CPU's 64K. */
  readonly memory: Uint8Array;
  readonly slots: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly host: Host;
  private readonly instances = new WeakMap<WebAssembly.Module, Run | undefined>();
  /** What each of `ENTRY_TABLES` was copied from. */
  private readonly entryTables: (Uint16Array | undefined)[] = ENTRY_TABLES.map(() => undefined);
  owner: Owner | undefined;

  /** To make one takes as long as to run a short test, so the last that was given back is used again. */
  static take(): Workspace | undefined {
    const used = spare;
    spare = undefined;
    if (used) {
      used.memory.fill(0);
      return used;
    }
    const memory = newMemory();
    return memory ? new Workspace(memory) : undefined;
  }

  private constructor(memory: WebAssembly.Memory) {
    this.bytes = new Uint8Array(memory.buffer);
    this.bytes.set(flagTables(), RESULT_FLAGS);
    this.memory = this.bytes.subarray(0, ADDRESSES);
    this.slots = new Int32Array(memory.buffer, SLOTS, SLOT_COUNT);
    this.host = { memory, call: (instruction, a, left) => this.owner?.useBus(instruction, a, left) ?? a };
  }

  giveBack(): void {
    spare = this;
  }

  instanceOf(module: WebAssembly.Module | undefined): Run | undefined {
    if (module && !this.instances.has(module)) this.instances.set(module, instantiate(module, this.host));
    return module && this.instances.get(module);
  }

  /** Without `entries`, no address has translated code. */
  setEntries(table: number, entries: Uint16Array | undefined): void {
    if (entries === this.entryTables[table]) return;
    this.entryTables[table] = entries;
    const copy = new Uint16Array(this.bytes.buffer, ENTRY_TABLES[table], ADDRESSES);
    if (entries) copy.set(entries);
    else copy.fill(0);
  }

  copyMarks({ origins, targets }: JumpWatch): void {
    this.bytes.set(origins, WATCHED_ORIGINS);
    this.bytes.set(targets, WATCHED_TARGETS);
  }

  copyMarksOfJump({ origins, targets }: JumpWatch, from: number, to: number): void {
    this.bytes[WATCHED_ORIGINS + from] = origins[from];
    this.bytes[WATCHED_TARGETS + to] = targets[to];
  }
}
