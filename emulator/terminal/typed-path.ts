/** A host's path as someone types it, or as a terminal pastes a file that is dropped on it. */
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, sep } from "node:path";
import { fileURLToPath } from "node:url";

function withHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, () => homedir());
}

function unquoted(text: string): string {
  if (existsSync(text)) return text;
  const quoted = /^(["'])(.*)\1$/.exec(text);
  if (quoted) return withHome(quoted[2]);
  try {
    return fileURLToPath(text);
  } catch {
    return withHome(sep === "/" ? text.replace(/\\(.)/g, "$1") : text);
  }
}

/** Reads `PATH` or `PATH as NAME.EX`. */
export function parseTypedPath(typed: string): { path: string; as?: string } {
  const whole = unquoted(typed.trim());
  const named = /^(.+) as (\S+)$/i.exec(typed.trim());
  if (named && !existsSync(whole)) return { path: unquoted(named[1].trim()), as: named[2] };
  // Standard input is the keyboard here.
  return { path: whole === "-" ? "./-" : whole };
}

/** Extends a path as far as all the files that start so agree. */
export function completePath(typed: string): string {
  const path = withHome(typed);
  const [folder, start] = /[/\\]$|^$/.test(path) ? [path || ".", ""] : [dirname(path), basename(path)];
  try {
    const names = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.name.startsWith(start))
      .map((entry) => entry.name + (entry.isDirectory() ? sep : ""));
    let common = names[0] ?? start;
    while (!names.every((name) => name.startsWith(common))) common = common.slice(0, -1);
    return typed + common.slice(start.length);
  } catch {
    return typed;
  }
}
