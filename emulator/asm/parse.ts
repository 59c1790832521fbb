import type { Instruction } from "../cpu/instructions.js";
import { endsFlow, findInstruction } from "./encode.js";
import type { StatementSink } from "./expand.js";
import { type Expression, parseExpression } from "./expression.js";
import { type Line, quotedText } from "./line.js";
import type { Item, Position, Program, Range, Section } from "./program.js";
import { Mistake, type Place, type Problems } from "./source.js";
import { addressOf, type SymbolTable } from "./symbols.js";

const MEMORY_SIZE = 0x10000;

/** Turns statements into sections, symbols and the rest of a `Program`. */
export class Parser implements StatementSink {
  readonly program: Program;
  private section: Section | undefined;
  /** Whether the section's last instruction lets execution run on. */
  private runsOn = false;
  private fallsThrough = false;
  private scope = "";
  private place: Place = { file: "", line: 0 };

  /** With `floating`, each label starts a section; without it, code lies as it is written. */
  constructor(
    symbols: SymbolTable,
    private readonly floating: boolean,
    private readonly problems: Problems,
  ) {
    this.program = {
      symbols,
      sections: [],
      parts: [],
      reserved: [],
      entryPoints: [],
      variables: [],
      variableSpace: [],
      assertions: [],
    };
  }

  accept({ label, operation, operands }: Line, place: Place): void {
    this.place = place;
    const name = operation.toLowerCase();
    if (name === "equ" || name === "var") {
      if (label === undefined) throw new Mistake(`${name} needs a name before it`);
      if (name === "equ") this.defineConstant(this.qualify(label), operands);
      else this.defineVariable(label, operands);
      return;
    }
    if (label !== undefined) this.defineLabel(label);
    if (name === "") return;
    if (Object.hasOwn(this.directives, name)) this.directives[name](operands);
    else this.emitInstruction(name, operands);
  }

  constant(text: string): number {
    return this.program.symbols.evaluate(this.expression(text), this.position());
  }

  /** Ends the current section, whose code must not run on. */
  closeSection(): void {
    const last = this.section?.items.at(-1);
    if (this.floating && last !== undefined && (this.runsOn || this.fallsThrough)) {
      this.problems.add(last.place, "the code runs off its section: end it, or say fallthrough or noreturn");
    }
    this.section = undefined;
    this.runsOn = false;
    this.fallsThrough = false;
  }

  private readonly directives: Readonly<Record<string, (operands: readonly string[]) => void>> = {
    db: (operands) => {
      for (const operand of operands) {
        const text = quotedText(operand);
        if (text === undefined) this.emit([], operand, 1);
        else this.emit(bytesOf(text));
      }
    },
    dw: (operands) => {
      for (const operand of operands) this.emit([], operand, 2);
    },
    dc: (operands) => {
      const bytes = operands.flatMap((operand) => {
        const text = quotedText(operand);
        return text === undefined ? [this.constant(operand)] : bytesOf(text);
      });
      if (bytes.length === 0) throw new Mistake("dc needs some text");
      this.emit(bytes.map((byte, index) => (index === bytes.length - 1 ? byte | 0x80 : byte)));
    },
    ds: ([count = ""]) => this.emit(new Array<number>(this.address(count)).fill(0)),
    org: ([address = ""]) => {
      const pinned = this.address(address);
      this.closeSection();
      this.currentSection().address = pinned;
    },
    entry: ([address = "", target = ""]) => {
      this.directives.org([address]);
      this.emitInstruction("jmp", [target]);
      this.closeSection();
      this.program.entryPoints.push(this.address(address));
    },
    reserve: (operands) => this.program.reserved.push(this.range(operands)),
    varspace: (operands) => this.program.variableSpace.push(this.range(operands)),
    part: ([name = "", budget = ""]) => {
      this.closeSection();
      this.program.parts.push({ name: quotedText(name) ?? name, budget: this.constant(budget), place: this.place });
    },
    assert: ([condition = "", message = ""]) =>
      this.program.assertions.push({
        place: this.place,
        condition: this.expression(condition),
        message: quotedText(message) ?? `${condition} does not hold`,
        at: this.position(),
      }),
    fallthrough: () => {
      this.fallsThrough = true;
    },
    noreturn: () => {
      this.runsOn = false;
    },
  };

  private defineConstant(name: string, operands: readonly string[]): void {
    const { symbols } = this.program;
    const expression = this.expression(operands.join(","));
    const at = this.position();
    symbols.define(name, this.place, () => symbols.evaluate(expression, at));
  }

  private defineVariable(name: string, [size = "", overlay]: readonly string[]): void {
    this.program.variables.push({ name, place: this.place, size: this.expression(size), overlay });
  }

  private defineLabel(label: string): void {
    if (!label.startsWith(".")) {
      this.scope = label;
      if (this.floating && !this.fallsThrough && this.section?.size !== 0) this.closeSection();
    }
    const name = this.qualify(label);
    const section = this.currentSection();
    const offset = section.size;
    section.labels.push({ name, offset });
    this.program.symbols.define(name, this.place, () => addressOf({ section, offset }));
  }

  private emitInstruction(mnemonic: string, operands: readonly string[]): void {
    const instruction = findInstruction(mnemonic, operands);
    const { opcode, immediateBytes } = instruction;
    if (immediateBytes === 0) this.append({ bytes: [opcode], instruction });
    else this.emit([opcode], operands[operands.length - 1], immediateBytes, instruction);
    this.runsOn = !endsFlow(instruction);
  }

  private emit(bytes: readonly number[], value?: string, size: 1 | 2 = 1, instruction?: Instruction): void {
    const section = this.currentSection();
    const at: Position = { section, offset: section.size };
    this.append({
      bytes,
      instruction,
      value: value === undefined ? undefined : { expression: this.expression(value), size, at },
    });
  }

  private append(item: Omit<Item, "place" | "offset">): void {
    const section = this.currentSection();
    section.items.push({ ...item, place: this.place, offset: section.size });
    section.size += item.bytes.length + (item.value?.size ?? 0);
    this.fallsThrough = false;
  }

  private currentSection(): Section {
    if (this.section === undefined) {
      const { sections, parts } = this.program;
      const address = this.floating ? undefined : 0;
      this.section = { place: this.place, part: parts.at(-1), items: [], labels: [], size: 0, address };
      sections.push(this.section);
    }
    return this.section;
  }

  private position(): Position | undefined {
    return this.section && { section: this.section, offset: this.section.size };
  }

  private qualify(name: string): string {
    return name.startsWith(".") ? this.scope + name : name;
  }

  private expression(text: string): Expression {
    return parseExpression(text, (name) => this.qualify(name));
  }

  private address(text: string): number {
    const value = this.constant(text);
    if (value < 0 || value > MEMORY_SIZE) throw new Mistake(`${value} is outside memory`);
    return value;
  }

  private range([start = "", end = ""]: readonly string[]): Range {
    return { start: this.address(start), end: this.address(end) };
  }
}

function bytesOf(text: string): number[] {
  return [...text].map((character) => {
    if (character > "~") throw new Mistake(`${character} is not ASCII`);
    return character.charCodeAt(0);
  });
}
