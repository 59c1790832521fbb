/** Makes docs/entry-points.md. */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { hexDigits } from "../../emulator/common/bytes.js";
import { ENTRY_POINTS, ENTRY_POINTS_BY_SUBJECT, type EntryPoint } from "./table.js";

const INTRODUCTION = `\
<!-- Generated from roms-free/entry-points/table.ts: npx vitest run entry-point-table --update -->
# Entry points

The addresses of the factory ROM that the free ROM serves, in hexadecimal. \`m100 asm --print-include\` gives the same \
with names, and [compatibility.md](compatibility.md) has the system RAM.

\`CALL address,a,hl\` sets A and HL, and clears the carry. A register that is neither a result nor under Keeps is \
undefined; F is the flags, and a dash means that the routine does not return. A text ends in 00h, and an entry is the \
address of one in the directory. Errors are raised in the line that called. Tier 1 is what the maker published or most \
programs need, tier 2 what many need, and tier 3 what a few machine-code programs need.
`;

const ADDRESSES: ReadonlyMap<string, number> = new Map([
  ...ENTRY_POINTS.map(({ name, address }) => [name, address] as const),
  ...Object.entries(SYSTEM_RAM).map(([name, address]) => [`SYS_${name}`, address] as const),
]);

function addressOf(name: string): string {
  const address = ADDRESSES.get(name);
  if (address === undefined) throw new Error(`An entry point's contract uses ${name}, which m100.inc does not define`);
  return hexDigits(address, 4);
}

function row({ name, tier, keeps, contract }: EntryPoint): string {
  const text = contract.replace(/\b(?:ROM|SYS)_\w+/g, addressOf).replaceAll("$", "\\$");
  return `| ${addressOf(name)} | ${tier} | ${text} | ${keeps} |\n`;
}

export function manualPage(): string {
  const tables = [...ENTRY_POINTS_BY_SUBJECT].map(
    ([title, entries]) =>
      `## ${title}\n\n| Address | Tier | Does | Keeps |\n|---|---|---|---|\n${entries.map(row).join("")}`,
  );
  return [INTRODUCTION, ...tables].join("\n");
}
