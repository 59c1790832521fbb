/** Finds strings where numbers belong, and the reverse. */
import {
  type Expression,
  isRelation,
  type Operand,
  type Operation,
  type Span,
  type Statement,
  type ValueKind,
} from "../syntax/tree.js";
import { kindOf, type LetterTypes, typesOf } from "./letter-types.js";

export interface Mismatch extends Span {
  message: string;
}

class KindChecker {
  readonly mismatches: Mismatch[] = [];

  constructor(private readonly letters: LetterTypes) {}

  /** Gives the operand's kind, if that is known and fits. */
  operand({ value, wants }: Operand, by: string): ValueKind | undefined {
    const kind = this.kind(value);
    if (!wants || !kind || kind === wants) return kind;
    this.report(value, `${by} needs a ${wants} here, not a ${kind}${this.reason(value, kind)}`);
    return undefined;
  }

  assignment(target: Operand, { value }: Operand, name: string): void {
    const [holds, kind] = [this.kind(target.value), this.kind(value)];
    if (!holds || !kind || holds === kind) return;
    this.report(
      value,
      `${name} holds a ${holds}, not a ${kind}${this.reason(target.value, holds) || this.reason(value, kind)}`,
    );
  }

  private kind(node: Expression): ValueKind | undefined {
    if (node.kind === "number" || node.kind === "string") return node.kind;
    if (node.kind === "operation") return this.operation(node);
    if (node.kind === "variable") {
      for (const subscript of node.subscripts ?? []) this.operand(subscript, "a subscript");
      return kindOf(typesOf(node, this.letters));
    }
    for (const operand of node.operands) this.operand(operand, node.name);
    return node.name.endsWith("$") ? "string" : "number";
  }

  private operation({ operator, operands }: Operation): ValueKind | undefined {
    const keepsKind = operator === "+" || operator === "(";
    if (!keepsKind && !isRelation(operator)) {
      const kinds = operands.map((value) => this.operand({ value, wants: "number" }, operator));
      return kinds.includes(undefined) ? undefined : "number";
    }
    const left = this.kind(operands[0]);
    const kind = operands[1] ? this.operand({ value: operands[1], wants: left }, operator) : left;
    return keepsKind ? kind : "number";
  }

  private reason(node: Expression, kind: ValueKind): string {
    return node.kind === "variable" && node.suffix === "" && kind === "string"
      ? `: DEFSTR makes ${node.name} a string`
      : "";
  }

  private report({ start, end }: Span, message: string): void {
    this.mismatches.push({ start, end, message });
  }
}

export function findMismatches(statement: Statement, letters: LetterTypes): Mismatch[] {
  const { name, targets, operands } = statement;
  const checker = new KindChecker(letters);
  if (name === "LET") checker.assignment(targets[0], operands[0], targets[0].value.name + targets[0].value.suffix);
  else for (const operand of [...targets, ...operands]) checker.operand(operand, name);
  return checker.mismatches;
}
