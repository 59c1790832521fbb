/** The names of addresses, and the lines of source that made them. */
import type { Assembly } from "../asm/index.js";
import { placedItems } from "../asm/listing.js";
import { ROM_SIZE } from "../board/board.js";
import { hex } from "../common/bytes.js";
import { InputError } from "../common/input-error.js";

export interface SourceSpot {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly address: number;
  readonly size: number;
  readonly isCode: boolean;
}

type Symbols = Iterable<readonly [name: string, value: number]>;

/** Smaller numbers are seldom addresses. */
const LOWEST_NAMED_OPERAND = 0x100;
const FARTHEST_OFFSET = 255;

/** One program's names. */
export class NameTable {
  readonly values = new Map<string, number>();
  /** Places in the program, as against constants. */
  readonly labels = new Map<number, string>();
  readonly operands = new Map<number, string>();
  readonly spots = new Map<number, SourceSpot>();
  /** The source that was assembled. */
  file: string | undefined;
  private readonly folded = new Map<string, number>();

  constructor(symbols: Symbols, isLabel: (name: string, value: number) => boolean) {
    for (const [name, value] of symbols) {
      this.values.set(name, value);
      if (!this.folded.has(name.toLowerCase()) || isLabel(name, value)) this.folded.set(name.toLowerCase(), value);
      if (name.includes("@") || !isLabel(name, value)) continue;
      if (this.labels.get(value)?.includes(".") !== false) this.labels.set(value, name);
    }
  }

  /** `files` are the program's own, the main one first. A file of mere equates gives labels for its values in RAM. */
  static ofAssembly(assembly: Assembly, files: readonly string[]): NameTable {
    const own = [...assembly.program.symbols.defined()].filter(({ place }) => files.includes(place.file));
    const labels = new Set(own.filter(({ kind }) => kind === "label").map(({ name }) => name));
    const symbols = own.map(({ name }) => [name, assembly.symbols.get(name) ?? 0] as const);
    const table = new NameTable(symbols, (name, value) => (labels.size > 0 ? labels.has(name) : value >= ROM_SIZE));
    table.file = files[0];
    for (const [name, value] of symbols) table.operands.set(value, name);
    const texts = new Map<string, string>();
    for (const { place, text } of assembly.lines) if (!place.macro) texts.set(`${place.file}:${place.line}`, text);
    let data: { order: number; address: number } | undefined;
    for (const item of placedItems(assembly).filter(({ size }) => size > 0)) {
      const { file, line, order } = item.place;
      const isCode = item.instruction !== undefined;
      // The operands of one db are one spot.
      const address = data?.order === order ? data.address : item.address;
      data = isCode ? undefined : { order, address };
      const size = item.address + item.size - address;
      table.spots.set(address, { file, line, text: texts.get(`${file}:${line}`) ?? "", address, size, isCode });
    }
    return table;
  }

  valueOf(name: string): number | undefined {
    return this.values.get(name) ?? this.folded.get(name.toLowerCase());
  }
}

export interface NameSources {
  /** The user's. */
  readonly own: readonly NameTable[];
  /** The documented addresses, which hold on every Model 100's ROM. */
  readonly standard: NameTable;
  /** Missing on any but the free ROM. */
  readonly rom: NameTable | undefined;
}

export class Names {
  constructor(
    private readonly sources: NameSources,
    /** Whether the option ROM is switched in; undefined if there is none. */
    private readonly inOptionRom: () => boolean | undefined,
  ) {}

  valueOf(name: string): number | undefined {
    const { own, standard, rom } = this.sources;
    return first([...own, standard, rom], (table) => table?.valueOf(name));
  }

  labelAt(address: number): string | undefined {
    return first(this.tablesFor(address), ({ labels }) => labels.get(address));
  }

  /** For the operand of an instruction. */
  nameOf(address: number): string | undefined {
    if (address < LOWEST_NAMED_OPERAND) return undefined;
    return this.labelAt(address) ?? first(this.tablesFor(address), ({ operands }) => operands.get(address));
  }

  /** The nearest label at or below an address. A documented address says nothing of those after it. */
  labelBefore(address: number, { local = true } = {}): { name: string; offset: number } | undefined {
    const tables = this.tablesFor(address).filter((table) => table !== this.sources.standard);
    for (let offset = 0; offset <= FARTHEST_OFFSET && address - offset >= (address & ROM_SIZE); offset++) {
      const name = first(tables, ({ labels }) => labels.get(address - offset));
      if (name !== undefined) return { name: local ? name : name.replace(/(?<=.)\..*/, ""), offset };
    }
    return undefined;
  }

  /** Such as `loop+1`. */
  nameNear(address: number): string | undefined {
    const before = this.labelBefore(address);
    return this.labelAt(address) ?? (before && `${before.name}+${before.offset}`);
  }

  /** Such as `EA66h loop+1 (hello.asm:7)`. */
  describe(address: number): string {
    const name = this.nameNear(address);
    const spot = this.spotAt(address);
    return [hex(address), name, spot && `(${spot.file.split("/").at(-1)}:${spot.line})`].filter(Boolean).join(" ");
  }

  spotAt(address: number): SourceSpot | undefined {
    return first(this.tablesFor(address), ({ spots }) => spots.get(address));
  }

  /** The first instruction of a line, or of the next that has one. Without `file`, in the main one. */
  addressOfLine(file: string | undefined, line: number): number {
    const code = this.sources.own.flatMap(({ spots }) => [...spots.values()]).filter(({ isCode }) => isCode);
    if (code.length === 0)
      throw new InputError(`there is no source, so no line ${line}: an address is written *${line}`);
    const main = first(this.sources.own, ({ file: path, spots }) => (spots.size > 0 ? path : undefined));
    const isWanted = (path: string): boolean =>
      file === undefined ? path === main : `/${path}`.toLowerCase().endsWith(`/${file.toLowerCase()}`);
    const inFile = code.filter((spot) => isWanted(spot.file));
    if (inFile.length === 0) throw new InputError(`no code comes from a file ${file ?? main}`);
    const [spot] = inFile.filter((candidate) => candidate.line >= line).sort((a, b) => a.line - b.line);
    if (!spot)
      throw new InputError(`${inFile[0].file} has no code from line ${line} on: an address is written *${line}`);
    return spot.address;
  }

  /** With an option ROM fitted, the user's names below RAM are taken to be its own. */
  private tablesFor(address: number): readonly NameTable[] {
    const { own, standard, rom } = this.sources;
    const system = rom ? [standard, rom] : [standard];
    const isOption = address < ROM_SIZE ? this.inOptionRom() : undefined;
    return isOption === undefined ? [...own, ...system] : isOption ? own : system;
  }
}

function first<Item, Result>(items: readonly Item[], find: (item: Item) => Result | undefined): Result | undefined {
  return items.map(find).find((result) => result !== undefined);
}
