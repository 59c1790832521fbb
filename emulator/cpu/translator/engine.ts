/**
 * The host's WebAssembly engine, which may refuse: it may be absent or lack tail calls or address space, or a page may
 * forbid it. Then these give undefined, and it is not asked again.
 */
import { MEMORY_PAGES } from "./layout.js";

/** Takes an address or an entry, and returns the T-states that it has not used. */
export type Run = (start: number, tStates: number) => number;

/** What generated code imports. */
export interface Host {
  readonly memory: WebAssembly.Memory;
  /** Carries out a bus instruction, whose opcode is in the low byte and port above. Returns the new A. */
  readonly call: (instruction: number, a: number, tStatesLeft: number) => number;
}

let isRefused = false;

function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return isRefused ? undefined : attempt();
  } catch {
    isRefused = true;
    return undefined;
  }
}

export function newMemory(): WebAssembly.Memory | undefined {
  return unlessRefused(() => new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES }));
}

export function compile(binary: Uint8Array<ArrayBuffer>): WebAssembly.Module | undefined {
  return unlessRefused(() => new WebAssembly.Module(binary));
}

export function instantiate(module: WebAssembly.Module | undefined, host: Host): Run | undefined {
  return module && unlessRefused(() => new WebAssembly.Instance(module, { host: { ...host } }).exports.run as Run);
}
