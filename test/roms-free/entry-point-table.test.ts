import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { standardSymbols } from "../../emulator/cli/inputs/assembly.js";
import { freeRom, standardInclude } from "../../emulator/node/rom.js";
import { manualPage } from "../../roms-free/entry-points/manual.js";

it("m100.inc names every entry point once, and the documented RAM", () => {
  const symbols = standardSymbols();
  const entries = [...symbols].filter(([name]) => name.startsWith("ROM_")).map(([, address]) => address);
  expect(new Set(entries)).toEqual(new Set(freeRom().entryPoints));
  expect(new Set(entries).size).toBe(entries.length);
  for (const [name, address] of Object.entries(SYSTEM_RAM)) expect(symbols.get(`SYS_${name}`)).toBe(address);
  expect(standardInclude()).toMatch(/; Print the text at HL.*\n(;.*\n)*ROM_PUT_TEXT +equ +11A2h/);
});

it("the manual's page is that of the table", async () => {
  await expect(manualPage()).toMatchFileSnapshot("../../docs/entry-points.md");
});

it("m100.inc keeps the names that programs may already use", () => {
  const promised = readFileSync(new URL("include-names.txt", import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);
  const present = [...standardSymbols()].map(([name, address]) => `${name} ${address}`);
  expect(promised.filter((line) => !present.includes(line))).toEqual([]);
});
