// Builds the m100 command as a bundle. Loading its modules one by one would take a third of the time to launch.
import { build } from "esbuild";

/** `folder` must be three deep in the package, where emulator/node/package-root.ts expects compiled code. */
export async function bundleCommand(folder: string): Promise<void> {
  await build({
    entryPoints: ["./emulator/cli/main.ts", "./emulator/cli/testing/thread.ts"],
    entryNames: "[name]",
    outdir: folder,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    logLevel: "warning",
  });
}
