/** The saved machine as JSON text. docs/files.md describes the format. */

import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { sha256 as digest } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { BoardSnapshot } from "../../board/board.js";
import { InputError } from "../../common/input-error.js";
import type { UserMemory } from "../../files/ram/user-memory.js";
import type { ModelId } from "../../machine/model.js";
import type { HistoryEntry } from "./history.js";

const FORMAT = "m100 saved machine";
export const SAVE_VERSION = 1;
/** Several times the largest save. */
export const LARGEST_SAVE = 4 * 2 ** 20;

export interface Save {
  /** The SHA-256 of the system ROM, in hex. */
  rom: string;
  optionRom: string | null;
  ramK: number;
  /** Both are left out for a Model 100 or a Tandy 102, whose saves suit each other. */
  model?: ModelId;
  banks?: number;
  memory: UserMemory;
  /** Only of use with the same ROMs. A save that is damaged there has none. */
  board?: BoardSnapshot;
  history?: readonly HistoryEntry[];
}

export interface Decoded {
  readonly state: "whole" | "damaged" | "newer";
  /** Of a damaged save, what is still whole, if its files are. */
  readonly save?: Save;
  /** Of a newer one. */
  readonly version?: number;
}

export function sha256(data: Uint8Array | string): string {
  return bytesToHex(digest(data));
}

export function wrapBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { base64: toBase64(value) } : value;
}

export function unwrapBytes(_key: string, value: unknown): unknown {
  const base64 = (value as { base64?: unknown } | null)?.base64;
  return typeof base64 === "string" ? fromBase64(base64) : value;
}

/** Of parts whose bytes are wrapped. */
const checksumOf = (...parts: unknown[]): string => sha256(JSON.stringify(parts));

export function encodeSave(save: Save): string {
  const wrapped = JSON.parse(JSON.stringify(save, wrapBytes));
  const { ramK, memory, board, history } = wrapped;
  // A wrong hash of a ROM only costs a cold start, so none of these covers those.
  const checksums = {
    checksum: checksumOf(ramK, memory, board),
    memoryChecksum: checksumOf(ramK, memory),
    historyChecksum: checksumOf(history),
  };
  return `${JSON.stringify({ format: FORMAT, version: SAVE_VERSION, ...checksums, ...wrapped }, undefined, 1)}\n`;
}

export function decodeSave(text: string): Decoded {
  try {
    const { format, version, checksum, memoryChecksum, historyChecksum, ...wrapped } = JSON.parse(text);
    if (format === FORMAT && version > SAVE_VERSION) return { state: "newer", version };
    if (format !== FORMAT || version !== SAVE_VERSION) return { state: "damaged" };
    const { ramK, memory, board, history } = wrapped;
    const hasHistory = history === undefined || historyChecksum === checksumOf(history);
    const hasBoard = checksum === checksumOf(ramK, memory, board);
    if (!hasBoard && memoryChecksum !== checksumOf(ramK, memory)) return { state: "damaged" };
    const sound = { ...wrapped, board: hasBoard ? board : undefined, history: hasHistory ? history : undefined };
    return {
      state: hasBoard && hasHistory ? "whole" : "damaged",
      save: JSON.parse(JSON.stringify(sound), unwrapBytes),
    };
  } catch {
    return { state: "damaged" };
  }
}

/** Reads a backup. Throws an `InputError`, which calls it `name`, if nothing of it can be used. */
export function readBackup(name: string, bytes: Uint8Array): Save {
  const { state, save } = decodeSave(new TextDecoder().decode(bytes));
  if (save) return save;
  const cause = state === "newer" ? "was saved by a later m100" : "is not a saved machine, or is damaged";
  throw new InputError(`${name} ${cause}`);
}
