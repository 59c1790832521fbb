/** A saved machine on disk: two copies of the same text, each replaced atomically. */
import { readFileSync, renameSync } from "node:fs";
import { InputError } from "../common/input-error.js";
import { decodeSave, encodeSave, SAVE_VERSION, type Save } from "../runtime/saving/format.js";
import { type DraftOptions, replaceFile } from "./draft.js";
import { causeOf, errorCode } from "./system-errors.js";

const PRIVATE: DraftOptions = { mode: 0o600, isLocked: true };

function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw new InputError(`cannot read the saved machine ${path}: ${causeOf(error)}`);
  }
}

export class SaveFile {
  /** What this process last read or wrote. */
  private known: string | undefined;

  /** @param path Ends in `.json`. */
  constructor(public path: string) {}

  /** The first good copy. If `mayWrite`, damaged ones are renamed, so that the next save does not overwrite them. */
  read(mayWrite: boolean, report: (text: string) => void): Save | undefined {
    const damaged: (Save | undefined)[] = [];
    for (const path of [this.path, this.sibling("backup")]) {
      const text = readIfThere(path);
      if (text === undefined) continue;
      const { state, save, version } = decodeSave(text);
      if (state === "whole") {
        if (path === this.path) this.known = text;
        if (damaged.length > 0) report("using the last good copy of the saved machine");
        return save;
      }
      if (state === "newer") {
        const versions = `format ${version}, and this one reads up to ${SAVE_VERSION}`;
        throw new InputError(`${path} was saved by a later m100, in ${versions}. Update m100, or use --fresh.`);
      }
      damaged.push(save);
      report(`${path} is damaged${mayWrite ? `: set aside as ${this.setAside(path)}` : ""}`);
    }
    const salvaged = damaged.find(Boolean);
    if (!salvaged && damaged.length > 0) report("there is no good copy of the saved machine, so this is a new one");
    else if (salvaged && mayWrite) this.write(salvaged, report);
    return salvaged;
  }

  write(save: Save, report: (text: string) => void): void {
    // A lock means nothing to a process on another host that shares the folder.
    const found = readIfThere(this.path);
    if (found !== undefined && found !== this.known) {
      const own = this.sibling(`conflict-${Date.now()}`);
      report(`something else has changed ${this.path}, so this machine is saved as ${own}`);
      this.path = own;
    }
    const text = encodeSave(save);
    replaceFile(this.path, text, PRIVATE);
    this.known = text;
    replaceFile(this.sibling("backup"), text, PRIVATE);
  }

  private sibling(tag: string, path: string = this.path): string {
    return path.replace(/\.json$/, `.${tag}.json`);
  }

  private setAside(path: string): string {
    const aside = this.sibling(`damaged-${Date.now()}`, path);
    renameSync(path, aside);
    return aside;
  }
}
