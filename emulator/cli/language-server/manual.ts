/** What docs/basic.md says of each keyword. */
import { readFileSync } from "node:fs";
import { scan } from "../../../basic/tokenizer.js";
import { PACKAGE_ROOT } from "../../node/package-root.js";

/** Some Markdown, and how much it is about the words in `code`: 0 for the row of a table that they head. */
interface Passage {
  text: string;
  code: string;
  rank: number;
}

const cellsOf = (row: string): string[] =>
  row
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());
const codeIn = (text: string): string => text.match(/`[^`]+`/g)?.join(" ") ?? "";

function tablePassages(table: string): Passage[] {
  const [headings, , ...rows] = table.split("\n").map(cellsOf);
  // The table of errors names keywords, and explains none.
  if (headings[0] === "Code") return [];
  return rows.flatMap((cells) => {
    const hasExample = headings.at(-1) === "Prints";
    const example = hasExample ? `\n\n${cells.slice(-2).join(" prints ")}` : "";
    const text =
      cells
        .slice(0, hasExample ? -2 : undefined)
        .filter(Boolean)
        .join(": ") + example;
    return [
      { text, code: codeIn(cells[0]), rank: 0 },
      { text, code: codeIn(cells.slice(1).join(" ")), rank: 2 },
    ];
  });
}

/** For each word, the passages that are most about it. */
export function readManual(): Map<string, string> {
  const page = readFileSync(new URL("docs/basic.md", PACKAGE_ROOT), "utf8").replace(/\r|```[^`]*```/g, "");
  const passages = page
    .split(/\n{2,}/)
    .flatMap((block) =>
      block.startsWith("|") ? tablePassages(block.trim()) : [{ text: block.trim(), code: codeIn(block), rank: 1 }],
    );
  const best = new Map<string, Passage[]>();
  for (const passage of passages.sort((a, b) => a.rank - b.rank)) {
    for (const word of new Set(passage.code.match(/\b[A-Z]{2,}\$?/g))) {
      const found = best.get(word) ?? [];
      const isKeyword = [...scan(`${word}(`)][0].kind === "keyword";
      if (isKeyword && (found[0] ?? passage).rank === passage.rank) best.set(word, [...found, passage]);
    }
  }
  return new Map([...best].map(([word, found]) => [word, found.map(({ text }) => text).join("\n\n")]));
}

/** The manual's longest word that starts at a keyword and covers an offset: DEFINT, and not the INT in it. */
export function wordAt(row: string, offset: number, words: Iterable<string>): string | undefined {
  const keywords = [...scan(row)].filter(({ kind, at }) => kind === "keyword" && at <= offset);
  const upper = row.toUpperCase();
  const covering = [...words].filter((word) =>
    keywords.some(({ at }) => upper.startsWith(word, at) && at + word.length > offset),
  );
  const shorthand = { "?": "PRINT", "'": "REM" }[row[offset]];
  return covering.sort((a, b) => b.length - a.length)[0] ?? (keywords.at(-1)?.at === offset ? shorthand : undefined);
}
