// Builds the m100 command as one CommonJS file. Node's loader of ES modules would take a third of the time to launch.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** It is only an ES module, which CommonJS cannot load in Node 20, so it goes into the bundle, with its licence. */
const BUNDLED = "env-paths";

/** `folder` must be three deep in the package, where emulator/node/package-root.ts expects compiled code. */
export async function bundleCommand(folder: string): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  await build({
    entryPoints: ["./emulator/cli/main.ts", "./emulator/cli/testing/thread.ts"],
    entryNames: "[name]",
    outdir: folder,
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    external: Object.keys(dependencies),
    // Only the source, in a checkout, resolves a module at run time.
    define: { "import.meta.url": "moduleUrl", "import.meta.resolve": "undefined" },
    banner: { js: '"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    logLevel: "warning",
  });
  writeFileSync(`${folder}/package.json`, '{ "type": "commonjs" }\n');
  writeFileSync(`${folder}/${BUNDLED}.license`, readFileSync(`node_modules/${BUNDLED}/license`));
}
