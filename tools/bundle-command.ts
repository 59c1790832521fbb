// Builds the m100 command as one CommonJS file. Node's loader of ES modules would take a third of the time to launch.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { build } from "esbuild";
import { CACHE, compileBundle } from "./code-cache.js";

/** They are only ES modules, which CommonJS cannot load in Node 20. */
const ES_MODULES = [
  ...["@exodus/bytes", "env-paths", "stubborn-fs", "stubborn-utils", "parse-entities", "character-entities"],
  ...["character-entities-legacy", "character-reference-invalid", "decode-named-character-reference"],
  ...["is-alphabetical", "is-alphanumerical", "is-decimal", "is-hexadecimal"],
];
/** These go into the bundle, with their licences. The last two are needed at every launch. */
const BUNDLED = [...ES_MODULES, "@noble/hashes", "commander"];

function writeCodeCache(folder: string): void {
  // Otherwise each function is compiled only when it is first called.
  setFlagsFromString("--no-lazy");
  const script = compileBundle(folder);
  setFlagsFromString("--lazy");
  writeFileSync(`${folder}/${CACHE}`, script.createCachedData());
}

/** `folder` must be three deep in the package, where emulator/node/package-root.ts expects compiled code. */
export async function bundleCommand(folder: string): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  await build({
    entryPoints: { main: "tools/launch.ts", bundle: "emulator/cli/main.ts", thread: "emulator/cli/testing/thread.ts" },
    outdir: folder,
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    // Only the source, in a checkout, resolves a module at run time.
    define: { "import.meta.url": "moduleUrl", "import.meta.resolve": "undefined" },
    banner: { js: '"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    // Less to parse at each launch.
    minifyWhitespace: true,
    logLevel: "warning",
  });
  writeCodeCache(folder);
  writeFileSync(`${folder}/package.json`, '{ "type": "commonjs" }\n');
  for (const name of BUNDLED) {
    const [licence] = readdirSync(`node_modules/${name}`).filter((file) => /^license$/i.test(file));
    copyFileSync(`node_modules/${name}/${licence}`, `${folder}/${name.replace("/", "-")}.license`);
  }
}
