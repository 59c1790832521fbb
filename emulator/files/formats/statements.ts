/** Tells BASIC from prose. The parser knows what the ROM takes, but the ROM ignores blanks, and takes "Call my mum". */
import { firstStatement, parseLine } from "../../../basic/syntax/parse.js";
import { type Piece, scan } from "../../../basic/tokenizer.js";
import { tokenOf } from "../../../basic/tokens.js";

/** The share of a file that has to be BASIC, for it to be a program. */
export const LEAST_BASIC = 1 / 10;

const LAST_STATEMENT_TOKEN = tokenOf("NEW");

/** Words that are spelled out in a statement, or the part of them that is no keyword. */
const PLAIN_WORDS = /\b(?:as|put|app|str|sng|dbl|ram)\b/gi;

const SENTENCE = /[a-z] +[a-z]{2}|[a-z]{2}\.\s*(?:$|:)/i;

/** The text with a # for all but its names, numbers and punctuation. */
function shapeOf(text: string): string {
  // The rest of a jump's statement is ignored, and people keep comments there.
  const pieces = scan(text.replace(/(GO ?(?:TO|SUB) *\d+)[^:]*/gi, "$1"));
  return Array.from(pieces, (piece) => (piece.kind === "plain" ? piece.text : "#"))
    .join("")
    .replace(PLAIN_WORDS, "#");
}

/** Whether the first statement has two words in a row that are no keywords, or starts or ends as a sentence does. */
export function readsAsProse(text: string): boolean {
  if (/^ *(?:Rem|Data)[a-z]/.test(text)) return true;
  // The shape is slow to make, and holds no words that the text lacks.
  return SENTENCE.test(text) && SENTENCE.test(shapeOf(text).split(":")[0]);
}

/** Whether a text has none of BASIC's punctuation, and a word in lower case that is no keyword. */
export function readsAsWords(text: string): boolean {
  return !/["=($;]/.test(text) && /[A-Za-z][a-z]/.test(shapeOf(text));
}

/** Whether the text after a line number starts with a sound statement. */
export function startsAsBasic(text: string): boolean {
  const first = firstStatement(text);
  return first ? !first.broken && !readsAsProse(text) : text.includes(":");
}

/** Whether a text may be a statement with a mistake in it, or one of another BASIC. */
export function resemblesBasic(text: string): boolean {
  if (/^ *[A-Z]\w*[$%!#]?=/i.test(text)) return true;
  const first: Piece | undefined = scan(text.replace(/^[ \t:]+/, "")).next().value;
  const hasKeyword = first?.kind === "keyword" && (tokenOf(first.text) <= LAST_STATEMENT_TOKEN || first.text === "'");
  return (hasKeyword || /^\s*[A-Z].*(?:["=($]|\d,\d)/i.test(text)) && !readsAsProse(text);
}

/** Where the ROM would first stop with a syntax error. */
export function firstMistake(text: string): number {
  return parseLine(text).problems[0]?.start ?? Number.POSITIVE_INFINITY;
}

/** Whether a line stops inside a string, a remark or DATA, where anything might follow. */
export function endsInFreeText(text: string): boolean {
  const last = [...scan(text)].at(-1);
  if (last?.kind === "string") return last.text.length === 1 || !last.text.endsWith('"');
  return last?.kind === "remark" || last?.kind === "data" || last?.text === "DATA";
}

/** Whether a line stops where a number has to follow. A comma may also end PRINT, or DATA with an empty item. */
export function endsBeforeNumber(text: string): boolean {
  const last = [...scan(text.trimEnd())].at(-1);
  return (
    last?.kind !== "remark" &&
    /^(?:GOTO|GOSUB|THEN|ELSE|TO|STEP|AND|OR|POKE|CALL|[-+*/^\\<=>(@])$/.test(last?.text ?? "")
  );
}
