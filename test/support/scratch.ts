import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchHome } from "./home.js";

/** A folder with these files in it, which lasts until the test ends. Returns a function that gives paths in it. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): (name: string) => string {
  const folder = scratchHome();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name) => join(folder, name);
}
