import { basename, extname } from "node:path";
import { Option } from "commander";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { bytesOf } from "../../../basic/tokenizer.js";
import { writeIntelHex } from "../../asm/intel-hex.js";
import { listing, symbolSource } from "../../asm/listing.js";
import { type Code, joined } from "../../asm/segments.js";
import { hex } from "../../common/bytes.js";
import { InputError } from "../../common/input-error.js";
import { LOWEST_RAM_ADDRESS } from "../../files/code-file.js";
import { count, importFile, printable } from "../../files/index.js";
import { STANDARD_STREAM } from "../../node/host-files.js";
import { standardInclude } from "../../node/rom.js";
import type { Command } from "../command.js";
import {
  type Assembled,
  assembleFile,
  codeFileBytes,
  defineOption,
  FORMATS,
  type Format,
  formatOf,
  INCLUDE_NAME,
  loaderText,
  programCode,
  requireBytes,
} from "../inputs/assembly.js";
import { writeOutput } from "../options/file-options.js";
import { tell } from "../output.js";
import { refuseOverwriting } from "../overwriting.js";

interface AsmFlags {
  output?: string;
  format?: Format;
  listing?: string;
  symbols?: string;
  define?: Record<string, number>;
  printInclude?: boolean;
}

function warnOfPlace(address: number, end: number): void {
  const { MAXRAM, PREVIOUS_SCREEN } = SYSTEM_RAM;
  if (address < LOWEST_RAM_ADDRESS) {
    tell(`warning: it starts at ${hex(address)}, below RAM (${hex(LOWEST_RAM_ADDRESS)}), so it cannot be loaded`);
  } else if (address < MAXRAM && end > MAXRAM) {
    const instead = end < PREVIOUS_SCREEN ? `: org ${MAXRAM - (end - address)} would fit` : "";
    tell(`warning: it runs ${count(end - MAXRAM, "byte")} into the system's RAM at ${hex(MAXRAM)}${instead}`);
  }
}

function loaderFile(code: Code, output: string): Uint8Array | string {
  const text = loaderText(code);
  return extname(output).toLowerCase() === ".ba" ? importFile("LOADER.BA", bytesOf(text)).file.bytes : text;
}

function convert(path: string, assembly: Assembled, format: Format, output: string): Uint8Array | string {
  const { address, bytes } = joined(assembly.segments);
  if (format === "bin") return bytes;
  if (format === "hex") return writeIntelHex(assembly);
  const code = programCode(path, assembly);
  const converted = format === "co" ? codeFileBytes(code) : loaderFile(code, output);
  for (const piece of format === "co" ? [{ address, bytes }] : code.segments) {
    warnOfPlace(piece.address, piece.address + piece.bytes.length);
  }
  return converted;
}

function assembleCommand(path: string, flags: AsmFlags): void {
  const defaultExtension = { co: "CO", bin: "bin", hex: "hex", loader: "DO" }[flags.format ?? "co"];
  const output = flags.output ?? `${basename(path, extname(path))}.${defaultExtension}`;
  const format = flags.format ?? formatOf(output);
  if (format === undefined) {
    throw new InputError(`${output}: end the name in .CO, .bin, .hex, .BA or .DO, or give --format`);
  }
  const assembly = assembleFile(path, flags.define);
  requireBytes(path, assembly);
  for (const warning of assembly.warnings) tell(warning);
  const isOwn = (file: string): boolean => assembly.sources.includes(file);
  const asText = (text: string): string => text.replace(/[^\t\n]+/g, printable);
  const files: [string, Uint8Array | string][] = [[output, convert(path, assembly, format, output)]];
  if (flags.listing !== undefined) files.push([flags.listing, asText(listing(assembly, isOwn))]);
  if (flags.symbols !== undefined) files.push([flags.symbols, symbolSource(assembly, isOwn)]);
  refuseOverwriting(
    assembly.sources,
    files.map(([name]) => name),
  );
  for (const [name, data] of files) writeOutput(name, data);
  const { address, bytes } = joined(assembly.segments);
  const name = output === STANDARD_STREAM ? "stdout" : output;
  tell(`${name}: ${count(bytes.length, "byte")}, ${hex(address)} to ${hex(address + bytes.length - 1)}`);
}

export function addAsmCommand(program: Command): void {
  program
    .command("asm")
    .summary("assemble 8085 source into a .CO file, a binary, Intel HEX or a BASIC loader")
    .description(
      `Assemble 8085 source in Intel's syntax. With include "${INCLUDE_NAME}" it can name the ROM's entry points. ` +
        "The output's extension picks its format: .CO, .bin, .hex, or .BA (tokenized) and .DO (text) for a BASIC loader.",
    )
    .argument("[file]", "the source")
    .option("-o, --output <file>", "where to write it, - for standard output; the source's name with .CO unless given")
    .addOption(new Option("--format <name>", "the format, whatever the extension").choices(FORMATS))
    .option("-l, --listing <file>", "also write a listing")
    .option("-s, --symbols <file>", "also write the symbols, as source that m100 debug and include can read")
    .addOption(defineOption())
    .option("--print-include", `print ${INCLUDE_NAME}, and do nothing else`)
    .examples(
      ["m100 asm hello.asm -o HELLO.CO", "make a program for the menu"],
      ["m100 asm hello.asm -o HELLO.DO -l hello.lst", "make a BASIC loader to send as text, and a listing"],
      ["m100 asm --print-include", "see the entry points and what they take"],
    )
    .action((path: string | undefined, flags: AsmFlags) => {
      if (flags.printInclude) writeOutput(STANDARD_STREAM, standardInclude());
      else if (path === undefined) throw new InputError("name the source file to assemble");
      else assembleCommand(path, flags);
    });
}
