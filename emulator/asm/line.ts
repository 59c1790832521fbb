/** Takes a line of source apart. */
import { Mistake, type Word } from "./source.js";

export interface Line {
  readonly label: Word | undefined;
  /** As written; empty for a line without one. */
  readonly operation: Word;
  /** The operands and the comment. */
  readonly rest: Word;
}

/** What it takes to tell a label without a colon from an operation. */
export interface Vocabulary {
  /** Whether only the name that a directive defines may go without a colon. */
  readonly needsColons: boolean;
  /** `defining` is for directives that need a name before them, `ignored` for those that steer a printer. */
  kindOf(word: string): "defining" | "ignored" | "other" | undefined;
}

/** A doubled quote stands for the quote itself. */
export const STRING = `(?:"[^"]*")+|(?:'[^']*')+`;
const WORD = /(\s*)(=|[^\s;:=,'"(]*)(\s*::?)?/y;
/** Line editors saved their numbers with the text. The first column is the one after this. */
const LINE_NUMBER = /^\d+(?:[ \t]|$)/;
const WHOLE_STRING = new RegExp(`^(?:${STRING})$`);
const NAME_OR_OTHER = new RegExp(`${STRING}|;.*|([\\w.@?$]+)`, "g");
const OPERAND = /(?:[^,;"']+|"[^"]*"|'[^']*')*/y;
/** In angle brackets, an operand of a macro may hold commas. */
const MACRO_OPERAND = new RegExp(`\\s*<(?:[^<>"']|"[^"]*"|'[^']*')*>\\s*(?=$|[,;])|${OPERAND.source}`, "y");

interface Field extends Word {
  readonly hasColon: boolean;
  readonly isIndented: boolean;
  readonly end: number;
}

function fieldAt(line: string, start: number): Field {
  WORD.lastIndex = start;
  const [whole = "", blanks = "", text = "", colon] = WORD.exec(line) ?? [];
  const column = start + blanks.length + 1;
  return { text, column, hasColon: colon !== undefined, isIndented: blanks !== "", end: start + whole.length };
}

function isLabel(line: string, first: Field, second: Field, vocabulary: Vocabulary): boolean {
  const [own, next] = [vocabulary.kindOf(first.text), vocabulary.kindOf(second.text)];
  const afterSecond = line.slice(second.end);
  // JMP SET and CALL ADD+1 name labels, however those are spelled.
  const hasOperand = /^\s+[\w$'"]/.test(afterSecond);
  if (next === "defining") return own === undefined || hasOperand || /^(?:equ|macro|=)$/i.test(second.text);
  if (vocabulary.needsColons) return false;
  if (own === "other" || own === "defining") return next === "other" && hasOperand;
  if (next !== undefined) return own === undefined || !first.isIndented;
  if (first.isIndented) return false;
  return /^\s*(?:$|;)/.test(line.slice(first.end)) || (own === undefined && hasOperand);
}

export function splitLine(line: string, vocabulary: Vocabulary): Line {
  const start = LINE_NUMBER.exec(line)?.[0].length ?? 0;
  const code = line[start] === "*" ? line.slice(0, start) : line;
  const first = fieldAt(code, start);
  const second = fieldAt(code, first.end);
  const hasLabel = first.hasColon || (first.text !== "" && isLabel(code, first, second, vocabulary));
  const operation = hasLabel ? second : first;
  const restStart = operation.column - 1 + operation.text.length;
  return {
    label: hasLabel ? first : undefined,
    operation,
    rest: { text: code.slice(restStart), column: restStart + 1 },
  };
}

export function splitOperands({ text, column }: Word, form = OPERAND): Word[] {
  const operands: Word[] = [];
  for (let at = 0; ; at++) {
    form.lastIndex = at;
    const written = form.exec(text)?.[0] ?? "";
    operands.push({ text: written.trim(), column: column + at + Math.max(0, written.search(/\S/)) });
    at += written.length;
    if (text[at] === '"' || text[at] === "'") throw new Mistake("a quote is not closed", column + at);
    if (text[at] !== ",") return operands.length === 1 && operands[0].text === "" ? [] : operands;
  }
}

export function splitMacroOperands(rest: Word): Word[] {
  return splitOperands(rest, MACRO_OPERAND).map((word) => ({ ...word, text: word.text.replace(/^<(.*)>$/, "$1") }));
}

export function expectOperands(operation: string, operands: readonly Word[], least: number, most = least): void {
  if (operands.length >= least && operands.length <= most) return;
  const range = most === Infinity ? `at least ${least}` : most > least ? `${least} or ${most}` : `${least || "no"}`;
  const isOne = least === 1 && (most === 1 || most === Infinity);
  throw new Mistake(`${operation} takes ${range} operand${isOne ? "" : "s"}`, operands[most]?.column);
}

/** The characters of an operand that is one quoted string and nothing else. */
export function quotedText(operand: string): string | undefined {
  return WHOLE_STRING.test(operand) ? operand.slice(1, -1).replaceAll(operand[0].repeat(2), operand[0]) : undefined;
}

/** Rewrites each name in a line that is outside its strings and its comment. */
export function replaceNames(text: string, replacement: (name: string) => string): string {
  return text.replace(NAME_OR_OTHER, (whole, name?: string) => (name === undefined ? whole : replacement(name)));
}
