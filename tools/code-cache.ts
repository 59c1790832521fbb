/** The bundled command comes with the engine's bytecode for it, as compiling that would take a quarter of a launch. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const BUNDLE = "bundle.js";
/** Bytecode suits only the Node that made it. Any other compiles the bundle as usual. */
export const CACHE = `bundle-${process.version}-${process.platform}-${process.arch}.cache`;

/** The script's value is a function that runs the command. */
export function compileBundle(folder: string): Script {
  const [filename, cache] = [join(folder, BUNDLE), join(folder, CACHE)];
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  return new Script(`(function (require, __filename) {${readFileSync(filename, "utf8")}\n})`, { filename, cachedData });
}
