import { Mistake } from "./source.js";

/** One line of source, taken apart. */
export interface Line {
  /** The name before a colon, or before a directive that defines it. */
  readonly label: string | undefined;
  /** As written; empty for a line without one. */
  readonly operation: string;
  readonly operands: readonly string[];
}

const STRING = `"[^"]*"|'[^']*'`;
const CODE = new RegExp(`^(?:[^;"']|${STRING})*`);
const OPERAND = new RegExp(`(?:[^,"']|${STRING})*`, "y");
const DEFINITION = /^([\w.@]+)\s+(?=(?:equ|var|macro)\b)/i;
const LABEL = /^([\w.@]+):\s*/;

export function splitLine(text: string): Line {
  const code = CODE.exec(text)?.[0] ?? "";
  if (code.length < text.length && text[code.length] !== ";") throw new Mistake("a quote is not closed");
  const statement = code.trim();
  const named = LABEL.exec(statement) ?? DEFINITION.exec(statement);
  const rest = statement.slice(named?.[0].length ?? 0);
  const operation = /^\S*/.exec(rest)?.[0] ?? "";
  return { label: named?.[1], operation, operands: splitOperands(rest.slice(operation.length).trim()) };
}

function splitOperands(text: string): string[] {
  if (text === "") return [];
  const operands: string[] = [];
  for (let at = 0; at <= text.length; at = OPERAND.lastIndex + 1) {
    OPERAND.lastIndex = at;
    operands.push((OPERAND.exec(text)?.[0] ?? "").trim());
  }
  return operands;
}

/** The characters of an operand that is one quoted string and nothing else. */
export function quotedText(operand: string): string | undefined {
  return /^(?:"[^"]*"|'[^']*')$/.test(operand) ? operand.slice(1, -1) : undefined;
}

/** Rewrites each name in a line that is outside its strings. */
export function replaceNames(text: string, replacement: (name: string) => string): string {
  return text.replace(new RegExp(`${STRING}|;.*|([\\w.@]+)`, "g"), (whole, name?: string) =>
    name === undefined ? whole : replacement(name),
  );
}
