/** A new machine with the games, which the package ships ready made: making it takes a quarter of a first launch. */
import { readFileSync } from "node:fs";
import { decodeSave, type Save } from "../runtime/saving/format.js";
import { IS_COMPILED, PACKAGE_ROOT } from "./package-root.js";

export const STARTER_FILE = new URL("dist/starter.json", PACKAGE_ROOT);

/** It has the free ROM and 32K. A checkout has none, as its ROM and games change. */
export function readStarter(): Save | undefined {
  return IS_COMPILED ? decodeSave(readFileSync(STARTER_FILE, "utf8")).save : undefined;
}
