/** BASIC's keyword list as the ROM's source needs it. */
import { KEYWORDS, tokenOf } from "../basic/tokens.js";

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

/** The keywords in token order, each with bit 7 set in its last character. */
export function keywordTableSource(): string {
  return KEYWORDS.map((keyword) => `dc "${keyword}"`).join("\n");
}
