/** Scripts on the host's disk, and the files that they name. */
import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "../host/input-error.js";
import { readFileUpTo, writeFile } from "../node/disk.js";
import { findGame, readHostFile } from "../node/host-files.js";
import { writePng } from "../node/png.js";
import { loadFile } from "../script/load-file.js";
import { parseScript } from "../script/parse.js";
import type { ScriptHost } from "../script/session.js";
import type { Test } from "../script/steps.js";

const LARGEST_SCRIPT_MB = 4;

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

export function readScript(path: string): Test[] {
  const bytes = readFileUpTo(path, LARGEST_SCRIPT_MB * 2 ** 20);
  if (!bytes) throw new InputError(`${path}: a script may have at most ${LARGEST_SCRIPT_MB} MB`);
  return parseScript(path, new TextDecoder(encodingOf(bytes)).decode(bytes));
}

/** Takes paths as relative to the script. `tell` gets what the user should know about a loaded file. */
export function scriptHost(script: string, tell: (note: string) => void): ScriptHost {
  const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(script), path));
  return {
    load(machine, path, name) {
      const source = existsSync(beside(path)) ? beside(path) : (findGame(path) ?? beside(path));
      const { file, notes } = readHostFile(source, { as: name });
      for (const note of [...notes, ...loadFile(machine, file)]) tell(note.text);
    },
    export: (file, path) => writeFile(beside(path), file.bytes),
    png: (machine, path) => writePng(beside(path), machine.lcd),
  };
}
