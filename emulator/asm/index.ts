/** The 8085 assembler and linker. `docs/assembler.md` describes the language, and `docs/rom.md` the linker's part. */
import { emitImage, evaluateValue } from "./emit.js";
import { type ExpandedLine, Expander, type ReadSource } from "./expand.js";
import { type Packing, packSections } from "./pack.js";
import { type CharacterSet, Parser } from "./parse.js";
import { bytesUsedBy, isMereSpace, MEMORY_SIZE, type Program } from "./program.js";
import type { Section } from "./sections.js";
import type { Code } from "./segments.js";
import { Mistake, Problems } from "./source.js";
import { addressOf, SymbolTable } from "./symbols.js";
import { placeVariables } from "./variables.js";

export { AssemblyError } from "./source.js";

export interface AssemblyOptions {
  readonly file: string;
  readonly read: ReadSource;
  /** 64K if not given. */
  readonly imageSize?: number;
  /** The value of the bytes that no section uses; 0 if not given. */
  readonly fill?: number;
  /**
   * Whether labels start sections that the linker places; they then need colons, and case counts in names.
   * If not, code lies as it is written.
   */
  readonly floating?: boolean;
  readonly constants?: Readonly<Record<string, number>>;
  /** Includes that need no file, by their name in lower case. */
  readonly library?: Readonly<Record<string, string>>;
  /** ASCII if not given. */
  readonly characterSet?: CharacterSet;
  /** Adds the caller's own rules. It sees the program as written, before the linker drops any jump. */
  readonly check?: (program: Program, problems: Problems) => void;
}

export interface Assembly extends Packing, Code {
  readonly image: Uint8Array;
  /** Every label, constant and variable that the source defines. */
  readonly symbols: ReadonlyMap<string, number>;
  /** The placed sections, whose items map each address to its source line. */
  readonly program: Program;
  /** Indexed by the `order` of a place. */
  readonly lines: readonly ExpandedLine[];
  readonly freeVariableBytes: number;
  /** Each names its file, line and column. */
  readonly warnings: readonly string[];
}

export const ASCII: CharacterSet = (character) => (character <= "\x7f" ? [character.charCodeAt(0)] : undefined);

function link(program: Program, imageSize: number, problems: Problems): Packing {
  const packing = packSections(program, imageSize, problems);
  for (const part of program.parts) {
    const excess = bytesUsedBy(part, program) - part.budget;
    if (excess > 0) problems.add(part.place, `${part.name} is ${excess} bytes over its budget`);
  }
  // Without an address for everything, each use of a label would be reported too.
  if (program.sections.some(({ address }) => address === undefined)) problems.throwIfAny();
  return packing;
}

function checkAssertions({ assertions, symbols }: Program, problems: Problems): void {
  for (const { place, condition, message, at } of assertions) {
    problems.attempt(place, () => {
      if (symbols.evaluate(condition, at) === 0) throw new Mistake(message);
    });
  }
}

/** Throws an `AssemblyError` that lists the mistakes by file, line and column. */
export function assemble(options: AssemblyOptions): Assembly {
  const { file, imageSize = MEMORY_SIZE, floating = false } = options;
  const problems = new Problems();
  const table = new SymbolTable(options.constants ?? {}, !floating);
  const parser = new Parser(table, floating, options.characterSet ?? ASCII, problems);
  const { program } = parser;
  const expander = new Expander(options.read, parser, problems, options.library ?? {});
  problems.attempt({ file, line: 1, column: 1, order: 0 }, () => expander.expandFile(file));
  parser.closeSection();
  const freeVariableBytes = placeVariables(program, problems);
  options.check?.(program, problems);
  const packing = floating ? link(program, imageSize, problems) : { free: 0, lost: 0 };
  table.isComplete = true;

  const symbols = new Map<string, number>();
  for (const { name, place } of table.defined()) problems.attempt(place, () => symbols.set(name, table.valueOf(name)));
  // An org with only ds after it names RAM that is no part of the program.
  const isOutput = ({ size, items }: Section): boolean => size > 0 && (floating || !items.every(isMereSpace));
  const sections = program.sections.filter(isOutput);
  const image = new Uint8Array(imageSize).fill(options.fill ?? 0);
  emitImage(sections, program, image, problems);
  checkAssertions(program, problems);
  let start: number | undefined;
  if (program.start) {
    const { place, value } = program.start;
    problems.attempt(place, () => {
      start = evaluateValue(value, place, program, problems);
    });
  }
  problems.throwIfAny();

  const segments = sections.map((section) => {
    const address = addressOf({ section, offset: 0 });
    return { address, bytes: image.subarray(address, address + section.size) };
  });
  const { lines } = expander;
  return {
    ...packing,
    image,
    segments,
    start,
    symbols,
    program,
    lines,
    freeVariableBytes,
    warnings: problems.warnings,
  };
}

/** Assembles a small program, as it is written, into 64K of zeros. */
export function assembleText(source: string, options: Partial<AssemblyOptions> = {}): Assembly {
  const file = "text";
  return assemble({ ...options, file, read: (path) => (path === file ? source : options.read?.(path)) });
}
