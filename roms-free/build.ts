/** Builds the free ROM's image from its source. */
import { existsSync, readFileSync } from "node:fs";
import { SYSTEM_RAM } from "../basic/addresses.js";
import { type Assembly, assemble } from "../emulator/asm/index.js";
import type { JumpMap } from "../emulator/common/jump-map.js";
import { expandDecimals } from "./decimals.js";
import { ENTRY_POINTS } from "./entry-points/table.js";
import { fontSource } from "./font/font.js";
import { jumpMap } from "./jump-map.js";
import { keywordTableSource, TOKEN_CONSTANTS } from "./keywords.js";
import { checkLayers } from "./layers.js";

const ROM_SIZE = 0x8000;
const ERASED_EPROM = 0xff;
const PROJECT_ROOT = new URL("../", import.meta.url);

/** Includes that are made from other sources, by their path from the project's root. */
const GENERATED: Readonly<Record<string, () => string>> = {
  "basic/interpreter/keywords.generated": keywordTableSource,
  "roms-free/entry-points/table.generated": () =>
    ENTRY_POINTS.map(({ address, label }) => `entry ${address}, ${label}`).join("\n"),
  "roms-free/font/font.generated": () => fontSource(readSource("roms-free/font/glyphs.txt") ?? ""),
};

export interface RomBuild extends Assembly {
  readonly jumps: JumpMap;
}

function readSource(path: string): string | undefined {
  if (Object.hasOwn(GENERATED, path)) return GENERATED[path]();
  const url = new URL(path, PROJECT_ROOT);
  return existsSync(url) ? expandDecimals(readFileSync(url, "utf8")) : undefined;
}

export function buildRom(): RomBuild {
  const assembly = assemble({
    file: "roms-free/rom.asm",
    read: readSource,
    imageSize: ROM_SIZE,
    fill: ERASED_EPROM,
    floating: true,
    check: checkLayers,
    constants: { ...SYSTEM_RAM, ...TOKEN_CONSTANTS },
  });
  return { ...assembly, jumps: jumpMap(assembly) };
}
