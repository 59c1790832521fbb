/** Completes m100.inc, by which users' programs name the entry points, with the documented RAM. */
import { readFileSync } from "node:fs";
import { SYSTEM_RAM } from "../basic/addresses.js";
import { hexLiteral } from "../emulator/asm/program.js";

export function includeSource(): string {
  const entryPoints = readFileSync(new URL("m100.inc", import.meta.url), "utf8");
  const ram = Object.entries(SYSTEM_RAM).map(
    ([name, address]) => `${`SYS_${name}`.padEnd(31)} equ     ${hexLiteral(address, 4)}\n`,
  );
  return `${entryPoints}\n; ==== System RAM ====\n\n${ram.join("")}`;
}
