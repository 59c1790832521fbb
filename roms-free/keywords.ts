/** BASIC's keyword list as the ROM's source needs it. */
import { KEYWORDS, tokenOf } from "../basic/tokens.js";

const MARK = 0x80;

const SIGN_NAMES: Readonly<Record<string, string>> = {
  "+": "PLUS",
  "-": "MINUS",
  "*": "TIMES",
  "/": "DIVIDE",
  "^": "POWER_OF",
  "\\": "INT_DIVIDE",
  ">": "GREATER",
  "=": "EQUAL",
  "<": "LESS",
  "'": "APOSTROPHE",
};

export const TOKEN_CONSTANTS: Readonly<Record<string, number>> = Object.fromEntries(
  KEYWORDS.map((keyword) => [`TK_${SIGN_NAMES[keyword] ?? keyword.replace(/[$(]$/, "")}`, tokenOf(keyword)]),
);

/** The keywords in token order, each with bit 7 set in its first character, and then 80h. */
export function keywordTableSource(): string {
  const codes = KEYWORDS.flatMap((keyword) =>
    [...keyword].map((character, index) => character.charCodeAt(0) | (index === 0 ? MARK : 0)),
  );
  return `db ${[...codes, MARK].join()}`;
}
