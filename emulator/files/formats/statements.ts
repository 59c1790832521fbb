/** Asks the parser whether a text is BASIC. */
import { firstStatement, parseLine } from "../../../basic/syntax/parse.js";
import { type Statement, walkStatement } from "../../../basic/syntax/tree.js";
import { scan } from "../../../basic/tokenizer.js";

/** The share of a file that has to be BASIC, for it to be a program. */
export const LEAST_BASIC = 1 / 10;

/** What statements have, and sentences seldom do. */
export const PUNCTUATION = /["=($;*]|\d,\d/;
export const hasOddQuote = (text: string): boolean => text.split('"').length % 2 === 0;

/** The ROM ignores blanks, so it takes "Call my mum". A name that is made of two words gives prose away. */
function hasSpacedName(statement: Statement, text: string): boolean {
  let found = false;
  walkStatement(statement, (node) => {
    found ||= node.kind === "variable" && /\w +[A-Z]\w/i.test(text.slice(node.start, node.nameEnd));
  });
  return found;
}

/** Whether the text after a line number starts with a sound statement. "Remove" and "Database" are none. */
export function startsAsBasic(text: string): boolean {
  const first = firstStatement(text);
  if (first === undefined) return text.includes(":");
  return !first.broken && !hasSpacedName(first, text) && !/^ *(?:Rem|Data)[a-z]/.test(text);
}

/** Whether a line's last statement is sound, once `rest` is joined to it. That may have been broken in its turn. */
export function endsSoundly(line: string, rest = ""): boolean {
  const text = line + rest;
  const { statements, problems } = parseLine(text);
  const last = statements.findLast(({ start }) => start <= line.length);
  // The ROM passes over whatever follows a jump, so that anything would fit there.
  const { start = -1, end = -1 } = last?.ignored ?? {};
  if (last?.name !== "REM" && start === text.length - rest.trimStart().length && end > start) return false;
  const runsOut = last === statements.at(-1) && problems.at(-1)?.start === text.trimEnd().length;
  const isBrokenAgain = runsOut && /^\D/.test(rest) && PUNCTUATION.test(rest);
  return last === undefined || (!hasSpacedName(last, text) && (!last.broken || isBrokenAgain));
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
  return startsAsBasic(text) || (/^\s*[A-Z?*"]/i.test(text) && !readsAsWords(text));
}
