import { readFileSync } from "node:fs";
import { ROM_SIZE } from "../board/board.js";
import { InputError } from "../host/input-error.js";
import type { BuiltRom } from "../host/rom-calls.js";
import { readFileUpTo } from "./disk.js";
import { IS_COMPILED, PACKAGE_ROOT } from "./package-root.js";

let loaded: BuiltRom | undefined;

/** The free ROM as last built. In a checkout, `npm start` and `npm test` rebuild it when its source has changed. */
export function freeRom(): BuiltRom {
  if (!loaded) {
    const file = new URL(IS_COMPILED ? "dist/free-rom.json" : ".cache/free-rom.json", PACKAGE_ROOT);
    const { image, entryPoints, symbols } = JSON.parse(readFileSync(file, "utf8"));
    loaded = { image: Uint8Array.from(Buffer.from(image, "base64")), entryPoints, symbols };
  }
  return loaded;
}

export function readRomFile(path: string): Uint8Array {
  const bytes = readFileUpTo(path, ROM_SIZE);
  if (bytes?.length === ROM_SIZE) return Uint8Array.from(bytes);
  throw new InputError(
    `${path}: a ROM image has exactly ${ROM_SIZE} bytes (32K), but this has ${bytes?.length ?? "more"}`,
  );
}
