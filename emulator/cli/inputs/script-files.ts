/** Scripts on the host's disk, and the files that they name. */

import { existsSync } from "node:fs";
import { dirname, relative } from "node:path";
import { about } from "../../common/catching.js";
import { InputError } from "../../common/input-error.js";
import { type DecodedText, decodeText, textLength } from "../../files/formats/encoding.js";
import { MAX_HOST_FILE_SIZE } from "../../files/formats/import.js";
import type { Model } from "../../machine/model.js";
import { withAdvice } from "../../node/advice.js";
import { readFileUpTo, writeFile, writeFileAndFolders } from "../../node/disk.js";
import { FolderStore } from "../../node/folder-store.js";
import { findGame, includedPath, readHostFile } from "../../node/host-files.js";
import { lcdToPng } from "../../node/png.js";
import { parseScript, type ReadScript } from "../../script/parse.js";
import type { ScriptHost } from "../../script/script-run.js";
import type { Action, Step, Test } from "../../script/steps.js";
import { applyUpdates, type BlockUpdate } from "../../script/update.js";
import { refuseOverwriting } from "../overwriting.js";
import { withIncludes } from "./includes.js";
import { importSource, isSource } from "./source-program.js";

const LARGEST_SCRIPT_MB = 4;

function scriptBytes(path: string): Buffer {
  const bytes = readFileUpTo(path, LARGEST_SCRIPT_MB * 2 ** 20);
  if (!bytes) throw new InputError(`${path}: a script may have at most ${LARGEST_SCRIPT_MB} MB`);
  return bytes;
}

/** Scripts write the machine's own bytes in hex, so other bytes above 7Fh are an editor's. */
function decodeScript(path: string, bytes: Uint8Array): DecodedText {
  return about(path, () => decodeText(bytes, undefined, "windows-1252"));
}

/** The paths in an included file start from its own folder, and those of a step from that of the script. */
function withPathFrom(script: string, step: Step): Step {
  const { included, action } = step;
  if (included === undefined || !("path" in action)) return step;
  const target = readsFile(action) ? sourcePath(included, action.path) : includedPath(action.path, included);
  return { ...step, action: { ...action, path: relative(dirname(script), target) } };
}

/** `onInclude` hears of each included file before it is read. */
export function readScript(script: string, model: Model, onInclude?: (path: string) => void): Test[] {
  const textOf = (path: string): string => decodeScript(path, scriptBytes(path)).text;
  const read: ReadScript = (wanted, from) => {
    const path = includedPath(wanted, from);
    onInclude?.(path);
    return { script: path, text: textOf(path) };
  };
  const tests = parseScript(script, textOf(script), model, read);
  return tests.map((test) => ({ ...test, steps: test.steps.map((step) => withPathFrom(script, step)) }));
}

/** New rows are ASCII, so the rest of the file can keep its very bytes, whatever they encode. */
export function updateScript(path: string, updates: readonly BlockUpdate[]): void {
  const bytes = scriptBytes(path);
  const { text, encoding } = decodeScript(path, bytes);
  const end = textLength(bytes, encoding);
  const units = encoding.startsWith("utf-16") ? "utf16le" : "latin1";
  const inOrder = (buffer: Buffer): Buffer => (encoding === "utf-16be" ? buffer.swap16() : buffer);
  const updated = applyUpdates(inOrder(bytes.subarray(0, end)).toString(units), updates, text);
  writeFile(path, Buffer.concat([inOrder(Buffer.from(updated, units)), bytes.subarray(end)]));
}

/** Where a path of a script's leads: beside the script or, failing that, to a bundled game. */
export function sourcePath(script: string, path: string): string {
  const beside = includedPath(path, script);
  return existsSync(beside) ? beside : (findGame(path) ?? beside);
}

function readsFile(action: Action): action is Extract<Action, { kind: "load" | "compare" }> {
  return action.kind === "load" || action.kind === "compare";
}

/** The host files that tests read. */
export function inputsOf(script: string, tests: readonly Test[]): string[] {
  const steps = tests.flatMap((test) => test.steps);
  const paths = steps.flatMap(({ action }) => (readsFile(action) ? sourcePath(script, action.path) : []));
  return [...new Set(steps.flatMap(({ included }) => included ?? [])), ...withIncludes(paths)];
}

/** `tell` gets what the user should know about the files that are read. */
export function scriptHost(script: string, tell: (note: string) => void): ScriptHost {
  const inputs = new Set([script]);
  const outputs = new Set<string>();
  const write = (path: string, data: Uint8Array): void => {
    const target = includedPath(path, script);
    if (!outputs.has(target)) refuseOverwriting([...inputs], [target]);
    outputs.add(target);
    writeFileAndFolders(target, data);
  };
  return {
    read(path, name) {
      inputs.add(sourcePath(script, path));
      const read = isSource(path) && /\.CO$/i.test(name ?? "") ? importSource : readHostFile;
      const imported = read(sourcePath(script, path), { as: name, role: "listing" });
      for (const note of imported.notes) tell(withAdvice(note));
      return imported;
    },
    bytes: (path) => readFileUpTo(sourcePath(script, path), MAX_HOST_FILE_SIZE) ?? new Uint8Array(),
    loaded(_imported, _path, notes) {
      for (const note of notes) tell(withAdvice(note));
    },
    export: (file, path) => write(path, file.bytes),
    folder: (path) => new FolderStore(includedPath(path, script), true),
    word: withAdvice,
    png: (machine, path) => write(path, lcdToPng(machine.lcd)),
  };
}
