/** The host's lister. Its output is machine text: each character stands for the byte of the same value. */
import type { ProgramLine } from "./program.js";
import { COMPOUND_TOKENS, MAX_LINE_LENGTH, textOf } from "./tokenizer.js";
import { FIRST_TOKEN, KEYWORDS } from "./tokens.js";

function keywordAt(tokens: Uint8Array, at: number): { keyword: string; length: number } | undefined {
  for (const [keyword, stored] of COMPOUND_TOKENS) {
    if (stored.every((byte, i) => tokens[at + i] === byte)) return { keyword, length: stored.length };
  }
  return tokens[at] >= FIRST_TOKEN ? { keyword: KEYWORDS[tokens[at] - FIRST_TOKEN], length: 1 } : undefined;
}

/** Spells out the tokens of one line. */
export function listTokens(tokens: Uint8Array, print: "PRINT" | "?" = "PRINT"): string {
  let text = "";
  let quoted = false;
  for (let at = 0; at < tokens.length; ) {
    const match = quoted ? undefined : keywordAt(tokens, at);
    if (match) {
      text += match.keyword === "PRINT" ? print : match.keyword;
      at += match.length;
      if (match.keyword === "REM" || match.keyword === "'") return text + textOf(tokens.subarray(at));
    } else {
      const character = String.fromCharCode(tokens[at++]);
      if (character === '"') quoted = !quoted;
      text += character;
    }
  }
  return text;
}

/** A line as LIST shows it. One that would be too long to load again is not cut off but spelled as short as can be. */
export function listLine({ number, tokens }: ProgramLine): string {
  const line = `${number} ${listTokens(tokens)}`;
  if (line.length <= MAX_LINE_LENGTH) return line;
  const short = listTokens(tokens, "?");
  return `${number}${short.startsWith(" ") ? " " : ""}${short}`;
}
