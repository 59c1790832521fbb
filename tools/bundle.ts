// Builds the library and the command as one file each. Node's loader would take longer over their modules than they run.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { type BuildOptions, build } from "esbuild";
import { CACHE, compileBundle } from "./code-cache.js";

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** Packages that are not among the `dependencies` go into the bundle, and their licences beside it. */
async function bundle(folder: string, options: BuildOptions): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const { metafile } = await build({
    ...options,
    outdir: folder,
    bundle: true,
    platform: "node",
    target: "node20",
    external: Object.keys(dependencies),
    // This puts in the values of constants.
    minifySyntax: true,
    metafile: true,
    logLevel: "warning",
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [source, name] = PACKAGE_FOLDER.exec(input) ?? [];
    if (source === undefined) continue;
    const [licence] = readdirSync(source).filter((file) => /^license/i.test(file));
    copyFileSync(`${source}/${licence}`, `${folder}/${name.replace("/", "-")}.license`);
  }
}

function writeCodeCache(folder: string): void {
  // Otherwise each function is compiled only when it is first called.
  setFlagsFromString("--no-lazy");
  const script = compileBundle(folder);
  setFlagsFromString("--lazy");
  writeFileSync(`${folder}/${CACHE}`, script.createCachedData());
}

export function bundleLibrary(folder: string): Promise<void> {
  return bundle(folder, { entryPoints: ["emulator/index.ts"], format: "esm" });
}

/** It is CommonJS, as only that can come with its bytecode. */
export async function bundleCommand(folder: string): Promise<void> {
  await bundle(folder, {
    entryPoints: { main: "tools/launch.ts", bundle: "emulator/cli/main.ts", thread: "emulator/cli/testing/thread.ts" },
    format: "cjs",
    // Only the source, in a checkout, resolves a module at run time.
    define: { "import.meta.url": "moduleUrl", "import.meta.resolve": "undefined" },
    banner: { js: '"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    minifyWhitespace: true,
  });
  writeCodeCache(folder);
  writeFileSync(`${folder}/package.json`, '{ "type": "commonjs" }\n');
}
