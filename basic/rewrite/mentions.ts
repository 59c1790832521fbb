/** Every place at which a program's text means one of its lines, and what each must say once the lines have moved. */
import type { CodeLine, Program, Step } from "../check/program.js";
import { type Expression, isRelation, type Span, walkStatement, withoutBrackets } from "../syntax/tree.js";
import { MAX_LINE_NUMBER } from "../tokenizer.js";

export interface Mention extends Span {
  /** The line in which it stands. */
  within: CodeLine;
  /** As written. */
  number: number;
  /** The line that it means, or for a bound between lines the neighbour that makes the same bound. */
  target?: CodeLine;
  /** Without a target, a bound lies before or after all lines, and any other number must stay that of no line. */
  beyond?: "before" | "after";
  isJump: boolean;
}

/** The side on which the same bound is found, if the number is no line. */
type Lean = "up" | "down" | undefined;

export function isErl(node: Expression): boolean {
  return node.kind === "call" && node.name === "ERL";
}

/** The constant that an expression compares ERL with. */
export function erlComparison(node: Expression): (Span & { number: number; lean: Lean }) | undefined {
  if (node.kind !== "operation" || !isRelation(node.operator)) return undefined;
  const sides = node.operands.map(withoutBrackets);
  const erlIsLeft = isErl(sides[0]);
  const [erl, constant] = erlIsLeft ? sides : sides.reverse();
  if (!isErl(erl) || constant.kind !== "number") return undefined;
  const [less, equal, greater] = [...(erlIsLeft ? "<=>" : ">=<")].map((sign) => node.operator.includes(sign));
  const lean = less === greater ? undefined : less === equal ? "down" : "up";
  return { start: constant.start, end: constant.end, number: constant.value, lean };
}

function mentionsIn(program: Program, { line, statement }: Step): Mention[] {
  const mentions: Mention[] = [];
  const add = ({ start, end }: Span, number: number, lean: Lean, isJump = false): void => {
    let target = program.byNumber.get(number);
    if (lean === "up") target ??= program.lines.find((other) => other.number > number);
    if (lean === "down") target ??= program.lines.findLast((other) => other.number < number);
    const beyond = target || !lean ? undefined : lean === "up" ? "after" : "before";
    mentions.push({ start, end, within: line, number, target, beyond, isJump });
  };
  for (const reference of statement.references) {
    if (reference.use !== "bound") add(reference, reference.line, undefined, true);
    else if (line.text.slice(statement.start, reference.start).includes("-")) add(reference, reference.line, "down");
    else add(reference, reference.line, line.text.slice(reference.end, statement.end).includes("-") ? "up" : undefined);
  }
  walkStatement(statement, (node) => {
    const compared = erlComparison(node);
    // Above the highest line lies ERL's value for an error at the prompt.
    if (compared && compared.number <= MAX_LINE_NUMBER) add(compared, compared.number, compared.lean);
  });
  return mentions;
}

export function findMentions(program: Program): Map<CodeLine, Mention[]> {
  const mentions = new Map(program.lines.map((line): [CodeLine, Mention[]] => [line, []]));
  for (const step of program.steps) mentions.get(step.line)?.push(...mentionsIn(program, step));
  return mentions;
}

/** Gives the number for a mention. @param numbers The new number of every line, in order. */
export function renumberer(numbers: ReadonlyMap<CodeLine, number>): (mention: Mention) => number {
  const all = [...numbers.values()];
  const taken = new Set(all);
  const pastLast = Math.min((all.at(-1) ?? 0) + 1, MAX_LINE_NUMBER);
  return ({ target, beyond, number }) => {
    if (target) return numbers.get(target) ?? number;
    if (beyond === "before") return Math.max(0, Math.min(number, all[0] - 1));
    if (beyond === "after") return Math.max(number, pastLast);
    return taken.has(number) ? pastLast : number;
  };
}
