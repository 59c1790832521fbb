/** The parser. It reads what the ROM reads, with positions, and evaluates nothing. */
import { lexStatement } from "./cursor.js";
import { blameNames } from "./hidden-keywords.js";
import { opensBranch, parseStatement } from "./statement.js";
import type { ParsedLine, Statement } from "./tree.js";

export function firstStatement(text: string): Statement | undefined {
  const lexemes = lexStatement(text, text.search(/[^ \t:]|$/));
  return lexemes.length > 0 ? parseStatement(lexemes, text, false).statement : undefined;
}

/** @param text Machine text: what follows the line's number. */
export function parseLine(text: string): ParsedLine {
  const line: ParsedLine = { statements: [], problems: [] };
  let inBranch = false;
  for (let at = 0; at < text.length; ) {
    const lexemes = lexStatement(text, at);
    if (lexemes.length === 0) {
      at = text.indexOf(":", at) + 1 || text.length;
      inBranch = false;
      continue;
    }
    const parsed = parseStatement(lexemes, text, inBranch);
    const blame = blameNames(text, parsed, inBranch);
    const { statement } = blame?.meant ?? parsed;
    line.statements.push(statement);
    line.problems.push(...(blame?.problems ?? (parsed.problem ? [parsed.problem] : [])));
    at = statement.end;
    inBranch = opensBranch(statement);
  }
  return line;
}
