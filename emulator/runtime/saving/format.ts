/** The saved machine as JSON text. docs/files.md describes the format. */
import { sha256 as digest } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { BoardSnapshot } from "../../board/board.js";
import type { UserMemory } from "../../files/ram/user-memory.js";
import { fromBase64, toBase64 } from "./base64.js";

const FORMAT = "m100 saved machine";
export const SAVE_VERSION = 1;

export interface Save {
  /** The SHA-256 of the system ROM, in hex. */
  rom: string;
  optionRom: string | null;
  ramK: number;
  memory: UserMemory;
  /** Only of use with the same ROMs. */
  board: BoardSnapshot;
}

export type Decoded = { save: Save } | { problem: "damaged" } | { problem: "newer"; version: number };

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

/** Covers all but the ROMs' hashes: a wrong one of those only costs a cold start. */
function checksum({ ramK, memory, board }: Save): string {
  return sha256(JSON.stringify([ramK, memory, board], wrapBytes));
}

export function encodeSave(save: Save): string {
  return `${JSON.stringify({ format: FORMAT, version: SAVE_VERSION, checksum: checksum(save), ...save }, wrapBytes, 1)}\n`;
}

export function decodeSave(text: string): Decoded {
  try {
    const { format, version, checksum: recorded, ...save } = JSON.parse(text, unwrapBytes);
    if (format !== FORMAT) return { problem: "damaged" };
    if (version > SAVE_VERSION) return { problem: "newer", version };
    return version === SAVE_VERSION && recorded === checksum(save) ? { save } : { problem: "damaged" };
  } catch {
    return { problem: "damaged" };
  }
}
