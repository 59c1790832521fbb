/** What the build puts into the page. */
import { importFile, type RamFile } from "../host/files/index.js";
import type { BuiltRom } from "../host/rom-calls.js";
import { fromBase64 } from "../host/saving/base64.js";

/** Bytes are in base64. */
export interface Bundle {
  rom: Omit<BuiltRom, "image"> & { image: string };
  games: Record<string, string>;
}

declare const BUNDLE: Bundle;

export const FREE_ROM: BuiltRom = { ...BUNDLE.rom, image: fromBase64(BUNDLE.rom.image) };

export function bundledGames(): RamFile[] {
  return Object.entries(BUNDLE.games).map(([name, bytes]) => importFile(name, fromBase64(bytes)).file);
}
