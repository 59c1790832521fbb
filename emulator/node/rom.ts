import { readFileSync } from "node:fs";
import type { BuiltRom } from "../machine/rom-calls.js";
import { IS_COMPILED, PACKAGE_ROOT } from "./package-root.js";

export interface FreeRom extends BuiltRom {
  /** The factory ROM's addresses that it serves. */
  readonly entryPoints: readonly number[];
  readonly symbols: Readonly<Record<string, number>>;
}

let loaded: FreeRom | undefined;

function readBuild(): Omit<FreeRom, "image"> & { image: string; include: string } {
  const file = new URL(IS_COMPILED ? "dist/free-rom.json" : ".cache/free-rom.json", PACKAGE_ROOT);
  return JSON.parse(readFileSync(file, "utf8"));
}

/** The free ROM as last built. In a checkout, `npm start` and `npm test` rebuild it when its source has changed. */
export function freeRom(): FreeRom {
  if (!loaded) {
    const { image, entryPoints, jumps, symbols } = readBuild();
    loaded = { image: Uint8Array.from(Buffer.from(image, "base64")), entryPoints, jumps, symbols };
  }
  return loaded;
}

/** The text of m100.inc, which is made with the free ROM. */
export function standardInclude(): string {
  return readBuild().include;
}
