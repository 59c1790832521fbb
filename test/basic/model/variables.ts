/** Simple variables and arrays. */
import { bytesOf } from "../../../basic/tokenizer.js";
import { toBytes } from "../numbers/decimal.js";
import { raise, Unspecified } from "./errors.js";
import { asInteger, convert, type Suffix, type Value, ZERO } from "./values.js";

const SIZES: Record<Suffix, number> = { "%": 2, $: 3, "!": 4, "#": 8 };
const DEFAULT_BOUND = 10;
const MAX_ELEMENTS = 1500;
/** Any address will do, as long as programs only PEEK at it. */
const FIRST_ADDRESS = -20000;

export interface Name {
  /** The first two characters. */
  readonly letters: string;
  readonly suffix: Suffix;
}

const keyOf = ({ letters, suffix }: Name): string => letters + suffix;

export class Cell {
  value: Value;

  constructor(readonly name: Name) {
    this.value = name.suffix === "$" ? "" : ZERO;
  }

  assign(value: Value): void {
    this.value = convert(value, this.name.suffix);
  }

  /** As a simple variable lies in memory, with gaps for a string's address and the digits of a zero. */
  bytes(): (number | undefined)[] {
    const { letters, suffix } = this.name;
    const head = [SIZES[suffix], ...bytesOf(letters.padEnd(2, "\0"))];
    if (typeof this.value === "string") return [...head, this.value.length, undefined, undefined];
    if (suffix === "%") return [...head, ...new Uint8Array(Int16Array.of(asInteger(this.value)).buffer)];
    const known = this.value.units === 0n ? [0] : toBytes(this.value);
    return [...head, ...Array.from({ length: SIZES[suffix] }, (_, index) => known[index])];
  }
}

export class Variables {
  /** By first letter, as the DEF statements have set them. */
  readonly defaultSuffixes = new Map<string, Suffix>();
  private readonly cells: Cell[] = [];
  private readonly simple = new Map<string, Cell>();
  private readonly arrays = new Map<string, { bounds: number[]; elements: Map<string, Cell> }>();

  find(name: Name): Cell | undefined {
    return this.simple.get(keyOf(name));
  }

  findOrCreate(name: Name): Cell {
    const cell = this.find(name) ?? this.create(name);
    this.simple.set(keyOf(name), cell);
    return cell;
  }

  dimension(name: Name, bounds: number[]): void {
    if (this.arrays.has(keyOf(name))) raise("DD");
    if (bounds.reduce((count, bound) => count * (bound + 1), 1) > MAX_ELEMENTS) throw new Unspecified("free memory");
    this.arrays.set(keyOf(name), { bounds, elements: new Map() });
  }

  element(name: Name, subscripts: number[]): Cell {
    const array = this.arrays.get(keyOf(name));
    if (!array) {
      this.dimension(name, new Array(subscripts.length).fill(DEFAULT_BOUND));
      return this.element(name, subscripts);
    }
    const { bounds, elements } = array;
    if (subscripts.length !== bounds.length || subscripts.some((at, index) => at > bounds[index])) raise("BS");
    const cell = elements.get(subscripts.join()) ?? this.create(name);
    elements.set(subscripts.join(), cell);
    return cell;
  }

  /** No less than what they take of string space. */
  stringBytes(): number {
    return this.cells.reduce((sum, { value }) => sum + (typeof value === "string" ? value.length : 0), 0);
  }

  addressOf(name: Name): number {
    const cells = [...this.simple.values()];
    const upToIt = cells.slice(0, cells.indexOf(this.find(name) ?? raise("FC")) + 1);
    return FIRST_ADDRESS + upToIt.flatMap((cell) => cell.bytes()).length - SIZES[name.suffix];
  }

  peek(address: number): number {
    const byte = [...this.simple.values()].flatMap((cell) => cell.bytes())[address - FIRST_ADDRESS];
    if (byte === undefined) throw new Unspecified("this byte of memory");
    return byte;
  }

  private create(name: Name): Cell {
    const cell = new Cell(name);
    this.cells.push(cell);
    return cell;
  }
}
