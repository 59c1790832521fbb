/** Holds the ROM's folders to their layers: code may use the labels and variables of its own layer and those below. */
import type { Program } from "../emulator/asm/program.js";
import type { Problems } from "../emulator/asm/source.js";

/** From the bottom up. */
const LAYERS: readonly (readonly string[])[] = [
  ["roms-free/kernel/"],
  ["roms-free/files/", "roms-free/disk/"],
  ["basic/"],
  ["roms-free/applications/"],
  ["roms-free/start-up/", "roms-free/entry-points/"],
];

/** What any layer may use all the same. */
const WAYS_UP: readonly RegExp[] = [
  /^error(_[a-z0-9]+)?$/, // An error does not come back.
  /^stmt_(edit|menu)$/, // Nor does a statement that starts an application.
  /^file_putc$/, // Everything prints through the kernel's putc, which may be sent to a file.
];

function layerOf(file: string): number {
  return LAYERS.findIndex((folders) => folders.some((folder) => file.startsWith(folder)));
}

export function checkLayers({ sections, symbols }: Program, problems: Problems): void {
  const homes = new Map<string, string>();
  for (const { name, kind, place } of symbols.defined()) {
    if ((kind === "label" || kind === "variable") && !WAYS_UP.some((way) => way.test(name)))
      homes.set(name, place.file);
  }
  for (const { place: section, items } of sections) {
    for (const { place, value } of items) {
      for (const term of value?.expression ?? []) {
        const home = term.kind === "name" ? homes.get(term.name) : undefined;
        if (term.kind !== "name" || home === undefined || layerOf(home) <= layerOf(section.file)) continue;
        problems.add(place, `${term.name} is in a higher layer, ${home}: see roms-free/layers.ts`);
      }
    }
  }
}
