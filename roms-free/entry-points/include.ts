/** Makes m100.inc, by which users' programs name the entry points and the documented RAM. */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { hexLiteral } from "../../emulator/asm/program.js";
import { ENTRY_POINTS_BY_SUBJECT, type EntryPoint, NO_RETURN } from "./table.js";

const HEADER = `\
; m100.inc: the addresses of the Model 100's ROM that the free ROM serves, and the documented system RAM.
; A register that is neither a result nor under Keeps is undefined; F is the flags. A text ends in 00h.
; An entry is the address of one in SYS_DIRECTORY.
`;

const heading = (title: string): string => `; ==== ${title} ====\n`;
const definition = (name: string, address: number): string => `${name.padEnd(31)} equ     ${hexLiteral(address, 4)}\n`;

function describe({ address, name, keeps, contract }: EntryPoint): string {
  const ending = keeps === NO_RETURN ? "Does not return." : keeps && `Keeps: ${keeps}`;
  const notes = [contract, ending].filter((note) => note !== "").map((note) => `; ${note}\n`);
  return notes.join("") + definition(name, address);
}

export function includeSource(): string {
  const subjects = [...ENTRY_POINTS_BY_SUBJECT].flatMap(([title, entries]) => [
    heading(title),
    ...entries.map(describe),
  ]);
  const ram = Object.entries(SYSTEM_RAM).map(([name, address]) => definition(`SYS_${name}`, address));
  return [HEADER, ...subjects, heading("System RAM"), ram.join("")].join("\n");
}
