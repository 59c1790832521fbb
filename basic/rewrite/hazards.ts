/** Ways in which a program may depend on its own text or line numbers, beyond the mentions that can be rewritten. */
import { SYSTEM_RAM } from "../addresses.js";
import type { CodeLine, Program, Step } from "../check/program.js";
import { SIGNIFICANT } from "../check/variables.js";
import { FIRST_PROGRAM_ADDRESS, LINE_HEADER } from "../program.js";
import { type Place, placeOf } from "../source/source.js";
import { type Expression, type Span, type Variable, walk, walkStatement, withoutBrackets } from "../syntax/tree.js";
import { tokenize } from "../tokenizer.js";
import { erlComparison, isErl } from "./mentions.js";

export interface Hazard {
  /** What has to stay as it is: all of the text, the line numbers, or only the text of `lines`. */
  keeps: "text" | "numbers" | "lines";
  lines?: CodeLine[];
  place: Place;
  reason: string;
}

const ADDRESS_SPACE = 0x10000;
const WORKS_ON_TEXT = ["LIST", "LLIST", "EDIT", "MERGE"];
const COMMAND_WITH_LINE = /(?:GO ?TO|GOSUB|RESTORE|RUN|LIST|EDIT) *(\d+)/gi;
const COMMAND_BEFORE_LINE = /(?:^|:) *(?:GO ?TO|GOSUB|RESTORE|RUN|LIST|EDIT) *$/i;

/** Words of system RAM that lead into the running program's text, or hold the number of one of its lines. */
const TEXT_POINTERS: readonly number[] = [
  SYSTEM_RAM.CURRENT_LINE,
  SYSTEM_RAM.PROGRAM_START,
  SYSTEM_RAM.PROGRAM_ENTRY,
  SYSTEM_RAM.UNSAVED_ENTRY + 1,
  SYSTEM_RAM.DATA_POSITION,
  SYSTEM_RAM.ERROR_HANDLER,
  SYSTEM_RAM.CONTINUE_TEXT,
].flatMap((address) => [address, address + 1]);

interface Located<Node> {
  line: CodeLine;
  node: Node;
}

/** Types and arrays are not told apart, which errs on the safe side. */
const keyOf = ({ name }: Variable): string => name.slice(0, SIGNIFICANT);

function hazard(keeps: Hazard["keeps"], line: CodeLine, span: Span, reason: string, lines?: CodeLine[]): Hazard {
  return { keeps, lines, place: placeOf(line, span), reason };
}

/** The addresses of every PEEK, POKE and CALL. */
function addressesIn({ line, statement }: Step): Located<Expression>[] {
  const nodes = ["POKE", "CALL"].includes(statement.name) ? statement.operands.slice(0, 1) : [];
  walkStatement(statement, (node) => node.kind === "call" && node.name === "PEEK" && nodes.push(node.operands[0]));
  return nodes.map(({ value }) => ({ line, node: value }));
}

/** What CALL hands over in HL, which is often an address too. */
function pointersIn({ line, statement }: Step): Located<Expression>[] {
  return statement.name === "CALL" ? statement.operands.slice(1).map(({ value }) => ({ line, node: value })) : [];
}

/** The numbers in DATA, as constants. */
function dataNumbers({ line, statement }: Step): Located<Expression>[] {
  const text = statement.name === "DATA" ? line.text.slice(statement.start, statement.end) : "";
  return [...text.matchAll(/-?\d{3,}/g)].map(({ 0: digits, index }) => {
    const start = statement.start + index;
    return { line, node: { kind: "number", value: Number(digits), start, end: start + digits.length } };
  });
}

/** All that goes into some address: its own parts, those of whatever is assigned to a variable among them, and so on. */
function ingredientsOf(addresses: readonly Located<Expression>[], { steps }: Program): Located<Expression>[] {
  const assigned = new Map<string, Located<Expression>[][]>();
  const data = steps.flatMap(dataNumbers);
  for (const { line, statement } of steps) {
    const values = statement.name === "READ" ? data : statement.operands.map(({ value }) => ({ line, node: value }));
    for (const { value } of statement.targets)
      assigned.set(keyOf(value), [...(assigned.get(keyOf(value)) ?? []), values]);
  }
  const found: Located<Expression>[] = [];
  const pending = new Set([addresses]);
  for (const values of pending) {
    for (const { line, node: value } of values) {
      walk(value, (node) => {
        found.push({ line, node });
        if (node.kind === "variable") for (const more of assigned.get(keyOf(node)) ?? []) pending.add(more);
      });
    }
  }
  return found;
}

function constantAddress(node: Expression): number | undefined {
  if (node.kind === "number") return (node.value + ADDRESS_SPACE) % ADDRESS_SPACE;
  const negated = node.kind === "operation" && node.operator === "-" && node.operands.length === 1 && node.operands[0];
  return negated && negated.kind === "number" ? ADDRESS_SPACE - negated.value : undefined;
}

function addressesOfText(ingredients: readonly Located<Expression>[], { lines }: Program): Hazard[] {
  const end = lines.reduce((at, { text }) => at + LINE_HEADER + tokenize(text).length + 1, FIRST_PROGRAM_ADDRESS);
  return ingredients.flatMap(({ line, node }) => {
    const address = constantAddress(node) ?? 0;
    const isInText = address >= FIRST_PROGRAM_ADDRESS - 1 && address < end;
    if (!isInText && !TEXT_POINTERS.includes(address)) return [];
    const where = `${isInText ? "lies in" : "leads to"} the program's own text`;
    return [hazard("text", line, node, `the address ${address} ${where}, which may keep code or data in a REM`)];
  });
}

const remarkOf = (line: CodeLine | undefined): Span | undefined =>
  line?.statements.find(({ name }) => name === "REM")?.ignored;

function remarksWithCode({ lines }: Program): Hazard[] {
  return lines.flatMap((line) => {
    const remark = remarkOf(line);
    if (!remark || !/[^\t -~\ufffd]/.test(line.text.slice(remark.start))) return [];
    return [
      hazard("text", line, remark, "this REM holds bytes that may be machine code, and an address may lead to them"),
    ];
  });
}

/** From the address of a string constant, a program can change it, and read on to its line's end or a remark. */
function pointedStrings(ingredients: readonly Located<Expression>[], { steps, lines }: Program): Hazard[] {
  const pointed = new Set(
    ingredients.flatMap(({ node }) => {
      const variable = node.kind === "call" && node.name === "VARPTR" && node.operands[0].value;
      return variable && variable.kind === "variable" ? [keyOf(variable)] : [];
    }),
  );
  const mayWrite = steps.some(({ statement }) => ["POKE", "CALL"].includes(statement.name));
  return steps.flatMap(({ line, statement: { name, targets, operands } }) => {
    const text = operands[0]?.value;
    if (name !== "LET" || text?.kind !== "string" || !pointed.has(keyOf(targets[0].value))) return [];
    const at = lines.indexOf(line);
    const beside = lines
      .slice(Math.max(at - 1, 0), at + 2)
      .filter((other) => other === line || other.statements[0]?.name === "REM");
    if (!mayWrite && !beside.some(remarkOf) && /^".*"$/.test(line.text.slice(text.start, text.end))) return [];
    const what = beside.some(remarkOf) ? "a REM beside it" : "the rest of its line";
    return [hazard("lines", line, text, `this string's address is taken, and may lead to ${what}`, beside)];
  });
}

function memoryHazards(program: Program): Hazard[] {
  const addresses = program.steps.flatMap(addressesIn);
  const ingredients = ingredientsOf([...addresses, ...program.steps.flatMap(pointersIn)], program);
  // After other programs, this one's text may lie anywhere in the user's memory.
  const mayLieInText = addresses.some(({ node }) => {
    const address = constantAddress(withoutBrackets(node)) ?? FIRST_PROGRAM_ADDRESS;
    return address >= FIRST_PROGRAM_ADDRESS && address < SYSTEM_RAM.MAXRAM;
  });
  return [
    ...addressesOfText(ingredients, program),
    ...(mayLieInText ? remarksWithCode(program) : []),
    ...pointedStrings(ingredients, program),
  ];
}

/** The parts that are joined into an item of PRINT, and so are only shown. */
function shownParts(node: Expression): Expression[] {
  if (node.kind === "call" && node.name === "STR$") return [withoutBrackets(node.operands[0].value)];
  const isJoin = node.kind === "operation" && ["+", "("].includes(node.operator);
  return isJoin ? node.operands.flatMap(shownParts) : [node];
}

/** Such as `"RESTORE"+STR$(N)`, which a program can have run by a function key or the ROM's tokenizer. */
function buildsCommand(node: Expression): boolean {
  if (node.kind !== "operation" || node.operator !== "+" || node.operands.length < 2) return false;
  const [left, right] = node.operands;
  const text = left.kind === "operation" ? left.operands.at(-1) : left;
  const mayBeDigits = right.kind === "variable" || (right.kind === "call" && right.name !== "CHR$");
  return text?.kind === "string" && COMMAND_BEFORE_LINE.test(text.value) && mayBeDigits;
}

function numberHazards({ line, statement }: Step, { byNumber }: Program): Hazard[] {
  const hazards: Hazard[] = [];
  const printed = /^L?PRINT$/.test(statement.name) ? statement.operands : [];
  const harmless = new Set(printed.flatMap(({ value }) => shownParts(value)));
  walkStatement(statement, (node) => {
    if (node.kind === "operation" && erlComparison(node))
      for (const side of node.operands) harmless.add(withoutBrackets(side));
    if (isErl(node) && !harmless.has(node)) {
      hazards.push(hazard("numbers", line, node, "ERL is used for more than printing or comparing with a constant"));
    }
    if (printed.length === 0 && buildsCommand(node))
      hazards.push(hazard("numbers", line, node, "this text may name any line"));
    const commands = node.kind === "string" ? [...node.value.matchAll(COMMAND_WITH_LINE)] : [];
    const named = commands.flatMap(([, digits]) => byNumber.get(Number(digits)) ?? []);
    if (named.length > 0) hazards.push(hazard("numbers", line, node, `this text names line ${named[0].number}`, named));
  });
  return hazards;
}

export function findHazards(program: Program): Hazard[] {
  const onText = program.steps
    .filter(({ statement }) => WORKS_ON_TEXT.includes(statement.name) && !statement.broken)
    .map(({ line, statement }) =>
      hazard("text", line, statement, `${statement.name} works on the program's own lines`),
    );
  return [...onText, ...memoryHazards(program), ...program.steps.flatMap((step) => numberHazards(step, program))];
}
