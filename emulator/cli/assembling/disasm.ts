import { InvalidArgumentError, Option } from "commander";
import { readIntelHex } from "../../asm/intel-hex.js";
import { MEMORY_SIZE } from "../../asm/program.js";
import { recoverSource } from "../../asm/recover-source.js";
import type { Code } from "../../asm/segments.js";
import { hex } from "../../common/bytes.js";
import { InputError } from "../../common/input-error.js";
import { CODE_HEADER_SIZE, codeHeader } from "../../files/code-file.js";
import { readCode, whyNotCode } from "../../files/formats/read-binary.js";
import { count } from "../../files/ram-file.js";
import { STANDARD_STREAM } from "../../node/host-files.js";
import type { Command } from "../command.js";
import {
  type Format,
  formatOf,
  parseNumber,
  readBytes,
  readText,
  requireBytes,
  standardSymbols,
} from "../inputs/assembly.js";
import { writeOutput } from "../options/file-options.js";
import { tell } from "../output.js";
import { refuseOverwriting } from "../overwriting.js";

interface DisasmFlags {
  output?: string;
  format?: Format;
  org?: number;
  entry?: number[];
  allCode?: boolean;
}

function parseAddress(text: string): number {
  const address = parseNumber(text);
  if (address < 0 || address >= MEMORY_SIZE) throw new InvalidArgumentError("Give an address up to 0FFFFh.");
  return address;
}

function guessFormat(bytes: Uint8Array): Format {
  if (/^\s*:[\da-f]{10}/i.test(String.fromCharCode(...bytes.subarray(0, 64)))) return "hex";
  return readCode(bytes, false) ? "co" : "bin";
}

function placed(path: string, address: number, bytes: Uint8Array, start?: number): Code {
  if (address + bytes.length > MEMORY_SIZE) {
    throw new InputError(`${path}: ${count(bytes.length, "byte")} from ${hex(address)} run past FFFFh`);
  }
  return { segments: bytes.length > 0 ? [{ address, bytes }] : [], start };
}

function readMachineCode(path: string, flags: DisasmFlags): Code {
  const bytes = readBytes(path);
  const format = flags.format ?? formatOf(path) ?? (flags.org === undefined ? guessFormat(bytes) : "bin");
  if (format === "loader") throw new InputError(`${path} is named as BASIC or text; if it is neither, give --format`);
  if (format === "bin") return placed(path, flags.org ?? 0, bytes);
  if (flags.org !== undefined) throw new InputError(`${path} says itself where it loads: --org is for a raw binary`);
  if (format === "hex") return readIntelHex(path, readText(path));
  const file = readCode(bytes, true);
  if (!file) throw new InputError(`${path} ${whyNotCode(bytes)}`);
  for (const note of file.notes) tell(`${path}: ${note.text}`);
  const { top, entry } = codeHeader(file.bytes);
  return placed(path, top, file.bytes.subarray(CODE_HEADER_SIZE), entry);
}

function disassembleCommand(path: string, flags: DisasmFlags): void {
  const output = flags.output ?? STANDARD_STREAM;
  refuseOverwriting([path], [output]);
  const code = readMachineCode(path, flags);
  requireBytes(path, code);
  const isWithin = (entry: number): boolean =>
    code.segments.some(({ address, bytes }) => entry >= address && entry < address + bytes.length);
  const stray = flags.entry?.find((entry) => !isWithin(entry));
  if (stray !== undefined) throw new InputError(`--entry ${hex(stray)} is not within ${path}`);
  const names = new Map([...standardSymbols()].reverse().map(([name, address]) => [address, name]));
  writeOutput(output, recoverSource(code, { entries: flags.entry, allCode: flags.allCode, names }));
}

export function addDisasmCommand(program: Command): void {
  const addEntry = (text: string, earlier: number[] = []): number[] => [...earlier, parseAddress(text)];
  program
    .command("disasm")
    .summary("turn machine code into source that assembles back to the same bytes")
    .description(
      "Turn machine code into source that assembles back to the same bytes. It follows jumps and calls from the " +
        "start, and writes what they do not reach as data.",
    )
    .argument("<file>", "a .CO file, Intel HEX or a raw binary")
    .option("-o, --output <file>", "where to write it, in place of standard output")
    .addOption(new Option("--format <name>", "the file's format, whatever its name").choices(["co", "bin", "hex"]))
    .option("--org <address>", "where a raw binary lies; 0 unless given", parseAddress)
    .option("--entry <address>", "code that only a table or a hook leads to; may be repeated", addEntry)
    .option("--all-code", "write the bytes that are not reached as instructions too")
    .examples(
      ["m100 disasm GAME.CO -o game.asm", "recover a program's source"],
      ["m100 disasm patch.bin --org 0FCC0h", "show a raw binary that lies at FCC0h"],
    )
    .action(disassembleCommand);
}
