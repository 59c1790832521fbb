/** Asks the parser whether a text is BASIC. */
import { firstStatement, parseLine } from "../../../basic/syntax/parse.js";
import { type Statement, walkStatement } from "../../../basic/syntax/tree.js";
import { scan } from "../../../basic/tokenizer.js";

/** The share of a file that has to be BASIC, for it to be a program. */
export const LEAST_BASIC = 1 / 10;

/** What statements have, and sentences seldom do. */
export const PUNCTUATION = /["=($;*]|\d,\d/;

/** The ROM ignores blanks, so it takes "Call my mum". A name that is made of two words gives prose away. */
function hasSpacedName(statement: Statement, text: string): boolean {
  let found = false;
  walkStatement(statement, (node) => {
    found ||= node.kind === "variable" && /\w +[A-Z]\w/i.test(text.slice(node.start, node.nameEnd));
  });
  return found;
}

const isSound = (statement: Statement, text: string): boolean => !statement.broken && !hasSpacedName(statement, text);

/** Whether the text after a line number starts with a sound statement. "Remove" and "Database" are none. */
export function startsAsBasic(text: string): boolean {
  const first = firstStatement(text);
  return first ? isSound(first, text) && !/^ *(?:Rem|Data)[a-z]/.test(text) : text.includes(":");
}

/** Whether the last statement that starts by an offset is sound. */
export function isSoundAt(text: string, at: number): boolean {
  const statement = parseLine(text).statements.findLast(({ start }) => start <= at);
  return statement === undefined || isSound(statement, text);
}

/** Whether a text has none of BASIC's punctuation, and a word in lower case that is no keyword. */
export function readsAsWords(text: string): boolean {
  const code = Array.from(scan(text), (piece) => (piece.kind === "plain" ? piece.text : "#")).join("");
  return !PUNCTUATION.test(text) && /[A-Za-z][a-z]/.test(code);
}

/** Whether a text is a statement, or may be one with a mistake in it, or one of another BASIC. */
export function resemblesBasic(text: string): boolean {
  if (/^ *[A-Z]\w*[$%!#]?=/i.test(text)) return true;
  const first = firstStatement(text);
  if (first && hasSpacedName(first, text)) return false;
  return (
    startsAsBasic(text) || Boolean(first?.references.length) || (/^\s*[A-Z?*"]/i.test(text) && !readsAsWords(text))
  );
}
