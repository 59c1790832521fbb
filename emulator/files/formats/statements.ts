/** Guesses whether a stretch of machine text is BASIC or prose. */
import { type Piece, scan } from "../../../basic/tokenizer.js";
import { tokenOf } from "../../../basic/tokens.js";

const LAST_STATEMENT_TOKEN = tokenOf("NEW");
const ASSIGNMENT = /^[A-Z][A-Z\d]*[$%!#]?[ \t]*(?:[([].*[)\]][ \t]*)?=/i;

/** Whether the text after a line number starts with a statement keyword, a remark or an assignment. */
export function startsStatement(text: string): boolean {
  const statement = text.replace(/^[ \t:]+/, "");
  const first: Piece | undefined = scan(statement).next().value;
  if (first === undefined) return text.includes(":");
  if (first.kind === "keyword" && (tokenOf(first.text) <= LAST_STATEMENT_TOKEN || first.text === "'")) return true;
  return ASSIGNMENT.test(statement);
}

/** Words that are spelled out in a statement, or the part of them that is no keyword. */
const PLAIN_WORDS = /\b(?:as|put|app|str|sng|dbl|ram)\b/gi;

/**
 * Whether the first statement has two words in a row in lower case, neither of them a keyword.
 * "2 lines are enough" starts with LINE, but it is no program line.
 */
export function readsAsProse(text: string): boolean {
  let shape = "";
  for (const { kind, text: part } of scan(text)) {
    if (kind === "plain" && part === ":") break;
    // The rest of a jump's statement is ignored, and people keep comments there.
    if (kind === "keyword" && (part === "GOTO" || part === "GOSUB")) break;
    shape += kind === "plain" ? part : "#";
  }
  return /[A-Za-z][a-z],? +[A-Za-z][a-z]|[a-z]\.\s*$/.test(shape.replace(PLAIN_WORDS, "#"));
}

/** Whether a line has none of BASIC's punctuation, and a word in lower case that is no keyword. */
export function readsAsWords(text: string): boolean {
  if (/["=($]/.test(text)) return false;
  const shape = Array.from(scan(text), (piece) => (piece.kind === "plain" ? piece.text : "#")).join("");
  return /[A-Za-z][a-z]/.test(shape);
}

/** Whether a line stops inside a string, a remark or DATA, where anything might follow. */
export function endsInFreeText(text: string): boolean {
  const last = [...scan(text)].at(-1);
  if (last?.kind === "string") return last.text.length === 1 || !last.text.endsWith('"');
  return last?.kind === "remark" || last?.kind === "data";
}

/** Whether a line stops where a statement may start. */
export function endsBeforeStatement(text: string): boolean {
  return /(?:^\s*\d+|:|THEN|ELSE)\s*$/i.test(text);
}

const NEEDS_OPERAND = /^(?:GOTO|GOSUB|THEN|ELSE|TO|STEP|AND|OR|POKE|CALL|[-+*/^\\<=>(,@])$/;

/** Whether a line stops where a number has to follow. */
export function endsUnfinished(text: string): boolean {
  const pieces = [...scan(text)].filter((piece) => piece.text.trim() !== "");
  const last = pieces.at(-1);
  if (last === undefined || last.kind === "remark") return false;
  // A comma may also end PRINT, or DATA with an empty item.
  return last.text !== "," && NEEDS_OPERAND.test(last.text);
}
