/** Builds the browser page: one HTML file that holds everything, and the service worker that keeps it for offline use. */
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { stockMachine } from "../emulator/files/ram/adding.js";
import { awaitMenu } from "../emulator/files/ram/transfer.js";
import { Machine } from "../emulator/machine/machine.js";
import { bundledGames } from "../emulator/node/host-files.js";
import { freeRom } from "../emulator/node/rom.js";
import { wrapBytes } from "../emulator/runtime/saving/format.js";
import type { Bundle } from "../emulator/web/bundled.js";
import { refreshRom } from "../roms-free/cache.js";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const STATIC = join(ROOT, "emulator/web/static");
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

function bundledData(): Bundle {
  const { image, jumps, symbols } = freeRom();
  const games = bundledGames();
  const machine = new Machine({ rom: image });
  awaitMenu(machine);
  stockMachine(machine, [], games);
  return {
    rom: { image, jumps },
    games,
    interruption: symbols.interruption,
    stocked: machine.snapshot(),
  };
}

async function minified(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...options, bundle: true, minify: true, target: BROWSERS, write: false });
  return outputFiles[0].text;
}

/** The page may run its own script and the WebAssembly that the CPU makes, and may reach no host at all. */
function securityPolicy(script: string, style: string): string {
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "img-src data:",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

export async function buildPage(folder: string = join(ROOT, ".cache/web")): Promise<void> {
  await refreshRom();
  const define = { BUNDLE: JSON.stringify(JSON.stringify(bundledData(), wrapBytes)) };
  const script = await minified({ entryPoints: [join(ROOT, "emulator/web/main.ts")], format: "iife", define });
  const contents = '@import "./page.css"; @import "./machine.css";';
  const style = await minified({ stdin: { contents, loader: "css", resolveDir: STATIC } });
  const parts: Record<string, string> = {
    "@POLICY@": securityPolicy(script, style),
    "@ICON@": `data:image/svg+xml;base64,${readFileSync(join(STATIC, "icon.svg"), "base64")}`,
    "<!-- @STYLE@ -->": `<style>${style}</style>`,
    "<!-- @SCRIPT@ -->": `<script>${script}</script>`,
  };
  const template = readFileSync(join(STATIC, "index.html"), "utf8");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "index.html"),
    template.replace(new RegExp(Object.keys(parts).join("|"), "g"), (mark) => parts[mark]),
  );
  copyFileSync(join(STATIC, "offline.js"), join(folder, "offline.js"));
}
