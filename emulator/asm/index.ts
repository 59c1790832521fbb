/** The 8085 assembler and linker. `docs/rom.md` describes the language. */
import { emitImage } from "./emit.js";
import { Expander, type ReadSource } from "./expand.js";
import { type Packing, packSections } from "./pack.js";
import { Parser } from "./parse.js";
import { bytesUsedBy, type Program } from "./program.js";
import { Mistake, Problems } from "./source.js";
import { SymbolTable } from "./symbols.js";
import { placeVariables } from "./variables.js";

export { AssemblyError } from "./source.js";

export interface AssemblyOptions {
  readonly file: string;
  readonly read: ReadSource;
  readonly imageSize: number;
  /** The value of the bytes that no section uses. */
  readonly fill: number;
  /** Whether labels start sections that the linker places; if not, code lies as it is written. */
  readonly floating: boolean;
  readonly constants?: Readonly<Record<string, number>>;
}

export interface Assembly extends Packing {
  readonly image: Uint8Array;
  /** Every label, constant and variable that the source defines. */
  readonly symbols: ReadonlyMap<string, number>;
  /** The placed sections, whose items map each address to its source line. */
  readonly program: Program;
  readonly freeVariableBytes: number;
}

/** Throws an `AssemblyError` that lists the mistakes by file and line. */
export function assemble(options: AssemblyOptions): Assembly {
  const problems = new Problems();
  const table = new SymbolTable(options.constants ?? {});
  const parser = new Parser(table, options.floating, problems);
  const { program } = parser;
  const expander = new Expander(options.read, parser, problems);
  problems.attempt({ file: options.file, line: 1 }, () => expander.expandFile(options.file));
  parser.closeSection();
  const freeVariableBytes = placeVariables(program, problems);
  const packing = packSections(program, options.imageSize, problems);
  for (const part of program.parts) {
    const excess = bytesUsedBy(part, program) - part.budget;
    if (excess > 0) problems.add(part.place, `${part.name} is ${excess} bytes over its budget`);
  }
  problems.throwIfAny();

  const image = emitImage(program, options.imageSize, options.fill, problems);
  const symbols = new Map<string, number>();
  for (const [name, place] of table.defined()) problems.attempt(place, () => symbols.set(name, table.valueOf(name)));
  for (const { place, condition, message, at } of program.assertions) {
    problems.attempt(place, () => {
      if (table.evaluate(condition, at) === 0) throw new Mistake(message);
    });
  }
  problems.throwIfAny();
  return { ...packing, image, symbols, program, freeVariableBytes };
}

/** Assembles a small program, as it is written, into 64K of zeros. */
export function assembleText(source: string): Assembly {
  const file = "text";
  const read: ReadSource = (path) => (path === file ? source : undefined);
  return assemble({ file, read, imageSize: 0x10000, fill: 0, floating: false });
}
