import { IGNORED, needsName } from "./directives.js";
import { endsFlow, findInstruction } from "./encode.js";
import type { StatementSink } from "./expand.js";
import { checkName, type Expression, located, parseExpression, type Syntax } from "./expression.js";
import { expectOperands, type Line, quotedText, splitOperands } from "./line.js";
import { checkFit, MEMORY_SIZE, type Program, type Range } from "./program.js";
import type { Item, Position, Section } from "./sections.js";
import { atColumn, Mistake, type Place, type Problems, type Word } from "./source.js";
import type { Definition, SymbolTable } from "./symbols.js";

/** The codes for one character of a string, or undefined if the machine has none. */
export type CharacterSet = (character: string) => readonly number[] | undefined;

type Directive = readonly [least: number, most: number, act: (...operands: Word[]) => void];

const MARK = 0x80;
const MADE_BY_A_MACRO = /.@\d+$/;

/** Turns statements into sections, symbols and the rest of a `Program`. */
export class Parser implements StatementSink, Syntax {
  readonly program: Program;
  private section: Section | undefined;
  /** Whether the section's last instruction lets execution run on. */
  private runsOn = false;
  private fallsThrough = false;
  private scope = "";
  private place: Place = { file: "", line: 0, column: 0, order: 0 };

  /** With `floating`, each label starts a section; without it, code lies as it is written. */
  constructor(
    private readonly symbols: SymbolTable,
    readonly floating: boolean,
    private readonly characterSet: CharacterSet,
    private readonly problems: Problems,
  ) {
    this.program = {
      symbols,
      sections: [],
      parts: [],
      variables: [],
      variableSpace: [],
      assertions: [],
      cutsWords: !floating,
      hasOrigin: false,
    };
  }

  accept(line: Line, directive: string | undefined, place: Place): void {
    const { label, operation, rest } = line;
    this.place = place;
    if (directive !== undefined && needsName(directive)) {
      if (label === undefined) throw new Mistake(`${operation.text} needs a name before it`);
      this.defineName(label, directive, line);
      return;
    }
    // A label beside org names the new address.
    if (label && directive !== "org") this.problems.attempt(place, () => this.defineLabel(label));
    try {
      if (directive === undefined) this.emitInstruction(operation, splitOperands(rest));
      else if (!IGNORED.includes(directive)) this.obey(this.directives[directive], line);
    } finally {
      if (label && directive === "org") this.problems.attempt(place, () => this.defineLabel(label));
    }
  }

  constant(operand: Word): number {
    return this.symbols.evaluate(this.expression(operand), this.position());
  }

  isDefined(name: string): boolean {
    return this.symbols.has(this.qualify(name));
  }

  keyOf(name: string): string {
    return this.symbols.keyOf(name);
  }

  resolve(written: string): string | number {
    const name = this.qualify(written);
    return this.symbols.isSetting(name) ? this.symbols.valueOf(name) : name;
  }

  codesOf(text: string): number[] {
    return [...text].flatMap((character) => {
      const codes = this.characterSet(character);
      if (codes === undefined) throw new Mistake(`the machine has no character ${character}`);
      return codes;
    });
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

  private readonly directives: Readonly<Record<string, Directive>> = {
    db: [1, Infinity, (...operands) => this.emitData(operands, 1)],
    dw: [1, Infinity, (...operands) => this.emitData(operands, 2)],
    dc: [1, Infinity, (...operands) => this.emitMarked(operands)],
    ds: [1, 2, (count, fill) => this.emitSpace(count, fill)],
    org: [1, 1, (address) => this.startAt(this.address(address))],
    end: [0, 1, (start) => this.end(start)],
    assert: [1, 2, (condition, message) => this.assert(condition, message)],
    entry: [2, 2, (address, target) => this.entry(address, target)],
    varspace: [2, 2, (start, end) => this.program.variableSpace.push(this.range(start, end))],
    part: [2, 2, (name, budget) => this.part(name, budget)],
    fallthrough: [0, 0, () => this.fallThrough()],
    noreturn: [0, 0, () => this.endFlow()],
  };

  private obey([least, most, act]: Directive, { operation, rest }: Line): void {
    const operands = splitOperands(rest);
    expectOperands(operation.text, operands, least, most);
    act(...operands);
  }

  private fallThrough(): void {
    this.fallsThrough = true;
  }

  private endFlow(): void {
    this.runsOn = false;
  }

  private startAt(address: number): void {
    this.closeSection();
    this.currentSection().address = address;
    this.program.hasOrigin = true;
  }

  private end(start: Word | undefined): void {
    if (start) this.program.start = { place: this.place, value: this.value(start, 2) };
  }

  private assert(condition: Word, message: Word | undefined): void {
    this.program.assertions.push({
      place: atColumn(this.place, condition.column),
      condition: this.expression(condition),
      message: message ? (quotedText(message.text) ?? message.text) : `${condition.text} does not hold`,
      at: this.position(),
    });
  }

  /** A label that an earlier `org` has put at the address needs no jump. */
  private entry(operand: Word, target: Word): void {
    const address = this.address(operand);
    if (this.symbols.earlyValue(target.text) === address) return;
    this.startAt(address);
    this.emitInstruction({ ...target, text: "jmp" }, [target]);
    this.closeSection();
  }

  private part(name: Word, budget: Word): void {
    this.closeSection();
    const { place } = this;
    this.program.parts.push({ name: quotedText(name.text) ?? name.text, budget: this.constant(budget), place });
  }

  /** A name whose statement is at fault is still defined, so that its uses are not reported as well. */
  private defineName(label: Word, directive: string, line: Line): void {
    checkName(label);
    const name = this.qualify(label.text);
    const place = atColumn(this.place, label.column);
    const kind = directive === "set" ? "setting" : "constant";
    const define = (expression: Expression): void =>
      this.symbols.define({ name, place, kind, expression, at: this.position() });
    const declare = (size: Word, overlay?: Word): unknown =>
      this.program.variables.push({ name, place, size: this.expression(size), overlay: overlay?.text });
    const forms: Readonly<Record<string, Directive>> = {
      equ: [1, 1, (operand) => define(this.expression(operand))],
      set: [1, 1, (operand) => define([{ kind: "number", value: this.constant(operand) }])],
      var: [1, 2, declare],
    };
    try {
      this.obey(forms[directive], line);
    } catch (error) {
      if (!this.symbols.has(name)) define([{ kind: "number", value: 1 }]);
      throw error;
    }
  }

  private defineLabel(label: Word): void {
    checkName(label);
    if (!label.text.startsWith(".") && !MADE_BY_A_MACRO.test(label.text)) {
      this.scope = label.text;
      if (this.floating && !this.fallsThrough && this.section?.size !== 0) this.closeSection();
    }
    const section = this.currentSection();
    const definition: Definition = {
      name: this.qualify(label.text),
      place: atColumn(this.place, label.column),
      kind: "label",
      expression: [{ kind: "here", column: label.column }],
      at: { section, offset: section.size },
    };
    this.symbols.define(definition);
    section.labels.push({ name: definition.name, offset: section.size });
  }

  private emitInstruction(operation: Word, operands: readonly Word[]): void {
    if (operation.text === "") {
      if (operands.length > 0) throw new Mistake(`unexpected ${operands[0].text || ","}`, operands[0].column);
      return;
    }
    const isRestart = operation.text.toLowerCase() === "rst";
    const written = isRestart ? operands.map((word) => ({ ...word, text: `${this.constant(word)}` })) : operands;
    const instruction = findInstruction(operation.text, written);
    const { opcode, immediateBytes } = instruction;
    this.runsOn = !endsFlow(instruction);
    const value = immediateBytes === 0 ? undefined : this.value(operands[operands.length - 1], immediateBytes);
    this.append({ size: 1 + immediateBytes, bytes: [opcode], value, instruction });
  }

  private emitData(operands: readonly Word[], size: 1 | 2): void {
    // In all of the operands, $ is the start of the statement.
    const at = this.currentPosition();
    for (const operand of operands) {
      this.problems.attempt(this.place, () => {
        const bytes = size === 1 ? this.stringCodes(operand) : undefined;
        this.append(bytes ? { size: bytes.length, bytes } : { size, bytes: [], value: this.value(operand, size, at) });
      });
    }
  }

  private emitMarked(operands: readonly Word[]): void {
    const bytes = operands.flatMap((operand) => this.stringCodes(operand) ?? this.byte(operand));
    if (bytes.length === 0) throw new Mistake("dc needs some text", operands[0].column);
    bytes[bytes.length - 1] |= MARK;
    this.append({ size: bytes.length, bytes });
  }

  private emitSpace(count: Word, fill: Word | undefined): void {
    this.append({ size: this.address(count), bytes: [], fill: fill && this.byte(fill) });
  }

  private append({ size, bytes, value, instruction, fill }: Omit<Item, "place" | "offset">): void {
    const section = this.currentSection();
    section.items.push({ place: this.place, offset: section.size, size, bytes, value, instruction, fill });
    section.size += size;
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

  private currentPosition(): Position {
    const section = this.currentSection();
    return { section, offset: section.size };
  }

  /** Starts no floating section. */
  private position(): Position | undefined {
    return this.floating && this.section === undefined ? undefined : this.currentPosition();
  }

  private qualify(name: string): string {
    return name.startsWith(".") ? this.scope + name : name;
  }

  private expression(operand: Word): Expression {
    return parseExpression(operand, this);
  }

  private value(operand: Word, size: 1 | 2, at = this.currentPosition()): Required<Item>["value"] {
    return { expression: this.expression(operand), size, at, column: operand.column };
  }

  private stringCodes({ text, column }: Word): number[] | undefined {
    const characters = quotedText(text);
    return characters === undefined ? undefined : located(column, () => this.codesOf(characters));
  }

  private byte(operand: Word): number {
    return checkFit(this.constant(operand), 1, operand.column) & 0xff;
  }

  private address(operand: Word): number {
    const value = this.constant(operand);
    if (value < 0 || value > MEMORY_SIZE) throw new Mistake(`${value} is outside memory`, operand.column);
    return value;
  }

  private range(start: Word, end: Word): Range {
    const range: Range = { start: this.address(start), end: this.address(end) };
    if (range.end < range.start) throw new Mistake("the range ends before it starts", end.column);
    return range;
  }
}
