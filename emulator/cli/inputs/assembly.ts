/** What `asm`, `disasm`, `debug` and `send` share: source on the host's disk, and the forms of machine code. */
import { existsSync } from "node:fs";
import { extname, sep } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { writeWord } from "../../../basic/words.js";
import { type Assembly, assemble, assembleText } from "../../asm/index.js";
import { basicLoader } from "../../asm/loader.js";
import { type Code, joined } from "../../asm/segments.js";
import { AssemblyError, Mistake } from "../../asm/source.js";
import { hex } from "../../common/bytes.js";
import { about } from "../../common/catching.js";
import { InputError } from "../../common/input-error.js";
import { CODE_HEADER_SIZE, LOWEST_RAM_ADDRESS } from "../../files/code-file.js";
import { decodeText, markedEncoding } from "../../files/formats/encoding.js";
import { looksLikeText } from "../../files/formats/read-binary.js";
import { fromUnicode } from "../../files/index.js";
import { readFileUpTo } from "../../node/disk.js";
import { standardInclude } from "../../node/rom.js";

export const INCLUDE_NAME = "m100.inc";
const LARGEST_FILE_MB = 4;
/** What BASIC needs beside a loader's text: file blocks, string space, variables and the stack. */
const ROOM_FOR_BASIC = 1200;

export const FORMATS = ["co", "bin", "hex", "loader"] as const;
export type Format = (typeof FORMATS)[number];

// biome-ignore format: a table
const FORMAT_OF_EXTENSION: ReadonlyMap<string, Format> = new Map([
  [".co", "co"], [".bin", "bin"], [".rom", "bin"], [".bx", "bin"], [".hex", "hex"], [".ihx", "hex"],
  [".ba", "loader"], [".bas", "loader"], [".do", "loader"],
]);

export function formatOf(path: string): Format | undefined {
  return FORMAT_OF_EXTENSION.get(extname(path).toLowerCase());
}

export function readBytes(path: string): Uint8Array {
  const bytes = readFileUpTo(path, LARGEST_FILE_MB * 2 ** 20);
  if (!bytes) throw new InputError(`${path}: the file may have at most ${LARGEST_FILE_MB} MB`);
  return bytes;
}

/** In whatever encoding it has, and up to a Ctrl-Z. */
export function readText(path: string): string {
  const bytes = readBytes(path);
  if (!markedEncoding(bytes) && !looksLikeText(bytes)) throw new InputError(`${path}: this is not a text file`);
  return about(path, () => decodeText(bytes).text);
}

function readIncluded(path: string): string {
  try {
    return readText(path);
  } catch (error) {
    throw error instanceof InputError ? new Mistake(error.message) : error;
  }
}

export interface Assembled extends Assembly {
  /** The paths that were read. */
  readonly sources: readonly string[];
}

/**
 * Throws an `AssemblyError` for mistakes in the source.
 * @param unsaved Gives a file's text where an editor has a newer one than the disk.
 */
export function assembleFile(
  path: string,
  constants: Readonly<Record<string, number>> = {},
  unsaved?: (path: string) => string | undefined,
): Assembled {
  const file = path.split(sep).join("/");
  const texts = new Map([[file, unsaved?.(path) ?? readText(path)]]);
  const read = (wanted: string): string | undefined => {
    const text = texts.get(wanted) ?? unsaved?.(wanted) ?? (existsSync(wanted) ? readIncluded(wanted) : undefined);
    if (text !== undefined) texts.set(wanted, text);
    return text;
  };
  const library = { [INCLUDE_NAME]: standardInclude() };
  return { ...assemble({ file, read, constants, library, characterSet: fromUnicode }), sources: [...texts.keys()] };
}

export function standardSymbols(): ReadonlyMap<string, number> {
  return assembleText(standardInclude()).symbols;
}

/** For an option whose value is written as in source. */
export function parseNumber(text: string): number {
  try {
    return assembleText(`value equ ${text.replace(/^[a-f][\da-f]*h$/i, "0$&")}`).symbols.get("value") ?? 0;
  } catch (error) {
    if (!(error instanceof AssemblyError)) throw error;
    throw new InvalidArgumentError("Give a number, such as 62000 or 0F230h.");
  }
}

function parseDefinition(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, value = "1"] = /^([a-z_]\w*)(?:=(.*))?$/i.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Give NAME or NAME=VALUE.");
  return { ...earlier, [name]: parseNumber(value) };
}

export function defineOption(): Option {
  const description = "define a constant for the source, 1 unless given; may be repeated";
  return new Option("-D, --define <NAME[=VALUE]>", description).argParser(parseDefinition);
}

/** The code of a program that is to lie in RAM. Without an operand to `end`, it starts at the first byte written. */
export function programCode(path: string, { segments, start, program }: Assembly): Code {
  if (!program.hasOrigin) throw new InputError(`${path} does not say where it loads: start it with, say, org 60000`);
  return { segments, start: start ?? segments[0].address };
}

export function requireBytes(path: string, { segments }: Code): void {
  if (segments.length === 0) throw new InputError(`${path} holds no code or data`);
}

/** The bytes of a .CO file. */
export function codeFileBytes({ segments, start = 0 }: Code): Uint8Array {
  const { address, bytes } = joined(segments);
  if (bytes.length > 0xffff) throw new InputError(`a .CO file holds at most ${hex(0xffff)} bytes`);
  const file = new Uint8Array(CODE_HEADER_SIZE + bytes.length);
  for (const [index, word] of [address, bytes.length, start].entries()) writeWord(file, 2 * index, word);
  file.set(bytes, CODE_HEADER_SIZE);
  return file;
}

/** Refuses code whose loader would not fit in RAM below it. */
export function loaderText(code: Code): string {
  const text = basicLoader(code);
  const { address } = joined(code.segments);
  const missing = LOWEST_RAM_ADDRESS + text.length + ROOM_FOR_BASIC - Math.min(address, SYSTEM_RAM.MAXRAM);
  if (missing > 0) {
    throw new InputError(`a loader has to fit in RAM below its code, at ${hex(address)}, and lacks ${missing} bytes`);
  }
  return text;
}
