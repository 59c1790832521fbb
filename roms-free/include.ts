/** Makes m100.inc, by which users' programs name the entry points and the documented RAM. */
import { SYSTEM_RAM } from "../basic/addresses.js";
import type { Assembly } from "../emulator/asm/index.js";
import { hexDigits, hexLiteral } from "../emulator/asm/program.js";
import type { Place } from "../emulator/asm/source.js";

const HEADING = [
  "; m100.inc: the addresses of the Model 100's ROM that the free ROM serves, and the documented system RAM.",
  "; It is made from the free ROM's source, as are the notes: the factory ROM may keep fewer registers.",
];

function equate(name: string, value: number): string {
  return `${name.padEnd(31)} equ     ${hexLiteral(value, 4)}`;
}

function commentAbove({ lines }: Assembly, { order }: Place): string[] {
  const comment: string[] = [];
  let at = order - 1;
  while (/^\s+org\s/.test(lines[at]?.text)) at--;
  for (; lines[at]?.text.startsWith(";"); at--) comment.unshift(lines[at].text);
  return comment.filter((line) => !line.startsWith("; Pinned"));
}

export function includeSource(rom: Assembly): string {
  const places = new Map([...rom.program.symbols.defined()].map(({ name, place }) => [name, place]));
  const named = new Set<string>();
  const entries = rom.program.entryPoints.flatMap(({ address, name, place }) => {
    const group = commentAbove(rom, place).flatMap((line) => ["", line.replace(/; (.*)/, "; ==== $1 ====")]);
    const upper = `ROM_${name.toUpperCase()}`;
    if (named.has(name)) return [...group, "", equate(`${upper}_${hexDigits(address, 4)}`, address)];
    named.add(name);
    return [...group, "", ...commentAbove(rom, places.get(name) ?? place), equate(upper, address)];
  });
  const ram = Object.entries(SYSTEM_RAM).map(([name, address]) => equate(`SYS_${name}`, address));
  return `${[...HEADING, ...entries, "", "; ==== System RAM ====", "", ...ram].join("\n")}\n`;
}
