/** Spells one line in as few bytes as mean the same, and as still read the same when they are listed and typed in. */
import type { CodeLine } from "../check/program.js";
import { SIGNIFICANT } from "../check/variables.js";
import { isLetter, type Lexeme, lexStatement } from "../syntax/cursor.js";
import { opensBranch } from "../syntax/statement.js";
import { type Span, type Statement, walkStatement } from "../syntax/tree.js";
import { scan } from "../tokenizer.js";

/** A span of the line, and what is written in its place. */
export interface Replacement extends Span {
  text: string;
}

type Word = Pick<Lexeme, "kind" | "text">;

const LONGEST_KEYWORD = "RESTORE".length;

/** A blank stays only where two words would otherwise be read as a keyword. */
function joinWords(words: readonly Word[]): string {
  return words.reduceRight((rest, { text }) => {
    const [first] = scan(text + rest.slice(0, LONGEST_KEYWORD));
    return first.text === text ? text + rest : `${text} ${rest}`;
  }, "");
}

/** GO before TO would be GOTO, whatever blanks stand between. */
function shortNames(statement: Statement): Replacement[] {
  const names: Replacement[] = [];
  walkStatement(statement, (node) => {
    if (node.kind !== "variable" || node.name.startsWith("GO")) return;
    names.push({ start: node.start, end: node.nameEnd, text: node.name.slice(0, SIGNIFICANT) + node.suffix });
  });
  return names;
}

/** Whether the items on either side of a semicolon of PRINT are told apart without it. */
function isSpareSemicolon(before: Word, word: Word, after: Word | undefined): boolean {
  if (word.text !== ";" || !after) return false;
  const startsWithWord = isLetter(after.text) || (after.kind === "keyword" && /[$(]$/.test(after.text));
  return after.kind === "string" || (startsWithWord && (before.kind === "string" || /^[$)]$/.test(before.text)));
}

function withoutSpareSemicolons(words: readonly Word[]): Word[] {
  const using = words.findIndex(({ text }) => text === "USING");
  return words.filter(
    (word, at) => (using >= 0 && at > using) || !isSpareSemicolon(words[at - 1], word, words[at + 1]),
  );
}

/** Whether each quote in DATA's text opens or closes a whole item. */
function hasPlainItems(data: string): boolean {
  return !data.replace(/(^|,)[ \t]*"[^"]*"/g, "$1").includes('"');
}

const dataOf = (line: CodeLine, { start, end }: Statement): string => line.text.slice(start + "DATA".length, end);

function compactStatement(
  line: CodeLine,
  statement: Statement,
  numbers: readonly Replacement[],
  inBranch: boolean,
): string {
  const { name, start, end, ignored } = statement;
  if (name === "DATA") {
    const data = dataOf(line, statement);
    return name + (hasPlainItems(data) ? data.replace(/("[^"]*")|(^|,)[ \t]+/g, "$1$2") : data);
  }
  const replacements = [...shortNames(statement), ...numbers.filter((part) => part.start >= start && part.end <= end)];
  const kept = lexStatement(line.text, start)
    .filter((lexeme) => lexeme.start < (ignored?.start ?? end))
    .filter((lexeme) => !replacements.some((part) => lexeme.start >= part.start && lexeme.start < part.end))
    .map((lexeme) => (lexeme.kind === "string" ? { ...lexeme, text: `"${lexeme.text.replaceAll('"', "")}"` } : lexeme));
  const written = replacements.flatMap((part) =>
    [...part.text].map((text): Lexeme => ({ ...part, kind: "plain", text })),
  );
  const words: Word[] = [...kept, ...written].sort((a, b) => a.start - b.start || a.end - b.end);
  if (words[0].text === "LET" || (words[0].text === "GOTO" && inBranch)) words.shift();
  return joinWords(/^L?PRINT$/.test(name) ? withoutSpareSemicolons(words) : words);
}

/**
 * Whether the ROM might read text that the parser passes over: it counts the IFs in it when it looks for an ELSE, and
 * stops at a colon in it when it skips a statement.
 */
export function hasHiddenCode({ text, statements }: CodeLine): boolean {
  return statements.some(({ name, ignored }, at) => {
    const skipped = ignored ? text.slice(ignored.start, ignored.end) : "";
    return name === "REM" ? at > 0 && opensBranch(statements[at - 1]) && skipped.includes(":") : /IF|:/i.test(skipped);
  });
}

/** Whether statements that were added to the line would run, and be read, as they do on the next. */
export function canBeContinued(line: CodeLine): boolean {
  return line.statements.every((one) => !opensBranch(one) && (one.name !== "DATA" || hasPlainItems(dataOf(line, one))));
}

/** The line without its remark. It is empty if nothing else is in it. */
export function compactLine(line: CodeLine, numbers: readonly Replacement[]): string {
  let text = "";
  for (const [at, statement] of line.statements.entries()) {
    if (statement.name === "REM") break;
    const before: Statement | undefined = line.statements[at - 1];
    const inBranch = before && opensBranch(before) && !line.text.slice(before.end, statement.start).includes(":");
    const followsThen = inBranch && /(?:THEN|ELSE)$/.test(text);
    const needsColon = before && !inBranch && (statement.name !== "ELSE" || before.name === "DATA");
    const code = compactStatement(line, statement, numbers, followsThen);
    text += (needsColon ? ":" : mergesWith(text, code) ? " " : "") + code;
  }
  return text;
}

/** Whether the end of a statement would be read together with the ELSE or GOTO that follows it without a colon. */
function mergesWith(text: string, next: string): boolean {
  return ![...scan(text + next)].some(({ at }) => at === text.length);
}
