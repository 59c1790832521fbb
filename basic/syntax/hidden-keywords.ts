/** Explains a syntax error by a keyword inside a name, if the statement would be right with that word as a name. */
import { scan } from "../tokenizer.js";
import { lexStatement } from "./cursor.js";
import { type Parsed, parseStatement } from "./statement.js";
import { type Problem, type Span, type Statement, walkStatement } from "./tree.js";

/** Bounds the search on a line of prose, where every other word holds a keyword. */
const MOST_TRIALS = 24;

/** Keywords that are often typed up against a name. */
const LEADING = /^(?:IF|FOR|NEXT|LET|L?PRINT|INPUT|READ|DIM|ON|POKE)(?=[A-Z])/i;

export interface Word extends Span {
  /** As typed, with its suffix. */
  text: string;
  keyword: string;
}

/** The word of letters and digits that starts at an offset, if it holds a keyword. */
export function wordWithKeyword(line: string, start: number): Word | undefined {
  const text = /^[A-Z][A-Z\d]*[$%!#]?/i.exec(line.slice(start))?.[0] ?? "";
  const keyword = [...scan(text)].find(({ kind }) => kind === "keyword")?.text;
  return keyword === undefined ? undefined : { text, keyword, start, end: start + text.length };
}

function isKeyword({ text, keyword }: Word): boolean {
  return text.toUpperCase().replace(/[$%!#]$/, "") === keyword.replace("$", "");
}

export function whyNoName(word: Word): string {
  const what = isKeyword(word) ? `${word.keyword} is a keyword` : `${word.text} holds the keyword ${word.keyword}`;
  return `${what}, so it cannot be a name`;
}

/** The words up to a mistake that may have been meant as names, nearest first. */
function suspects(line: string, from: number, mistakeAt: number): Word[] {
  const code = line.replace(/"[^"]*"?/g, (text) => '"'.repeat(text.length));
  const starts = [...code.slice(from).matchAll(/[A-Z][A-Z\d]*/gi)].flatMap(({ index, 0: run }) => {
    const leading = LEADING.exec(run)?.[0].length;
    return leading ? [from + index, from + index + leading] : [from + index];
  });
  // A keyword by itself is more likely meant as one, unless it is assigned to or has a suffix.
  const looksMisused = (word: Word): boolean =>
    !isKeyword(word) || /^\s*=/.test(line.slice(word.end)) || word.text.toUpperCase() === `${word.keyword}$`;
  return starts
    .filter((start) => start <= mistakeAt)
    .flatMap((start) => wordWithKeyword(line, start) ?? [])
    .filter(looksMisused)
    .reverse();
}

const nameOf = (word: Word): string => word.text.replace(/[$%!#]$/, "");

/** The line with a harmless name wherever the word stands from an offset on. */
function masked(line: string, word: Word): string {
  const name = nameOf(word);
  const hidden = "X".repeat(name.length);
  const rest = line.slice(word.start + name.length);
  const again = isKeyword(word) ? rest : rest.replace(new RegExp(`\\b${name}\\b`, "gi"), hidden);
  return line.slice(0, word.start) + hidden + again;
}

/** Whether each word is a whole name, and has not just merged with its neighbour. */
function namesAll(statement: Statement, words: readonly Word[]): boolean {
  const names: Span[] = [];
  walkStatement(statement, (node) => node.kind === "variable" && names.push({ start: node.start, end: node.nameEnd }));
  return words.every((word) => names.some(({ start, end }) => start === word.start && end === word.end));
}

/** The statement as it was meant, with a problem for each name to blame. */
export function blameNames(
  line: string,
  failed: Parsed,
  inBranch: boolean,
): { meant: Parsed; problems: Problem[] } | undefined {
  if (!failed.problem || failed.problem.code === "clock-text") return undefined;
  const from = failed.statement.start;
  let trials = MOST_TRIALS;
  const search = (text: string, { problem }: Parsed, blamed: Word[]): { meant: Parsed; blamed: Word[] } | undefined => {
    for (const word of suspects(text, from, problem?.start ?? from)) {
      if (trials-- <= 0) return undefined;
      const mended = masked(text, word);
      const meant = parseStatement(lexStatement(mended, from), mended, inBranch);
      const words = [...blamed, word];
      if (!meant.problem && namesAll(meant.statement, words)) return { meant, blamed: words };
      const found = meant.problem && meant.problem.start >= word.end ? search(mended, meant, words) : undefined;
      if (found) return found;
    }
    return undefined;
  };
  const found = search(line, failed, []);
  if (!found) return undefined;

  walkStatement(found.meant.statement, (node) => {
    if (node.kind !== "variable") return;
    node.name = line
      .slice(node.start, node.nameEnd)
      .toUpperCase()
      .replace(/[^A-Z\d]/g, "");
  });
  found.meant.statement.broken = true;
  const problems = found.blamed.map(
    (word): Problem => ({ code: "keyword-in-name", message: whyNoName(word), start: word.start, end: word.end }),
  );
  return { meant: found.meant, problems };
}
