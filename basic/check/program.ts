/** A source with every line parsed. */
import type { Line, Source } from "../source/source.js";
import { parseLine } from "../syntax/parse.js";
import type { ParsedLine, Statement } from "../syntax/tree.js";
import { MAX_LINE_LENGTH } from "../tokenizer.js";

export type CodeLine = Line & ParsedLine;

/** A statement in its line. */
export interface Step {
  line: CodeLine;
  statement: Statement;
}

export interface Program {
  source: Source;
  lines: CodeLine[];
  byNumber: Map<number, CodeLine>;
  /** In the order of the text. */
  steps: Step[];
}

/** A longer line cannot be loaded. It is left unread, as brackets in it might nest without end. */
const LONGEST_PARSED = 4 * MAX_LINE_LENGTH;

export function stepsOf(lines: readonly CodeLine[]): Step[] {
  return lines.flatMap((line) => line.statements.map((statement) => ({ line, statement })));
}

export function parseProgram(source: Source): Program {
  const lines = source.lines.map(({ number, text, stretches, numberPlace }): CodeLine => {
    const { statements, problems } = parseLine(text.length > LONGEST_PARSED ? "" : text);
    return { number, text, stretches, numberPlace, statements, problems };
  });
  return { source, lines, steps: stepsOf(lines), byNumber: new Map(lines.map((line) => [line.number, line])) };
}
