/** The names of the directives. */

const DEFINING = ["equ", "set", "macro", "var"];
const STRUCTURAL = ["if", "ifdef", "ifndef", "else", "endif", "rept", "endm", "local", "include", "end"];
const PLACING = ["org", "db", "dw", "dc", "ds", "assert"];
/** Only for source whose sections float. Elsewhere these are free to be labels, as ENTRY often is. */
const LINKING = ["var", "varspace", "part", "entry", "fallthrough", "noreturn"];
/** These steered a printer, or chose what is the only choice here. */
export const IGNORED: readonly string[] = "title subttl page eject list nolist xlist aseg cpu 8080 8085".split(" ");

// biome-ignore format: a table
const OTHER_NAMES: ReadonlyMap<string, string> = new Map(Object.entries({
  "=": "equ", defl: "set", defb: "db", defm: "db", defw: "dw", defs: "ds",
  ".byte": "db", ".text": "db", ".word": "dw", ".block": "ds",
}));

const ALL = new Set([...DEFINING, ...STRUCTURAL, ...PLACING, ...LINKING, ...IGNORED]);

/** The usual name of the directive that a word stands for, if any. */
export function directiveNamed(word: string, floating: boolean): string | undefined {
  const lower = word.toLowerCase();
  const name = OTHER_NAMES.get(lower) ?? lower.replace(/^[.#]/, "");
  return ALL.has(name) && (floating || !LINKING.includes(name)) ? name : undefined;
}

export function needsName(directive: string): boolean {
  return DEFINING.includes(directive);
}
